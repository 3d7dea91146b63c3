-- Whole turns for a computer player to try.
local board = require("games.pathogen.board")
local marks = require("games.pathogen.marks")
local moves = require("games.pathogen.moves")
local notation = require("games.pathogen.notation")
local tables = require("core.tables")
local winning = require("games.pathogen.winning")
local work = require("core.work")

local turns = {}

---@class BotTurn The rest of a turn, from one action on.
---@field action string
---@field path integer[]
---@field done integer[] the marks made so far, that action's included
---@field stacks integer[] after those marks; shared, so copy it before changing it
---@field pawns table<string, integer>
---@field compass {red: string?, blue: string?}
---@field worth number?

local function after_moves(state, side)
  local found, count = {}, 0
  moves.each(state, side, function(move)
    work.spend(170)
    local pawns = tables.copy(state.pawns)
    pawns[move.pawn] = move.trail[move.steps + 1]
    count = count + 1
    found[count] = {
      action = notation.write_move(move),
      path = tables.slice(move.trail, 1, move.steps),
      done = {},
      stacks = state.stacks,
      pawns = pawns,
      compass = { [side.name] = move.cell, [side.other] = move.origin },
    }
    return false
  end)
  return found
end

local function after_marks(state, side)
  work.spend(2000)
  local found = {}
  for index, square in ipairs(marks.allowed(state, side)) do
    local stacks = tables.slice(state.stacks)
    stacks[square] = stacks[square] + side.sign
    found[index] = {
      action = "mark " .. board.NAME[square],
      path = state.marking.path,
      done = tables.appended(state.marking.done, square),
      stacks = stacks,
      pawns = state.pawns,
      compass = state.compass,
    }
  end
  return found
end

--- A turn for each legal move, or each legal mark if one is due.
---@param state PathogenState
---@param side table
---@return BotTurn[]
function turns.list(state, side)
  return state.marking and after_marks(state, side) or after_moves(state, side)
end

local function scratch_state(map, turn)
  work.spend(220)
  return {
    map = map,
    stacks = tables.slice(turn.stacks),
    pawns = turn.pawns,
    compass = turn.compass,
    marking = { path = turn.path, done = tables.slice(turn.done) },
  }
end

local function allowed(state, side)
  work.spend(40 + 75 * #state.marking.path)
  return #state.marking.done < side.marks and marks.allowed(state, side) or {}
end

--- Finish a turn by making whichever mark is worth most, each time.
---@param map string[]
---@param side table
---@param turn BotTurn
---@param mark_worth fun(square: integer, own: integer): number for a square with `own` tokens; theirs are negative
---@return PathogenState after
---@return number worth of those marks
function turns.finish(map, side, turn, mark_worth)
  local state, total = scratch_state(map, turn), 0
  local stacks, squares = state.stacks, allowed(state, side)
  while #squares > 0 do
    work.spend(30 + 40 * #squares)
    local best, best_worth = squares[1], -math.huge
    for index = 1, #squares do
      local worth = mark_worth(squares[index], stacks[squares[index]] * side.sign)
      if worth > best_worth then
        best, best_worth = squares[index], worth
      end
    end
    stacks[best], total = stacks[best] + side.sign, total + best_worth
    table.insert(state.marking.done, best)
    squares = allowed(state, side)
  end
  state.marking = nil
  return state, total
end

---@class Effort
---@field tests integer how many boards have been tested for a win

local function is_won(stacks, side, effort)
  effort.tests = effort.tests + 1
  return winning.find(stacks, side) ~= nil
end

-- Marks never undo a win, so a turn that would not win with every mark on every open square cannot win at all.
local function might_win(state, side, effort)
  work.spend(450)
  local stacks, left = tables.slice(state.stacks), side.marks - #state.marking.done
  for _, square in ipairs(state.marking.path) do
    if not marks.closed(state, side, square) then
      stacks[square] = math.min(stacks[square] * side.sign + left, board.SETTLEMENT) * side.sign
    end
  end
  return is_won(stacks, side, effort)
end

-- The order of marks does not matter to what they leave, so `tried` is keyed by how many each square has.
local function search_win(state, side, key, tried, effort)
  if not might_win(state, side, effort) then
    return false
  end
  local squares, stacks, done = allowed(state, side), state.stacks, state.marking.done
  if #squares == 0 then
    return true -- with no mark to make, might_win tested the board as it is
  end
  for _, square in ipairs(squares) do
    work.spend(70)
    local next_key = key + 8 ^ tables.index_of(state.marking.path, square)
    if not tried[next_key] then
      tried[next_key] = true
      stacks[square] = stacks[square] + side.sign
      table.insert(done, square)
      local wins = search_win(state, side, next_key, tried, effort)
      stacks[square] = stacks[square] - side.sign
      table.remove(done)
      if wins then
        return true
      end
    end
  end
  return false
end

--- The first of some turns that can be finished with a win.
---@param map string[]
---@param side table
---@param candidates BotTurn[]
---@param effort Effort added to
---@return BotTurn?
function turns.find_win(map, side, candidates, effort)
  for _, turn in ipairs(candidates) do
    if search_win(scratch_state(map, turn), side, 0, {}, effort) then
      return turn
    end
  end
  return nil
end

return turns
