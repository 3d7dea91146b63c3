-- Tooltips that are worked out from the data or the options.
local say = require("core.say")
local scoring = require("games.vivid-memories.scoring")
local words = require("games.vivid-memories.present.words")

local tooltips = {}

---@param components Components
---@param number integer
---@param flipped boolean?
---@return Phrase
function tooltips.tile(components, number, flipped)
  local tile = components.tiles[number]
  local values = { pattern = words.pattern(components, number), points = scoring.MOMENT_POINTS[#tile.pattern] }
  if flipped then
    return say("about.flipped", values)
  end
  values.fragment, values.halves = words.fragments(tile.colour), words.fragments(tile.split, say("words.plus"))
  return say("about.tile", values)
end

--- What core memories score under these options, which is also a lesson.
---@param options table
---@return Phrase
function tooltips.core(options)
  local points = options.core_points
  return say("about.core." .. options.core_scoring, { one = points[1], two = points[2], three = points[3] })
end

return tooltips
