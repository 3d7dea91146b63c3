-- The players and the chat in TTS.
local colours = require("table.game.colours")
local tables = require("core.tables")
local work = require("core.work")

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

--- Only hotseat explains two hosts, or two players with one account. There the turn system is always on.
local function is_hotseat(list)
  local accounts, hosts = {}, 0
  for _, player in ipairs(list) do
    if accounts[account_of(player)] and player.color ~= colours.SPECTATOR then
      return true
    end
    accounts[account_of(player)], hosts = true, hosts + (player.host and 1 or 0)
  end
  return hosts > 1 or (#list == 1 and Turns.enable == true)
end

---@param mod Mod
---@param optional OptionalCalls
---@param observations Observations
---@param receive fun(player: table, input: table)
return function(mod, optional, observations, receive)
  ---@class RealPlayers: TtsPlayers
  local players = {}
  local hotseat = false

  --- A player may keep a colour from the last game that has no seat in this one.
  function players.chair(colour)
    if colour == colours.SPECTATOR or tables.index_of(mod.chairs, colour) then
      return colour
    end
    return hotseat and colours.GAME_MASTER or colours.SPECTATOR
  end

  function players.list()
    local people, list = {}, everyone()
    hotseat = is_hotseat(list)
    for index, player in ipairs(list) do
      local colour = players.chair(player.color)
      people[index] = {
        colour = colour, stranded = colour ~= player.color, admin = player.admin == true, host = player.host == true,
        name = player.steam_name or player.color, account = account_of(player), hotseat = hotseat,
      }
    end
    observations.note_people(people)
    return people
  end

  --- Act on each player at a colour, or on the one with that account. They are looked for at the last moment,
  --- since a call for someone who has just left is an error.
  local function for_each(kind, colour, account, act)
    optional.later(kind, function()
      for _, player in ipairs(everyone()) do
        if players.chair(player.color) == colour and (account or account_of(player)) == account_of(player) then
          act(player)
          if account or hotseat then
            return
          end
        end
      end
    end)
  end

  function players.change_colour(person, colour)
    for_each("changeColor", person.colour, person.account, function(player)
      observations.note_move(person.account, colour)
      player.changeColor(colour)
    end)
  end

  function players.look_at_table(colour)
    optional.later("lookAt", function()
      look_at_table(colour)
    end)
  end

  function players.look(person, look)
    for_each("lookAt", person.colour, person.account, function(player)
      player.lookAt(look)
    end)
  end

  function players.tell(colour, text, loud)
    work.spend(colour and 600 or 100)
    if not colour then
      optional.later(loud and "broadcastToAll" or "printToAll", function()
        local send = loud and broadcastToAll or printToAll
        send(text, TINT)
      end)
      return
    end
    local kind = colour == colours.SPECTATOR and "a message to a spectator" or loud and "broadcast" or "print"
    for_each(kind, colour, nil, function(player)
      local send = loud and player.broadcast or player.print
      send(text, TINT)
    end)
  end

  --- Whoever answers a dialog may have changed colour since it opened.
  local function answered(account, colour, input)
    for _, player in ipairs(everyone()) do
      if account_of(player) == account and (not hotseat or player.color == colour) then
        receive(player, input)
        return
      end
    end
  end

  function players.choose(to, title, labels, default, answer)
    for_each("showOptionsDialog", to.colour, to.account, function(player)
      player.showOptionsDialog(title, labels, default, function(_, number, colour)
        answered(to.account, colour, answer(number))
      end)
    end)
  end

  function players.ask(to, title, answer)
    for_each("showInputDialog", to.colour, to.account, function(player)
      player.showInputDialog(title, "", function(text, colour)
        answered(to.account, colour, answer(text))
      end)
    end)
  end

  players.account_of = account_of
  return players
end
