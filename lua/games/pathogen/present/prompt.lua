-- What a player is told and shown while choosing.
local board = require("games.pathogen.board")
local places = require("games.pathogen.present.places")
local say = require("core.say")
local scene = require("games.pathogen.present.scene")

local prompt = {}

local function offers_kind(offered, kind)
  for _, step in ipairs(offered) do
    if step.kind == kind then
      return true
    end
  end
  return false
end

local function place_prompt(view)
  for _, pawn in ipairs(board.PAWNS) do
    if not view.pawns[pawn] then
      return say("prompt.place-on-" .. board.PAWN_COLOUR[pawn], { pawn = say("pawn." .. pawn) })
    end
  end
  error("every pawn has been placed")
end

local function mark_prompt(view, seat, offered)
  local values = { count = view.marks_left }
  if offers_kind(offered, "all") then
    return say("prompt.mark-forced", values)
  elseif seat == "red" then
    return say("prompt.mark-evenly", values)
  end
  local must_clear = offered[1] and view.tokens.red[places.find({ offered[1].place }, "square")]
  return must_clear and say("prompt.mark-clear", values) or say("prompt.mark-freely", values)
end

local function move_prompt(view, seat, picks, offered)
  if #picks == 0 and not offers_kind(offered, "cell") then
    return say("prompt.pass")
  elseif #picks == 0 then
    return seat == "red" and view.lockdown and say("prompt.cell-in-lockdown") or say("prompt.cell")
  elseif offers_kind(offered, "turn") then
    return say("prompt.turn")
  elseif offers_kind(offered, "way") then
    return say("prompt.way")
  end
  local last = picks[#picks]
  if last.kind == "pawn" then
    return say("prompt.end-of-pawn", { pawn = say("pawn." .. last.piece) })
  elseif last.routes[1].degrees > 0 then
    return say("prompt.end-after-turn", { cell = last.routes[1].origin })
  end
  return say("prompt.end")
end

---@param view table
---@param seat string
---@param picks RouteStep[]
---@param offered RouteStep[]
---@return Text
function prompt.text(view, seat, picks, offered)
  if view.phase == "place" then
    return place_prompt(view)
  elseif view.phase == "compass" then
    return say("prompt.compass")
  elseif view.phase == "mark" then
    return mark_prompt(view, seat, offered)
  end
  return move_prompt(view, seat, picks, offered)
end

--- A turn's angle, on the cell to which it would bring red's token.
local function turn_label(route)
  return { place = "cell." .. route.origin, text = tostring(route.degrees) .. "°", size = 0.4 }
end

local function turn_labels(offered)
  local labels = {}
  for _, step in ipairs(offered) do
    if step.place and step.routes[1].degrees > 0 then
      table.insert(labels, turn_label(step.routes[1]))
    end
  end
  return labels
end

--- Each route twice in its own colour: as steps on the compass, and as the walk that they make on the map.
local function route_lines(routes)
  local lines, count, drawn = {}, {}, {}
  for _, route in ipairs(routes) do
    count[route.pawn] = (count[route.pawn] or 0) + 1
  end
  for index, route in ipairs(routes) do
    drawn[route.pawn] = (drawn[route.pawn] or 0) + 1
    local walk = scene.arrow(places.of_squares(route.squares), route.colour)
    walk.shift = drawn[route.pawn] - (count[route.pawn] + 1) / 2
    local steps = scene.arrow(places.of_route(route.origin, route.directions), route.colour)
    steps.shift = index - (#routes + 1) / 2
    steps.width = steps.width * math.min(0.8, 4 / #routes)
    lines[2 * index - 1] = walk
    lines[2 * index] = steps
  end
  return lines
end

---@param seat string
---@param picks RouteStep[]
---@param offered RouteStep[]
---@return Scene?
function prompt.preview(_, seat, picks, offered)
  local routes = picks[1] and picks[#picks].routes
  if not routes then
    return nil
  end
  local overlay = { pieces = { scene.compass_token(seat, routes[1].cell) } }
  if offers_kind(offered, "turn") then
    overlay.labels = turn_labels(offered)
  else
    overlay.lines = route_lines(routes)
    overlay.labels = routes[1].degrees > 0 and { turn_label(routes[1]) } or nil
    overlay.lights = { { place = "cell." .. routes[1].origin, colour = scene.COLOUR[board.SIDES[seat].other] } }
  end
  return overlay
end

return prompt
