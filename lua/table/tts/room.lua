-- The players, the chat, the XML UI and the notebook in TTS.
local room = {}

local TINT = { r = 0.96, g = 0.93, b = 0.85 }

local function everyone()
  local players = {}
  for _, player in ipairs(Player.getPlayers()) do
    players[#players + 1] = player.color ~= "Grey" and player or nil
  end
  for _, player in ipairs(Player.getSpectators()) do
    players[#players + 1] = player
  end
  return players
end

--- Add the host's functions for all that is not on the table.
---@param host Host
function room.provide(host)
  function host.people()
    local people = {}
    for index, player in ipairs(everyone()) do
      local name, account = player.steam_name or player.color, player.steam_id or player.color
      people[index] = { colour = player.color, name = name, account = account }
      people[index].admin, people[index].host = player.admin == true, player.host == true
    end
    return people
  end

  function host.tell(colour, text, loud)
    if not colour then
      local send = loud and broadcastToAll or printToAll
      send(text, TINT)
      return
    end
    -- Sending to a colour fails if its player has just left, so go through those who are here.
    for _, player in ipairs(everyone()) do
      if player.color == colour and loud then
        player.broadcast(text, TINT)
      elseif player.color == colour then
        player.print(text, TINT)
      end
    end
  end

  function host.widgets_ready()
    return not UI.loading
  end

  function host.set_widget(id, attributes)
    UI.setAttributes(id, attributes)
  end

  function host.write_note(title, body)
    for _, tab in ipairs(Notes.getNotebookTabs()) do
      if tab.title == title then
        Notes.editNotebookTab({ index = tab.index, title = title, body = body, color = "Grey" })
        return
      end
    end
    Notes.addNotebookTab({ title = title, body = body, color = "Grey" })
  end

  function host.entropy()
    return math.floor(os.time() % 1e6 * 4093 + os.clock() * 1000003)
  end
end

return room
