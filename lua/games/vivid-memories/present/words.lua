-- Things in words, by what they look like: no hex has a name on the table, and no tile a number.
local board = require("games.vivid-memories.board")
local say = require("core.say")

local words = {}

--- Some fragments.
---@param letters string
---@param with Text? between them, in place of a comma
---@return Phrase
function words.fragments(letters, with)
  local list = {}
  for index = 1, #letters do
    list[index] = say("fragment." .. string.sub(letters, index, index))
  end
  if #letters == 2 and not with and list[1].key == list[2].key then
    return say("words.pair", { fragment = list[1] })
  end
  return { join = list, with = with }
end

---@param components Components
---@param tile integer
---@return Phrase
function words.pattern(components, tile)
  return words.fragments(components.tiles[tile].pattern, say("words.plus"))
end

--- A tile goes by its pattern, which is on both of its sides.
---@param components Components
---@param tile integer
---@return Phrase
function words.tile(components, tile)
  return say("words.tile", { pattern = words.pattern(components, tile) })
end

---@param hex string
---@return Phrase
function words.hex(hex)
  local nth, row = say("words.nth." .. string.sub(hex, 2, 2)), say("words.row." .. string.sub(hex, 1, 1))
  return say("words.hex", { nth = nth, row = row })
end

local ROW_LENGTHS = { a = 3, b = 4, c = 5, d = 4, e = 3 }

--- In half hexes from the middle.
local function across(hex)
  return 2 * tonumber(string.sub(hex, 2, 2)) - ROW_LENGTHS[string.sub(hex, 1, 1)]
end

--- The way from a hex to its neighbour.
---@param from string
---@param to string
---@return Phrase
function words.way(from, to)
  local rise = board.NUMBER[to] > board.NUMBER[from] and "down-" or "up-"
  local is_level = string.sub(from, 1, 1) == string.sub(to, 1, 1)
  return say("words.way." .. (is_level and "" or rise) .. (across(to) > across(from) and "right" or "left"))
end

--- One sentence after another.
---@param first Text
---@param second Text?
---@return Text
function words.both(first, second)
  return second and say("words.both", { first = first, second = second }) or first
end

return words
