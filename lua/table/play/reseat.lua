-- Moves people to the colour of the seat that they are given, so that each sits at their own board.
local colours = require("table.game.colours")
local say = require("core.say")
local work = require("core.work")

-- It is not known how soon a change of colour shows, or whether it can be refused.
local PATIENCE_SECONDS = 3

local function find(list, field, value)
  for _, item in ipairs(list) do
    if item[field] == value then
      return item
    end
  end
  return nil
end

---@param mod Mod
---@param tts_players TtsPlayers
---@param current CurrentGame
---@param people People
---@param translator Translator
---@param chat Chat
---@param save_load SaveLoad
---@param presence Presence
---@param now fun(): number
return function(mod, tts_players, current, people, translator, chat, save_load, presence, now)
  ---@class Reseat: Worker
  local reseat = {}
  local seats, welcomed, is_refused = mod.definition.seats, 0, false

  --- For each person who plays no seat of their own colour, a move to the first seat that they play.
  local function wanted_moves(players)
    local moves, placed = {}, {}
    for _, seat in ipairs(seats) do
      placed[seat.colour] = players[seat.id] == seat.colour
    end
    for _, seat in ipairs(seats) do
      local player = players[seat.id]
      local person = player and not placed[player] and people.at(player)
      -- At a shared screen there is one camera, and any colour plays any seat. Hotseat can lose a player who is moved.
      if person and not people.is_hotseat() and (player == colours.SPECTATOR or not people.share_screen()) then
        moves[#moves + 1], placed[player] = { person = person, from = player, to = seat.colour }, true
      end
    end
    return moves
  end

  --- Without the moves that would turn someone out of their chair.
  local function possible(moves)
    for index, move in ipairs(moves) do
      if people.at(move.to) and not find(moves, "from", move.to) then
        table.remove(moves, index)
        return possible(moves)
      end
    end
    return moves
  end

  local function send(person, colour)
    if is_refused then
      return person
    end
    local deadline = now() + PATIENCE_SECONDS
    tts_players.change_colour(person, colour)
    while now() < deadline do
      work.pause()
      for _, found in ipairs(tts_players.list()) do
        if found.account == person.account and found.colour == colour then
          return found
        end
      end
    end
    is_refused = true -- one wait is enough to find that out
    return person
  end

  local function announce(colour)
    local values = { player = translator.player_name(colour), colour = say("table.colour." .. colour) }
    tts_players.look_at_table(colour)
    chat.log(say("table.log.moved", values))
  end

  --- Move whoever can be moved.
  ---@param players table<string, string> by seat
  ---@return table<string, string> players with the colours at which they then sit
  function reseat.to_own_boards(players)
    local moves, result = possible(wanted_moves(players)), {}
    is_refused = false
    for _, move in ipairs(moves) do
      if find(moves, "to", move.from) then -- stand up first, so that two can swap
        move.person = send(move.person, colours.SPECTATOR)
      end
    end
    for _, move in ipairs(moves) do
      move.person = send(move.person, move.to)
    end
    presence.check()
    for _, seat in ipairs(seats) do
      local move = find(moves, "from", players[seat.id])
      local player = move and move.person.colour or players[seat.id]
      result[seat.id] = player == colours.SPECTATOR and seat.colour or player
    end
    for _, move in ipairs(moves) do
      if move.person.colour == move.to then
        announce(move.to)
      end
    end
    return result
  end

  --- Before a game, those who have kept a colour that this table lacks get a free chair.
  function reseat.welcome()
    local is_too_late = current.game_if_any() or save_load.unreadable()
    welcomed = presence.changes()
    for _, seat in ipairs((is_too_late or people.is_hotseat()) and {} or seats) do
      local person = not people.at(seat.colour) and find(people.all(), "stranded", true)
      if person and send(person, seat.colour).colour == seat.colour then
        presence.check()
        announce(seat.colour)
      end
    end
  end

  function reseat.is_busy()
    return welcomed ~= presence.changes()
  end

  function reseat.next_task()
    return reseat.is_busy() and reseat.welcome or nil
  end

  return reseat
end
