-- The players and the chat in TTS.
local colours = require("table.game.colours")
local tables = require("core.tables")

local TINT = { r = 0.96, g = 0.93, b = 0.85 }
-- The camera's angle, and its distance as a multiple of the hand zone's from the middle of the table.
local PITCH, DISTANCE = 65, 2.3

local function everyone()
  local players = {}
  for _, player in ipairs(Player.getPlayers()) do
    players[#players + 1] = player.color ~= colours.SPECTATOR and player or nil
  end
  for _, player in ipairs(Player.getSpectators()) do
    players[#players + 1] = player
  end
  return players
end

local function account_of(player)
  return player.steam_id or player.color
end

local function look_at_table(colour)
  local zone = Player[colour].seated and Player[colour].getHandTransform()
  if zone then
    local reach = math.max(math.abs(zone.position.x), math.abs(zone.position.z))
    Player[colour].lookAt({ position = { 0, 0, 0 }, pitch = PITCH, yaw = zone.rotation.y, distance = reach * DISTANCE })
  end
end

---@param mod Mod
return function(mod)
  ---@class RealPlayers: TtsPlayers
  local players = {}

  --- A player may keep a colour from the last game that has no seat in this one.
  function players.chair(colour)
    return tables.index_of(mod.chairs, colour) and colour or colours.SPECTATOR
  end

  function players.list()
    local people = {}
    for index, player in ipairs(everyone()) do
      local colour = players.chair(player.color)
      people[index] = {
        colour = colour, stranded = colour ~= player.color, admin = player.admin == true, host = player.host == true,
        name = player.steam_name or player.color, account = account_of(player),
      }
    end
    return people
  end

  function players.change_colour(person, colour)
    for _, player in ipairs(everyone()) do
      if account_of(player) == person.account and players.chair(player.color) == person.colour then
        pcall(function()
          player.changeColor(colour)
        end)
        return
      end
    end
  end

  function players.look_at_table(colour)
    pcall(look_at_table, colour)
  end

  function players.tell(colour, text, loud)
    if not colour then
      local send = loud and broadcastToAll or printToAll
      send(text, TINT)
      return
    end
    -- Sending to a colour fails if its player has just left, and perhaps to a spectator. Neither may stop the game.
    for _, player in ipairs(everyone()) do
      if players.chair(player.color) == colour then
        pcall(function()
          local send = loud and player.broadcast or player.print
          send(text, TINT)
        end)
      end
    end
  end

  return players
end
