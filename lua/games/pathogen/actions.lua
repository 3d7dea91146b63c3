-- What each action does. A handler is given a shallow copy of the state, whose parts it replaces rather
-- than changes, and a list for its events. It returns a refusal's code, or nil.
local board = require("games.pathogen.board")
local compass = require("games.pathogen.compass")
local marks = require("games.pathogen.marks")
local moves = require("games.pathogen.moves")
local tables = require("core.tables")
local winning = require("games.pathogen.winning")

local actions = {}

---@param state PathogenState
---@return string? pawn the next to be placed
function actions.next_pawn(state)
  for _, pawn in ipairs(board.PAWNS) do
    if not state.pawns[pawn] then
      return pawn
    end
  end
  return nil
end

---@param state PathogenState
---@param pawn string
---@param square integer
---@return string? code
function actions.place_refusal(state, pawn, square)
  if board.colour(state.map, square) ~= board.PAWN_COLOUR[pawn] then
    return "wrong-colour"
  end
  for _, other in ipairs(board.PAWNS) do
    if state.pawns[other] == square then
      return "square-taken"
    end
  end
  return nil
end

local function end_turn(state, side, events)
  state.turn = side.other
  table.insert(events, { type = "turn-ended", seat = side.name })
end

local function end_game(state, result, events)
  state.result, state.turn = result, nil
  local reason, squares = winning.explain(state)
  local winners = result == "draw" and {} or { result }
  table.insert(events, { type = "game-over", winners = winners, reason = reason, squares = squares })
end

local function end_marking_if_over(state, side, events)
  local left = side.marks - #state.marking.done
  if left > 0 then
    if #marks.allowed(state, side) > 0 then
      return
    end
    table.insert(events, { type = "marks-lost", seat = side.name, count = left })
  end
  state.marking = nil
  end_turn(state, side, events)
  if winning.find(state.stacks, side) then
    end_game(state, side.name, events)
  end
end

local function move_token(state, side, cell, events)
  table.insert(events, { type = "compass-moved", seat = side.name, from = state.compass[side.name], to = cell })
  state.compass = tables.copy(state.compass)
  state.compass[side.name] = cell
end

local function move_pawn(state, pawn, square)
  state.pawns = tables.copy(state.pawns)
  state.pawns[pawn] = square
end

local handlers = {}

function handlers.place(state, side, action, events)
  if action.pawn ~= actions.next_pawn(state) then
    return "place-order"
  end
  local square = board.NUMBER[action.square]
  local code = actions.place_refusal(state, action.pawn, square)
  if code then
    return code
  end
  move_pawn(state, action.pawn, square)
  table.insert(events, { type = "placed", seat = side.name, pawn = action.pawn, square = action.square })
  if action.pawn == "demon" then
    end_turn(state, side, events)
  end
  return nil
end

function handlers.compass(state, side, action, events)
  if not compass.INNER[action.cell] then
    return "inner-only"
  end
  move_token(state, side, action.cell, events)
  end_turn(state, side, events)
  return nil
end

function handlers.move(state, side, action, events)
  local move, code = moves.check(state, side, action)
  if not move then
    return code
  end
  local seat = side.name
  if move.degrees then
    local from, to = state.compass.red, move.origin
    table.insert(events, { type = "compass-turned", seat = seat, degrees = move.degrees, from = from, to = to })
    state.compass = { red = to, blue = state.compass.blue }
  end
  move_token(state, side, move.cell, events)
  move_pawn(state, move.pawn, move.trail[move.steps + 1])
  table.insert(events, {
    type = "moved",
    seat = seat,
    pawn = move.pawn,
    route = move.route,
    origin = move.origin,
    squares = board.names(move.trail),
  })
  state.marking = { path = tables.slice(move.trail, 1, move.steps), done = {} }
  end_marking_if_over(state, side, events)
  return nil
end

function handlers.mark(state, side, action, events)
  local square = board.NUMBER[action.square]
  local code = marks.refusal(state, side, square)
  if code then
    return code
  end
  local kind = state.stacks[square] * side.sign < 0 and "token-removed" or "token-added"
  state.stacks = tables.slice(state.stacks)
  state.stacks[square] = state.stacks[square] + side.sign
  local count = math.abs(state.stacks[square])
  table.insert(events, { type = kind, seat = side.name, square = action.square, count = count })
  if count == board.SETTLEMENT then
    table.insert(events, { type = "settled", seat = side.name, square = action.square })
  end
  state.marking = { path = state.marking.path, done = tables.appended(state.marking.done, square) }
  end_marking_if_over(state, side, events)
  return nil
end

function handlers.pass(state, side, _, events)
  if moves.any(state, side) then
    return "cannot-pass"
  end
  table.insert(events, { type = "passed", seat = side.name })
  end_turn(state, side, events)
  if not moves.any(state, board.SIDES[side.other]) then
    end_game(state, "draw", events)
  end
  return nil
end

actions.HANDLERS = handlers

return actions
