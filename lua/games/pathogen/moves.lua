-- Steps 1 and 2 of a turn: a cell of the compass, and a pawn that follows a route to it.
local board = require("games.pathogen.board")
local compass = require("games.pathogen.compass")
local work = require("core.work")

local moves = {}

---@class Move Valid only during a visit: the same table describes each move in turn.
---@field cell string
---@field degrees integer?
---@field origin string the opponent's cell, after any turning
---@field pawn string
---@field route string
---@field trail integer[] the first `steps` + 1 are the squares from where the pawn began to where it ended
---@field steps integer

--- Visit every legal move of a side, until `visit` returns true.
---@param state PathogenState
---@param side table
---@param visit fun(move: Move): boolean
---@return boolean stopped
function moves.each(state, side, visit)
  local steps, stacks, wall = board.steps(state.map), state.stacks, -board.SETTLEMENT * side.sign
  local trail = {}
  local move = { trail = trail }
  local sideways, upways = nil, nil

  local function walk(square, route, length, across, along)
    if not square or (length > 1 and stacks[square] == wall) then
      return false
    end
    trail[length] = square
    if across + along == 0 then
      work.spend(110)
      move.route, move.steps = route, length - 1
      return not board.has_opposing_pawn(state, side, square) and visit(move)
    end
    if across > 0 and walk(steps[sideways][square], route .. sideways, length + 1, across - 1, along) then
      return true
    end
    return along > 0 and walk(steps[upways][square], route .. upways, length + 1, across, along - 1)
  end

  local function try_cell(cell, degrees)
    work.spend(220)
    if compass.refusal(state.compass, side.name, cell, degrees) then
      return false
    end
    local origin = state.compass[side.other]
    move.cell, move.degrees, move.origin = cell, degrees, degrees and compass.turned(origin, degrees) or origin
    local horizontal, across, vertical, along = compass.legs(move.origin, cell)
    sideways, upways = horizontal, vertical
    for index = 1, 2 do
      move.pawn = side.walkers[index]
      if walk(state.pawns[move.pawn], "", 1, across, along) then
        return true
      end
    end
    return false
  end

  for index = 1, #compass.CELLS do
    if try_cell(compass.CELLS[index], nil) then
      return true
    end
  end
  for index = 1, #compass.DEGREES do
    if try_cell(compass.CENTRE, compass.DEGREES[index]) then
      return true
    end
  end
  return false
end

---@param state PathogenState
---@param side table
---@return boolean
function moves.any(state, side)
  return moves.each(state, side, function()
    return true
  end)
end

local function is_shortest(route, origin, cell)
  local sideways, across, upways, along = compass.legs(origin, cell)
  for index = 1, #route do
    local direction = string.sub(route, index, index)
    if direction == sideways then
      across = across - 1
    elseif direction == upways then
      along = along - 1
    else
      return false
    end
  end
  return across == 0 and along == 0
end

--- The squares from `square` along a route, for as long as it stays on the map.
local function follow(map, square, route)
  local steps, trail = board.steps(map), { square }
  for index = 1, #route do
    local target = steps[string.sub(route, index, index)][trail[index]]
    if not target then
      break
    end
    trail[index + 1] = target
  end
  return trail
end

--- For previews: the squares that a pawn on `square` would stand on, by name, its first included.
---@param map string[]
---@param square string
---@param route string
---@return string[]
function moves.squares_on_route(map, square, route)
  return board.names(follow(map, board.NUMBER[square], route))
end

--- Check a parsed `move` action.
---@param state PathogenState
---@param side table
---@param action table
---@return Move? move
---@return string? code
function moves.check(state, side, action)
  local code = compass.refusal(state.compass, side.name, action.cell, action.degrees)
  if code then
    return nil, code
  elseif board.PAWN_SIDE[action.pawn] ~= side.name then
    return nil, "not-your-pawn"
  end
  local origin = compass.turned(state.compass[side.other], action.degrees)
  if not is_shortest(action.route, origin, action.cell) then
    return nil, "wrong-route"
  end
  local trail = follow(state.map, state.pawns[action.pawn], action.route)
  for index = 2, #trail do
    if state.stacks[trail[index]] == -board.SETTLEMENT * side.sign then
      return nil, "settlement-blocks"
    end
  end
  if #trail <= #action.route then
    return nil, "off-map"
  elseif board.has_opposing_pawn(state, side, trail[#trail]) then
    return nil, "ends-on-pawn"
  end
  return {
    cell = action.cell,
    degrees = action.degrees,
    origin = origin,
    pawn = action.pawn,
    route = action.route,
    trail = trail,
    steps = #action.route,
  }, nil
end

return moves
