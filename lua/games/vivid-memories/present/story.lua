-- The log and the playback of one action.
local board = require("games.vivid-memories.board")
local names = require("games.vivid-memories.present.names")
local notation = require("games.vivid-memories.notation")
local reward_story = require("games.vivid-memories.present.reward_story")
local say = require("core.say")
local turn_log = require("games.vivid-memories.present.turn_log")
local words = require("games.vivid-memories.present.words")
local work = require("core.work")

local story = {}

--- Where pieces come from and go to, unless an action says otherwise.
story.SUPPLIES = { fragment = "stores/bag", moment = "stores/deck" }

local DISHES = {}
for _, colour in ipairs(board.COLOURS) do
  DISHES["fragment." .. colour] = "stores/supply." .. colour
end

--- The tile turns over while its fragments arrive, and is then replaced by the design with that side on top.
local function flip(beats, event, after)
  local number = notation.SEAT_NUMBER[event.seat]
  local turning = { id = names.tile(event.tile), design = "moment." .. tostring(event.tile), face_down = true }
  for _, slot in ipairs(board.BANK_SLOTS) do
    local banked = after.players[number].bank[slot]
    if banked and banked.tile == event.tile then
      turning.place = names.on_board(number, "bank." .. slot)
    end
  end
  table.insert(beats, { view = after, pieces = { turning }, supplies = DISHES, seconds = 0.3 })
  table.insert(beats, { view = after, supplies = DISHES, seconds = 0.05 })
end

---@param components Components
---@param core_slots string[]
---@param events table[]
---@param before table
---@param after table
---@return Beat[]
function story.beats(components, core_slots, events, before, after)
  local beats = {}
  for _, event in ipairs(events) do
    work.spend(400)
    if event.type == "added" or event.type == "split" then
      flip(beats, event, after)
    elseif event.type == "combined" then
      table.insert(beats, { view = after, supplies = DISHES, seconds = 0.3 })
    elseif event.type == "turn-ended" then
      table.insert(beats, { log = turn_log.line(components, event.seat, before, after) })
    elseif event.type == "reflect-began" then
      table.insert(beats, { log = say("log.reflect-began") })
    elseif event.type == "discarded" then
      local values = { who = { seat = event.seat }, tile = words.tile(components, event.tile) }
      table.insert(beats, { log = say("log.discarded", values) })
    elseif event.type == "reward-began" then
      reward_story.add_beats(components, core_slots, events, before, beats)
    elseif event.type == "dealt" then
      table.insert(beats, { log = say("log.dealt", { round = event.round, who = { seat = event.first } }) })
    end
  end
  return beats
end

return story
