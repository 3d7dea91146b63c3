-- The Reward phase, played back one score at a time. The rules do it in one step, so the views between are rebuilt.
local board = require("games.vivid-memories.board")
local fragments = require("games.vivid-memories.fragments")
local memory = require("games.vivid-memories.present.memory")
local names = require("games.vivid-memories.present.names")
local notation = require("games.vivid-memories.notation")
local say = require("core.say")
local tables = require("core.tables")
local words = require("games.vivid-memories.present.words")
local work = require("core.work")

local reward_story = {}

-- Seconds to look at what scores, and then for the pieces to move.
local SHOW, MOVE = 2, 0.7
local GOLD, BERRY = "#ffb300", "#a8456b"

---@class Scoring one event, with the seat's player as it stands before it
---@field components Components
---@field core_slots string[]
---@field number integer
---@field player table a copy, which is changed to stand as it does afterwards
---@field event table
---@field beat Beat

local function light_hexes(scoring, hexes, colour)
  for _, hex in ipairs(hexes) do
    table.insert(scoring.beat.lights, { place = names.hex(scoring.number, hex), shape = "hex", colour = colour })
  end
end

local function light_slots(scoring, slots, colour)
  for _, slot in ipairs(slots) do
    local place = names.on_board(scoring.number, scoring.core_slots[slot])
    table.insert(scoring.beat.lights, { place = place, shape = "circle", colour = colour })
  end
end

local function hex_of(scoring, slot)
  return board.NAME[scoring.components.slots[slot].hex]
end

--- Lines that join a thread's hexes without a loop, and tie its slots to them.
local function draw_thread(scoring, colour)
  local event, number = scoring.event, scoring.number
  local function join(from, to)
    table.insert(scoring.beat.lines, { places = { from, to }, colour = colour, width = 2, flat = true })
  end
  local reached, seen, index = { event.hexes[1] }, { [event.hexes[1]] = true }, 1
  while reached[index] do
    work.spend(400)
    for _, hex in ipairs(event.hexes) do
      if not seen[hex] and board.TOUCHES[board.NUMBER[reached[index]]][board.NUMBER[hex]] then
        seen[hex] = true
        table.insert(reached, hex)
        join(names.hex(number, reached[index]), names.hex(number, hex))
      end
    end
    index = index + 1
  end
  for _, slot in ipairs(event.joined) do
    join(names.hex(number, hex_of(scoring, slot)), names.on_board(number, scoring.core_slots[slot]))
  end
end

-- By source: fill in the beat's overlay, change the player, and return the line for the log.
local SCORE = {}

function SCORE.moment(scoring, values)
  local event, player = scoring.event, scoring.player
  light_hexes(scoring, event.hexes, GOLD)
  table.insert(scoring.beat.lights, { piece = names.tile(event.tile), colour = GOLD })
  player.bank = tables.copy(player.bank)
  player.bank[event.slot] = nil
  player.cherished = tables.appended(player.cherished, event.tile)
  table.sort(player.cherished, function(a, b)
    return a < b
  end)
  values.tile = words.tile(scoring.components, event.tile)
  values.count, values.each = #event.hexes, event.points / #event.hexes
  return say("log.moment", values)
end

function SCORE.thread(scoring, values)
  local event, player, tint = scoring.event, scoring.player, names.TINTS[scoring.event.colour]
  light_hexes(scoring, event.hexes, tint)
  light_slots(scoring, event.filled, GOLD)
  draw_thread(scoring, tint)
  for _, hex in ipairs(event.hexes) do
    local piece = names.fragment(names.holder(scoring.number, hex), event.colour, 1)
    table.insert(scoring.beat.lights, { piece = piece, colour = GOLD })
  end
  player.hexes = tables.copy(player.hexes)
  for _, slot in ipairs(event.filled) do
    local hex = hex_of(scoring, slot)
    local rest = fragments.WITHOUT[player.hexes[hex]][event.colour]
    player.hexes[hex] = rest ~= "" and rest or nil
    player.slots = tables.appended(player.slots, slot)
  end
  values.fragment, values.slots, values.hexes = words.fragments(event.colour), #event.filled, #event.hexes
  return say("log.thread", values)
end

