-- The latest turn, drawn on the compass and the map until the next one moves.
local colours = require("games.pathogen.present.colours")
local memory = require("games.pathogen.present.memory")
local pawns = require("games.pathogen.present.pawns")
local places = require("games.pathogen.present.places")
local tables = require("core.tables")

local trace = {}

local WIDTH, THIN = 2, 0.7

--- An arrow along the ground.
---@param along Place[]
---@param colour Colour
---@return Line
function trace.arrow(along, colour)
  return { places = along, colour = colour, width = WIDTH, arrow = true, flat = true }
end

--- An angle, on the cell to which it brings Red's lodestone.
---@param cell string
---@param degrees integer
---@return Label
function trace.angle(cell, degrees)
  return { place = "cell." .. cell, text = tostring(degrees) .. "°", size = 0.4 }
end

--- The route on the compass, and the walk that it made on the map.
---@param walk table a `moved` event
---@return Line[]
function trace.route(walk)
  local colour = colours.SIDE[walk.seat]
  return {
    trace.arrow(places.of_route(walk.origin, walk.route), colours.CELL),
    trace.arrow(places.of_squares(walk.squares), colour),
  }
end

--- For a record that begins among the marks, so that only the position tells the way.
local function path_so_far(view)
  local path = view.marking.path
  local pawn = pawns.for_square(view, path[1])
  return trace.arrow(places.of_squares(tables.appended(path, view.pawns[pawn])), colours.SIDE[view.turn])
end

---@param view table
---@return Scene
function trace.of_view(view)
  local turn = view.memory and view.memory.turn or { marks = {} }
  local lines = turn.walk and trace.route(turn.walk) or { view.marking and path_so_far(view) }
  local labels, lights, colour = {}, {}, colours.SIDE[turn.seat or "red"]
  for index, marked in ipairs(turn.marks) do
    local place = "square." .. marked.square .. ".note"
    labels[index] = { place = place, text = memory.tally(marked), colour = colour, size = 1.6 }
  end
  if turn.walk and turn.lodestone.from then
    local from, to = "cell." .. turn.lodestone.from, "cell." .. turn.lodestone.to
    lights[1] = { place = from, shape = "circle", colour = colour }
    table.insert(lines, { places = { from, to }, colour = colour, width = THIN, flat = true })
  end
  return { lines = lines, labels = labels, lights = lights }
end

return trace
