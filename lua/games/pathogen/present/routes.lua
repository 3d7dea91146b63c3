-- The clicks that spell a move: a cell, how far to rotate the compass, where a pawn ends, and which way it goes.
local board = require("games.pathogen.board")
local colours = require("games.pathogen.present.colours")
local compass = require("games.pathogen.compass")
local moves = require("games.pathogen.moves")
local names = require("games.pathogen.present.names")
local notation = require("games.pathogen.notation")
local say = require("core.say")
local tables = require("core.tables")
local work = require("core.work")

local routes = {}

---@class Route one legal move
---@field action string
---@field cell string
---@field degrees integer
---@field origin string the opponent's cell, after any rotation
---@field pawn string
---@field directions string
---@field squares string[] from where the pawn begins to where it ends
---@field hue integer its number among the routes to its cell
---@field colour Colour

---@class RouteStep: Step
---@field kind "cell"|"turn"|"pawn"|"end"|"way"
---@field routes Route[] the moves that are still possible after this click
---@field asks_turn boolean? on the centre, when the next click says how far the compass rotates

--- The routes in groups with the same `key`, in order of first appearance.
local function grouped(list, key)
  local groups, by_key = {}, {}
  for _, route in ipairs(list) do
    work.spend(30)
    local value = key(route)
    if not by_key[value] then
      by_key[value] = {}
      table.insert(groups, by_key[value])
    end
    table.insert(by_key[value], route)
  end
  return groups
end

local function by(field)
  return function(route)
    return route[field]
  end
end

local function last_square(route)
  return route.squares[#route.squares]
end

--- A square's mark has the colour of its route, or of the side if several routes share it.
local function mark_colour(group)
  return colours.outline(#group == 1 and group[1].colour or colours.SIDE[board.PAWN_SIDE[group[1].pawn]])
end

--- Routes that end on one square are told apart by a click wherever they fork.
local function offer_forks(group, steps, offer, index)
  if #group == 1 then
    offer({ action = group[1].action, steps = steps })
    return
  end
  local branches = grouped(group, function(route)
    return route.squares[index]
  end)
  for _, branch in ipairs(branches) do
    local square = branch[1].squares[index]
    local fork = { kind = "way", routes = branch, place = "square." .. square, colour = mark_colour(branch) }
    fork.label = say("choice.way", { square = square })
    offer_forks(branch, #branches > 1 and tables.appended(steps, fork) or steps, offer, index + 1)
  end
end

local function offer_ends(group, steps, offer)
  for _, ending in ipairs(grouped(group, last_square)) do
    local square = last_square(ending[1])
    local arrived = tables.appended(steps, {
      kind = "end",
      routes = ending,
      place = "square." .. square,
      colour = mark_colour(ending),
      label = say("choice.end", { pawn = names.pawn(ending[1].pawn), square = square }),
    })
    offer_forks(ending, arrived, offer, 2)
    for _, route in ipairs(#ending > 1 and ending or {}) do
      local button = { kind = "way", routes = { route }, menu = route.directions, colour = route.colour }
      button.label = names.short_route(route.directions)
      offer({ action = route.action, steps = tables.appended(arrived, button) })
    end
  end
end

--- A square's colour already says which pawn ends there, so the click on the pawn is optional.
local function offer_walks(group, steps, offer)
  offer_ends(group, steps, offer)
  for _, own in ipairs(grouped(group, by("pawn"))) do
    local pawn = { kind = "pawn", routes = own, piece = own[1].pawn, label = names.pawn(own[1].pawn) }
    offer_ends(own, tables.appended(steps, pawn), offer)
  end
end

--- An angle is chosen by its button, or by the cell to which it brings Red's lodestone.
local function offer_turns(group, cell, offer)
  for _, turned in ipairs(grouped(group, by("degrees"))) do
    local degrees = turned[1].degrees
    local label = degrees == 0 and say("choice.no-turn") or say("choice.turn", { degrees = degrees })
    local button = { kind = "turn", routes = turned, label = label, menu = "turn-" .. tostring(degrees) }
    local mark = { kind = "turn", routes = turned, label = label, place = "cell." .. turned[1].origin }
    mark.colour, mark.switch, button.switch = colours.CELL, true, true
    offer_walks(turned, { cell, button }, offer)
    offer_walks(turned, { cell, mark }, offer)
  end
end

--- A route has one hue, whichever pawn follows it.
local function paint(group)
  for index, alike in ipairs(grouped(group, by("directions"))) do
    for _, route in ipairs(alike) do
      route.hue, route.colour = index, colours.ROUTES[board.PAWN_COLOUR[route.pawn]][index]
    end
  end
end

local function read(view, seat, action)
  work.spend(1500)
  local move = assert(notation.parse(action))
  return {
    action = action,
    cell = move.cell,
    degrees = move.degrees or 0,
    origin = compass.turned(view.compass[board.SIDES[seat].other], move.degrees),
    pawn = move.pawn,
    directions = move.route,
    squares = moves.squares_on_route(view.map, view.pawns[move.pawn], move.route),
  }
end

---@param view table
---@param seat string
---@param legal string[] `move` actions
---@param offer fun(offer: Offer)
function routes.offer(view, seat, legal, offer)
  local all = {}
  for index, action in ipairs(legal) do
    all[index] = read(view, seat, action)
  end
  for _, group in ipairs(grouped(all, by("cell"))) do
    local may_turn = false
    for _, turned in ipairs(grouped(group, by("degrees"))) do
      may_turn = may_turn or turned[1].degrees > 0
      paint(turned)
    end
    local name = group[1].cell
    local cell = { kind = "cell", routes = group, place = "cell." .. name, drag = "compass-token." .. seat }
    cell.label, cell.colour = say("choice.cell", { cell = names.cell(name) }), colours.CELL
    if may_turn then
      cell.asks_turn = true
      offer_turns(group, cell, offer)
    else
      cell.switch = true
      offer_walks(group, { cell }, offer)
    end
  end
end

return routes
