-- A player's 19 hexes, and what a hex can hold. Hexes are numbered in the order of their names.
local tables = require("core.tables")

local board = {}

board.COLOURS = { "b", "g", "p", "r", "y" }
board.BANK_SLOTS = { "combine", "speculate", "nudge", "swap" }
board.CAPACITY = 3
board.HEXES = 19

board.NAME = {} ---@type string[]
board.NEIGHBOURS = {} ---@type integer[][] ascending
board.TOUCHES = {} ---@type table<integer, integer>[] the same, as sets

-- Counted in half hexes, a neighbour is two across in the same row, or one across in the next.
local rows, columns = {}, {}
for row, length in ipairs({ 3, 4, 5, 4, 3 }) do
  for place = 1, length do
    local hex = #board.NAME + 1
    board.NAME[hex] = string.sub("abcde", row, row) .. tostring(place)
    rows[hex], columns[hex] = row, 2 * place - length
    board.NEIGHBOURS[hex] = {}
    for other = 1, hex - 1 do
      local down, across = row - rows[other], math.abs(columns[hex] - columns[other])
      if down < 2 and down + across == 2 then
        table.insert(board.NEIGHBOURS[hex], other)
        table.insert(board.NEIGHBOURS[other], hex)
      end
    end
  end
end
for hex = 1, board.HEXES do
  board.TOUCHES[hex] = tables.indexes(board.NEIGHBOURS[hex])
end

board.NUMBER = tables.indexes(board.NAME)

--- The sorted names of some hexes.
---@param members table<integer, boolean>
---@return string[]
function board.names(members)
  local names, count = {}, 0
  for hex = 1, board.HEXES do
    if members[hex] then
      count = count + 1
      names[count] = board.NAME[hex]
    end
  end
  return names
end

---@param hexes string[] the fragments in each hex
---@return boolean
function board.has_empty_hex(hexes)
  return tables.index_of(hexes, "") ~= nil
end

return board
