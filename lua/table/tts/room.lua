-- The players, the chat, the XML UI and the notebook in TTS.
local tables = require("core.tables")

local room = {}

local TINT = { r = 0.96, g = 0.93, b = 0.85 }
-- The camera's angle, and its distance as a multiple of the hand zone's from the middle of the table.
local PITCH, DISTANCE = 65, 2.3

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

local function account_of(player)
  return player.steam_id or player.color
end

local function face_table(colour)
  local zone = Player[colour].seated and Player[colour].getHandTransform()
  if zone then
    local reach = math.max(math.abs(zone.position.x), math.abs(zone.position.z))
    Player[colour].lookAt({ position = { 0, 0, 0 }, pitch = PITCH, yaw = zone.rotation.y, distance = reach * DISTANCE })
  end
end

--- The table object is asked only what any object can tell. The API has no event for a flip, and no way back.
local function is_flipped()
  local surface = Tables.getTableObject()
  return surface ~= nil and surface.getTransformUp().y < 0.9
end

--- Add the host's functions for all that is not on the table.
---@param host Host
---@param colours string[] those of the seats
function room.provide(host, colours)
  --- A player may keep a colour from the last game that has no seat in this one.
  function host.chair(colour)
    return (colour == "Black" or tables.index_of(colours, colour)) and colour or "Grey"
  end

  function host.people()
    local people = {}
    for index, player in ipairs(everyone()) do
      local name = player.steam_name or player.color
      people[index] = { colour = host.chair(player.color), name = name, account = account_of(player) }
      people[index].admin, people[index].host = player.admin == true, player.host == true
      people[index].stranded = people[index].colour ~= player.color
    end
    return people
  end

  function host.move(person, colour)
    for _, player in ipairs(everyone()) do
      if account_of(player) == person.account and host.chair(player.color) == person.colour then
        pcall(function()
          player.changeColor(colour)
        end)
        return
      end
    end
  end

  function host.face_table(colour)
    pcall(face_table, colour)
  end

  function host.is_flipped()
    local known, flipped = pcall(is_flipped)
    return known and flipped
  end

  function host.tell(colour, text, loud)
    if not colour then
      local send = loud and broadcastToAll or printToAll
      send(text, TINT)
      return
    end
    -- Sending to a colour fails if its player has just left, and perhaps to a spectator. Neither may stop the game.
    for _, player in ipairs(everyone()) do
      if host.chair(player.color) == colour then
        pcall(function()
          local send = loud and player.broadcast or player.print
          send(text, TINT)
        end)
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
