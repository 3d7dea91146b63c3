-- The slots of layout.toml that stand for squares, cells and routes.
local compass = require("games.pathogen.compass")

local places = {}

local STEP = { U = { 0, 1 }, D = { 0, -1 }, L = { -1, 0 }, R = { 1, 0 } }

---@param squares string[]
---@return Place[]
function places.of_squares(squares)
  local list = {}
  for index = 1, #squares do
    list[index] = "square." .. squares[index]
  end
  return list
end

--- The places on the compass along a route, its origin included.
---@param origin string
---@param route string
---@return Place[]
function places.of_route(origin, route)
  local list, x, y = { "cell." .. origin }, compass.X[origin], compass.Y[origin]
  for index = 1, #route do
    local step = STEP[string.sub(route, index, index)]
    x = x + step[1]
    y = y + step[2]
    local name = string.sub("abcde", x + 3, x + 3) .. tostring(y + 3)
    list[index + 1] = (compass.X[name] and "cell." or "corner.") .. name
  end
  return list
end

--- The name of the square or cell among the places under a dropped piece.
---@param under Place[]
---@param grid "square"|"cell"
---@return string?
function places.find(under, grid)
  for _, place in ipairs(under) do
    local name = string.sub(place, -2)
    if place == grid .. "." .. name then
      return name
    end
  end
  return nil
end

return places