function SCORE.core(scoring, values)
  light_slots(scoring, scoring.event.slots, GOLD)
  return say("log.core." .. tostring(#scoring.event.slots), values)
end

function SCORE.aspiration(scoring, values)
  local event, player, tint = scoring.event, scoring.player, names.TINTS[scoring.event.colour]
  local colours = scoring.components.boards[player.board].colours
  for _, hex in ipairs(board.NAME) do
    if fragments.count(player.hexes[hex] or "", event.colour) > 0 then
      light_hexes(scoring, { hex }, tint)
    end
  end
  for _, slot in ipairs(player.slots) do
    if colours[slot] == event.colour then
      light_slots(scoring, { slot }, tint)
    end
  end
  for _, tile in ipairs(player.cherished) do
    if fragments.count(scoring.components.tiles[tile].pattern, event.colour) > 0 then
      table.insert(scoring.beat.lights, { piece = names.tile(tile), colour = tint })
    end
  end
  values.fragment, values.fragments = words.fragments(event.colour), event.fragments
  values.slots, values.appearances = event.slots, event.appearances
  return say("log.aspiration", values)
end

--- A copy of the view, and the copy of one player in it.
---@return table, table
local function with_player(view, number)
  view = tables.copy(view)
  view.players = tables.slice(view.players)
  view.players[number] = tables.copy(view.players[number])
  return view, view.players[number]
end

local function score(playback, event)
  work.spend(3000)
  local number, source = notation.SEAT_NUMBER[event.seat], memory.SOURCE_OF[event.type]
  if source == "aspiration" then
    local view, player = with_player(playback.view, number)
    playback.view, player.aspiration = view, event.colour
  end
  local gained = "+" .. tostring(event.points)
  local gain = { place = names.on_board(number, "gain"), text = gained, colour = BERRY, size = 0.7 }
  local beat = { view = playback.view, seconds = SHOW, lights = {}, lines = {}, labels = { gain } }
  local view, player = with_player(playback.view, number)
  local scoring = {
    components = playback.components, core_slots = playback.core_slots, number = number, player = player,
  }
  scoring.event, scoring.beat = event, beat
  beat.log = SCORE[source](scoring, { who = { seat = event.seat }, points = event.points })
  player.score, view.memory = event.score, memory.remember(view.memory, { event })
  table.insert(playback.beats, beat)
  table.insert(playback.beats, { view = view, seconds = MOVE })
  playback.view = view
end

--- Say why each tile that is still in a seat's bank has not scored.
local function explain_misses(playback, number)
  for _, slot in ipairs(board.BANK_SLOTS) do
    local banked = playback.view.players[number].bank[slot]
    if banked then
      work.spend(500)
      local values = { who = { seat = notation.SEATS[number] }, tile = words.tile(playback.components, banked.tile) }
      local log = banked.flipped and say("log.unmatched", values) or say("log.unflipped", values)
      local lights = { { piece = names.tile(banked.tile), colour = BERRY } }
      table.insert(playback.beats, { log = log, seconds = SHOW, lights = lights })
    end
  end
end

local function breakdown(seat, before, view)
  local number, parts = notation.SEAT_NUMBER[seat], {}
  for _, source in ipairs(memory.SOURCES) do
    local points = memory.points(view.memory, seat, source) - memory.points(before.memory, seat, source)
    if source ~= "aspiration" or view.players[number].aspiration then
      table.insert(parts, say("log.part", { source = say("source." .. source), points = points }))
    end
  end
  local total = view.players[number].score
  local points = total - before.players[number].score
  return say("log.breakdown", { who = { seat = seat }, points = points, parts = { join = parts }, total = total })
end

--- Add the beats of a Reward phase.
---@param components Components
---@param core_slots string[]
---@param events table[] those of the action that ran it
---@param before table
---@param beats Beat[]
function reward_story.add_beats(components, core_slots, events, before, beats)
  local playback = { components = components, core_slots = core_slots, beats = beats, view = tables.copy(before) }
  playback.view.phase = "reward"
  table.insert(beats, { log = say("log.reward", { round = before.round }), view = playback.view, seconds = 1 })
  for number = 1, #before.players do
    local seat = notation.SEATS[number]
    for _, source in ipairs(memory.SOURCES) do
      work.spend(15 * #events)
      for _, event in ipairs(events) do
        if event.seat == seat and memory.SOURCE_OF[event.type] == source then
          score(playback, event)
        end
      end
      if source == "moment" then
        explain_misses(playback, number)
      end
    end
    work.spend(1500)
    local lights = { { place = names.on_board(number, "score"), colour = GOLD } }
    table.insert(beats, { log = breakdown(seat, before, playback.view), seconds = 1.5, lights = lights })
  end
end

return reward_story
