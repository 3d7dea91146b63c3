-- The latest turn, drawn on the compass and the map until the next one moves.
local board = require("games.pathogen.board")
local colours = require("games.pathogen.present.colours")
local memory = require("games.pathogen.present.memory")
local pawns = require("games.pathogen.present.pawns")
local places = require("games.pathogen.present.places")
local tables = require("core.tables")

local trace = {}

local WIDTH, THIN, FIGURE_SIZE = 2, 0.7, 1.5

--- An arrow along the ground.
---@param along Place[]
---@param colour Colour
---@return Line
function trace.arrow(along, colour)
  return { places = along, colour = colour, width = WIDTH, arrow = true, flat = true }
end

--- For a record that begins among the marks, so that only the position tells the way.
local function path_so_far(view)
  local path = view.marking.path
  local pawn = pawns.for_square(view, path[1])
  return trace.arrow(places.of_squares(tables.appended(path, view.pawns[pawn])), colours.SIDE[view.turn])
end

--- Such as "+2" in the mover's colour, and "-1" in the opponent's.
---@param turn RememberedTurn
local function counts(map, turn)
  local labels, sides = {}, { added = turn.seat, removed = board.SIDES[turn.seat].other }
  for _, marked in ipairs(turn.marks) do
    local ground = board.colour(map, board.NUMBER[marked.square])
    for _, kind in ipairs(memory.KINDS) do
      local place, colour = "square." .. marked.square .. "." .. kind, colours.FIGURES[sides[kind]][ground]
      local text = memory.count(marked, kind)
      labels[#labels + 1] = text and { place = place, text = text, colour = colour, size = FIGURE_SIZE } or nil
    end
  end
  return labels
end

---@param view table
---@return Scene
function trace.of_view(view)
  local turn = view.memory and view.memory.turn
  local drawn = { lines = { view.marking and path_so_far(view) }, lights = {} }
  drawn.labels = turn and counts(view.map, turn) or {}
  if not (turn and turn.walk) then
    return drawn
  end
  local walk, colour = turn.walk, colours.SIDE[turn.seat]
  drawn.lines = {
    trace.arrow(places.of_route(walk.origin, walk.route), colours.CELL),
    trace.arrow(places.of_squares(walk.squares), colour),
  }
  if turn.lodestone.from then
    local from, to = "cell." .. turn.lodestone.from, "cell." .. turn.lodestone.to
    table.insert(drawn.lights, { place = from, shape = "circle", colour = colour })
    table.insert(drawn.lines, { places = { from, to }, colour = colour, width = THIN, flat = true })
  end
  if turn.rotation then
    table.insert(drawn.lights, { place = "cell." .. turn.rotation.from, shape = "circle", colour = colours.SIDE.red })
  end
  return drawn
end

return trace
