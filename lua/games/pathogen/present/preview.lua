-- What everyone is shown while a move is half chosen: its routes, or the angles to rotate by.
local board = require("games.pathogen.board")
local colours = require("games.pathogen.present.colours")
local places = require("games.pathogen.present.places")
local scene = require("games.pathogen.present.scene")
local trace = require("games.pathogen.present.trace")
local work = require("core.work")

local preview = {}

local WIDEST, GAP = 2.4, 1.4
-- How many lines of width 1 fit side by side, with their gaps.
local ROOM = { square = 17, cell = 11.5 }
-- Routes are listed with their sideways steps first. These turn left after those steps.
local TURNS_LEFT = { RU = true, LD = true }

local function turns_left(directions)
  local function first_of(one, other)
    return string.find(directions, one, 1, true) and one or other
  end
  return TURNS_LEFT[first_of("R", "L") .. first_of("U", "D")]
end

--- Add arrows side by side, the outermost route on the outside, so that those of one pawn need not cross.
---@param ways { along: Place[], route: Route, colour: Colour }[]
local function add_abreast(lines, ways, room)
  for index, way in ipairs(ways) do
    local line = trace.arrow(way.along, way.colour)
    line.width = math.min(WIDEST, room / #ways)
    line.shift = (index - (#ways + 1) / 2) * (turns_left(way.route.directions) and -GAP or GAP)
    table.insert(lines, line)
  end
end

--- Each route in its own hue: once on the compass, and on the map for each pawn that can follow it.
---@param routes Route[]
local function route_lines(routes)
  local lines, walks, steps, is_drawn = {}, {}, {}, {}
  for index, route in ipairs(routes) do
    work.spend(600)
    walks[index] = { along = places.of_squares(route.squares), route = route, colour = route.colour }
    if not is_drawn[route.directions] then
      is_drawn[route.directions] = true
      local along = places.of_route(route.origin, route.directions)
      table.insert(steps, { along = along, route = route, colour = colours.ROUTES.b[route.hue] })
    end
  end
  add_abreast(lines, walks, ROOM.square)
  add_abreast(lines, steps, ROOM.cell)
  return lines
end

--- Each angle, on the cell to which it would bring Red's lodestone.
---@param routes Route[]
local function angles(routes)
  local labels, is_shown = {}, { [0] = true }
  for _, route in ipairs(routes) do
    if not is_shown[route.degrees] then
      is_shown[route.degrees] = true
      table.insert(labels, { place = "cell." .. route.origin, text = tostring(route.degrees) .. "°", size = 0.4 })
    end
  end
  return labels
end

---@param seat string
---@param picks RouteStep[]
---@return Scene?
function preview.overlay(_, seat, picks)
  local last = picks[#picks]
  if not (last and last.routes) then
    return nil
  end
  local route = last.routes[1]
  local overlay = { pieces = { scene.lodestone(seat, route.cell) }, labels = angles(picks[1].routes) }
  if not last.asks_turn then
    overlay.lines = route_lines(last.routes)
    overlay.lights = { { place = "cell." .. route.origin, colour = colours.SIDE[board.SIDES[seat].other] } }
  end
  return overlay
end

return preview
