-- The log and the playback of one action.
local board = require("games.vivid-memories.board")
local names = require("games.vivid-memories.present.names")
local notation = require("games.vivid-memories.notation")
local reward_story = require("games.vivid-memories.present.reward_story")
local say = require("core.say")
local tables = require("core.tables")
local work = require("core.work")

local story = {}

--- Where pieces come from and go to, unless an action says otherwise.
story.SUPPLIES = { fragment = "stores/bag", moment = "stores/deck" }

local DISHES = {}
for _, colour in ipairs(board.COLOURS) do
  DISHES["fragment." .. colour] = "stores/supply." .. colour
end

-- Each of these events has the line `log.<type>`, which may use the event's own fields and `who`.
local LOGGED = tables.indexes({
  "took", "kept", "discarded", "shifted", "passed", "reflect-began", "banked", "drew", "put", "nudged", "swapped",
})
local FRAGMENT_FIELDS = { "colour", "fragments", "into", "removed", "other_colour" }

local function line_of(event)
  local values = tables.copy(event)
  values.type, values.seat, values.tiles, values.reveals = nil, nil, nil, nil
  for _, field in ipairs(FRAGMENT_FIELDS) do
    values[field] = event[field] and names.spoken(event[field])
  end
  values.who = event.seat and { seat = event.seat }
  values.side = event.side and say("end." .. event.side)
  values.slot = event.slot and say("action." .. event.slot)
  if event.removed then
    return say("log.split-removing", values)
  end
  return say("log." .. event.type, values)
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
  table.insert(beats, { log = line_of(event), view = after, pieces = { turning }, supplies = DISHES, seconds = 0.3 })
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
      table.insert(beats, { log = line_of(event), view = after, supplies = DISHES, seconds = 0.3 })
    elseif LOGGED[event.type] then
      table.insert(beats, { log = line_of(event) })
    elseif event.type == "turn-ended" and before.phase == "reflect" then
      table.insert(beats, { log = say("log.reflected", { who = { seat = event.seat } }) })
    elseif event.type == "reward-began" then
      reward_story.add_beats(components, core_slots, events, before, beats)
    elseif event.type == "dealt" then
      table.insert(beats, { log = say("log.dealt", { round = event.round, who = { seat = event.first } }) })
    end
  end
  return beats
end

return story
