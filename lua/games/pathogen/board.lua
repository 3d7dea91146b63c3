-- The 6x6 map and the two sides. Squares are numbered in the order of their names: a1 is 1, a2 is 2, f6 is 36.
local work = require("core.work")

local board = {}

---@class PathogenState Never changed once made, so states share their parts.
---@field map string[] rows from rank 6 down
---@field map_tiles {tile: integer, side: string, turns: integer}[]?
---@field stacks integer[] by square: red's tokens count up and blue's down; 6 and -6 are settlements
---@field pawns table<string, integer> the square of each pawn on the map
---@field compass table<string, string> the cell of each token on it
---@field turn string?
---@field marking {path: integer[], done: integer[]}?
---@field result string?

local WIDTH = 6

board.WIDTH = WIDTH
board.SQUARES = WIDTH * WIDTH
board.SETTLEMENT = 6

--- `walkers` has the side's pawn for white squares, then the one for black.
board.SIDES = {
  red = { name = "red", other = "blue", sign = 1, marks = 4, walkers = { "shaman", "demon" } },
  blue = { name = "blue", other = "red", sign = -1, marks = 5, walkers = { "doctor", "angel" } },
}

--- In the order in which they are placed.
board.PAWNS = { "shaman", "demon", "doctor", "angel" }
board.PAWN_COLOUR = { shaman = "w", demon = "b", doctor = "w", angel = "b" }
board.PAWN_SIDE = { shaman = "red", demon = "red", doctor = "blue", angel = "blue" }

board.NAME = {} ---@type string[]
board.NUMBER = {} ---@type table<string, integer>
board.FILE = {} ---@type integer[]
board.RANK = {} ---@type integer[]
board.TILE = {} ---@type integer[]
board.TILE_SQUARES = { {}, {}, {}, {} } ---@type integer[][]
board.NEIGHBOURS = {} ---@type integer[][] up, down, left, right

local DIRECTIONS = { "U", "D", "L", "R" }
board.DIRECTIONS = DIRECTIONS

local ADJACENT = { U = {}, D = {}, L = {}, R = {} }

for file = 1, WIDTH do
  for rank = 1, WIDTH do
    local square = (file - 1) * WIDTH + rank
    local name = string.sub("abcdef", file, file) .. tostring(rank)
    local tile = (rank > 3 and 1 or 3) + (file > 3 and 1 or 0)
    board.NAME[square], board.NUMBER[name] = name, square
    board.FILE[square], board.RANK[square], board.TILE[square] = file, rank, tile
    table.insert(board.TILE_SQUARES[tile], square)
    ADJACENT.U[square] = rank < WIDTH and square + 1
    ADJACENT.D[square] = rank > 1 and square - 1
    ADJACENT.L[square] = file > 1 and square - WIDTH
    ADJACENT.R[square] = file < WIDTH and square + WIDTH
    local neighbours = {}
    for _, direction in ipairs(DIRECTIONS) do
      neighbours[#neighbours + 1] = ADJACENT[direction][square] or nil
    end
    board.NEIGHBOURS[square] = neighbours
  end
end

---@param map string[]
---@param square integer
---@return string colour "w" or "b"
function board.colour(map, square)
  local file = board.FILE[square]
  return string.sub(map[WIDTH + 1 - board.RANK[square]], file, file)
end

local last_map, last_steps = nil, {}

--- By direction and square, the next square of the same colour, or false where there is none.
---@param map string[]
---@return table<string, (integer|false)[]>
function board.steps(map)
  local key = table.concat(map)
  if key == last_map then
    return last_steps
  end
  work.spend(4500)
  local colours, steps = {}, {}
  for square = 1, board.SQUARES do
    colours[square] = board.colour(map, square)
  end
  for _, direction in ipairs(DIRECTIONS) do
    local adjacent, targets = ADJACENT[direction], {}
    for square = 1, board.SQUARES do
      local target = adjacent[square]
      while target and colours[target] ~= colours[square] do
        target = adjacent[target]
      end
      targets[square] = target
    end
    steps[direction] = targets
  end
  last_map, last_steps = key, steps
  return steps
end

---@param state PathogenState
---@param side table one of board.SIDES
---@param square integer
---@return boolean
function board.has_opposing_pawn(state, side, square)
  local walkers = board.SIDES[side.other].walkers
  return state.pawns[walkers[1]] == square or state.pawns[walkers[2]] == square
end

---@param stacks integer[]
---@param side table
---@param tile integer
---@return boolean
function board.has_settlement(stacks, side, tile)
  local squares, settlement = board.TILE_SQUARES[tile], board.SETTLEMENT * side.sign
  for index = 1, #squares do
    if stacks[squares[index]] == settlement then
      return true
    end
  end
  return false
end

---@param squares integer[]
---@return string[]
function board.names(squares)
  local names = {}
  for index = 1, #squares do
    names[index] = board.NAME[squares[index]]
  end
  return names
end

return board
