-- Every move that the compass and the map allow, whatever is on the map, kept for a search to look up.
local board = require("games.pathogen.board")
local compass = require("games.pathogen.compass")
local tables = require("core.tables")
local work = require("core.work")

local walks = {}

---@class PawnWalk
---@field route string
---@field path integer[]
---@field last integer where the pawn ends

---@class CompassChoice
---@field cell string
---@field degrees integer?
---@field origin string the opponent's cell, after any turning
---@field key string the same for all headings with the same routes

local known_headings = { red = {}, blue = {} }

--- Where a side may move its token.
---@param side table
---@param own string? its cell
---@param other string? the opponent's
---@return CompassChoice[]
function walks.headings(side, own, other)
  local known, pair = known_headings[side.name], (own or "") .. (other or "")
  if known[pair] then
    return known[pair]
  end
  work.spend(2200)
  local tokens, found = { [side.name] = own, [side.other] = other }, {}
  local function try(cell, degrees)
    if other and not compass.refusal(tokens, side.name, cell, degrees) then
      local origin = degrees and compass.turned(other, degrees) or other
      local key = 10 * (compass.X[cell] - compass.X[origin]) + compass.Y[cell] - compass.Y[origin]
      found[#found + 1] = { cell = cell, degrees = degrees, origin = origin, key = tostring(key) }
    end
  end
  for _, cell in ipairs(compass.CELLS) do
    try(cell, nil)
  end
  for _, degrees in ipairs(compass.DEGREES) do
    try(compass.CENTRE, degrees)
  end
  known[pair] = found
  return found
end

local function list_walks(steps, start, heading)
  local found, trail = {}, {}
  local sideways, most_across, upways, most_along = compass.legs(heading.origin, heading.cell)
  local function walk(square, route, across, along)
    work.spend(55)
    if square and across + along == 0 then
      work.spend(60)
      found[#found + 1] = { route = route, path = tables.slice(trail, 1, #route), last = square }
    elseif square then
      trail[#route + 1] = square
      if across > 0 then
        walk(steps[sideways][square], route .. sideways, across - 1, along)
      end
      if along > 0 then
        walk(steps[upways][square], route .. upways, across, along - 1)
      end
    end
  end
  walk(start, "", most_across, most_along)
  return found
end

--- How many ways there are to walk two steps.
local function count_short_walks(steps, square)
  local count = 0
  for _, direction in ipairs(board.DIRECTIONS) do
    local near = steps[direction][square]
    for _, onward in ipairs(near and board.DIRECTIONS or {}) do
      count = count + (steps[onward][near] and 1 or 0)
    end
  end
  return count
end

---@class WalkAtlas
---@field known table<string, PawnWalk[]>[] by square and heading's key, those that `find` has found
---@field find fun(square: integer, heading: CompassChoice): PawnWalk[]
---@field freedom integer[] by square, the ways to walk two steps from it

local last_steps, last_atlas = nil, nil

---@param map string[]
---@return WalkAtlas
function walks.atlas(map)
  local steps = board.steps(map)
  if last_atlas and steps == last_steps then
    return last_atlas
  end
  local known, freedom = {}, {}
  for square = 1, board.SQUARES do
    work.spend(200)
    known[square], freedom[square] = {}, count_short_walks(steps, square)
  end
  local function find(square, heading)
    local found = list_walks(steps, square, heading)
    known[square][heading.key] = found
    return found
  end
  last_steps, last_atlas = steps, { known = known, find = find, freedom = freedom }
  return last_atlas
end

return walks
