-- Which of the line's pegs the tiles hang on. A shorter line is dealt in the middle, and its tiles stay put.
local memory = require("games.vivid-memories.present.memory")

local line_pegs = {}

local PEGS = 6 -- as in layout.toml

--- The first and the last peg of a new line.
---@param view table
---@return integer, integer
function line_pegs.dealt(view)
  local tiles = math.min(math.max(#view.players + 2, #view.line), PEGS)
  local first = math.floor((PEGS - tiles) / 2) + 1
  return first, first + tiles - 1
end

--- The peg of one tile in a line of `length`, after `gone` tiles have left from the left end.
---@param view table
---@return integer
function line_pegs.of(view, gone, length, index)
  local before = math.max(0, math.min(line_pegs.dealt(view) - 1 + gone, PEGS - length))
  return math.min(before + index, PEGS)
end

---@param view table
---@param index integer in the line as it is now
---@return integer
function line_pegs.of_tile(view, index)
  return line_pegs.of(view, (view.memory or memory.EMPTY).gone, #view.line, index)
end

return line_pegs
