-- A whole turn as one line of the log. It names no hex, since the table draws where things went.
local memory = require("games.vivid-memories.present.memory")
local say = require("core.say")
local words = require("games.vivid-memories.present.words")
local work = require("core.work")

local turn_log = {}

local FRAGMENT_FIELDS = { "colour", "fragments", "other_colour" }

local function phrase_of(components, deed)
  local values = { side = deed.side and say("end." .. deed.side) }
  for _, field in ipairs(FRAGMENT_FIELDS) do
    values[field] = deed[field] and words.fragments(deed[field])
  end
  values.tile = deed.type == "kept" and words.tile(components, deed.tile) or nil
  return say("deed." .. deed.type, values)
end

local function phrases_of(components, deeds)
  local phrases, shifted, covered = {}, "", {}
  for _, deed in ipairs(deeds) do
    work.spend(500)
    if deed.type == "shifted" then
      shifted = shifted .. deed.colour
    elseif deed.type == "banked" then
      table.insert(covered, say("action." .. deed.slot))
    elseif deed.type ~= "put" then
      table.insert(phrases, phrase_of(components, deed))
    end
  end
  if covered[1] then
    table.insert(phrases, 1, say("deed.banked", { slots = { join = covered } }))
  end
  if shifted ~= "" then
    table.insert(phrases, say("deed.shifted", { fragments = words.fragments(shifted) }))
  end
  return phrases
end

---@param components Components
---@param seat string whose turn the action ended
---@param before table
---@param after table
---@return Text
function turn_log.line(components, seat, before, after)
  local turn, reflections = (after.memory or memory.EMPTY).turn, (before.memory or memory.EMPTY).reflections
  local deeds = before.phase == "reflect" and reflections[seat] or turn and turn.deeds or {}
  local phrases, values = phrases_of(components, deeds), { who = { seat = seat } }
  if not phrases[1] then
    return say("log.idle." .. before.phase, values)
  end
  values.deeds = { join = phrases, with = say("words.then") }
  return say("log.turn." .. before.phase, values)
end

return turn_log
