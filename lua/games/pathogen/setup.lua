-- The start of a game: four random tiles, and a red token on the centre of each.
local board = require("games.pathogen.board")
local rng = require("core.rng")
local strings = require("core.strings")
local work = require("core.work")

local setup = {}

local CENTRES = { "b5", "e5", "b2", "e2" }
-- For each square of a face, top row first, the square that a quarter turn clockwise brings to it.
local QUARTER_TURN = { 7, 4, 1, 8, 5, 2, 9, 6, 3 }

local function tidy(cell)
  return table.concat(strings.words(strings.replace(cell, "/", " ")))
end

local function face_of(faces, tile, side)
  for _, face in ipairs(faces) do
    if face.tile == tile and tidy(face.side) == side then
      return tidy(face.squares)
    end
  end
  error("the rule data has no side " .. side .. " of tile " .. tostring(tile))
end

local function turned(squares, turns)
  for _ = 1, turns do
    local letters = {}
    for index, source in ipairs(QUARTER_TURN) do
      letters[index] = string.sub(squares, source, source)
    end
    squares = table.concat(letters)
  end
  return squares
end

---@param faces {tile: integer, side: string, squares: string}[]
---@param seed integer
---@return PathogenState
function setup.start(faces, seed)
  work.spend(7000)
  local generator, tiles = rng.new(seed), {}
  for tile = 1, #faces / 2 do
    tiles[tile] = tile
  end
  tiles = rng.shuffled(generator, tiles)

  local map, map_tiles = { "", "", "", "", "", "" }, {}
  for place = 1, 4 do
    local side = rng.below(generator, 2) == 0 and "a" or "b"
    local turns = rng.below(generator, 4)
    map_tiles[place] = { tile = tiles[place], side = side, turns = turns }
    local squares = turned(face_of(faces, tiles[place], side), turns)
    for row = 1, 3 do
      local map_row = place > 2 and row + 3 or row
      map[map_row] = map[map_row] .. string.sub(squares, 3 * row - 2, 3 * row)
    end
  end

  local stacks = {}
  for square = 1, board.SQUARES do
    stacks[square] = 0
  end
  for _, name in ipairs(CENTRES) do
    stacks[board.NUMBER[name]] = 1
  end
  return { map = map, map_tiles = map_tiles, stacks = stacks, pawns = {}, compass = {}, turn = "red" }
end

return setup
