-- How near each side is to a win, counted in the marks that it still needs.
local board = require("games.pathogen.board")
local paths = require("core.paths")
local work = require("core.work")

local evaluation = {}

--- How many times its own progress a side weighs the rival's.
evaluation.CAUTION = 2

local SETTLEMENT, SQUARES = board.SETTLEMENT, board.SQUARES
local BLOCKED = 40
local STEP_SHARE = 0.3

-- What a way of winning is worth, by the marks that it needs. A table, because `^` may round differently in TTS.
local PROMISE = { [0] = 100 }
for needed = 1, BLOCKED do
  PROMISE[needed] = PROMISE[needed - 1] * 0.66
end

local function promise(needed)
  return PROMISE[needed] or 0
end

local function edge(place, number)
  local squares = {}
  for square = 1, SQUARES do
    if place[square] == number then
      table.insert(squares, square)
    end
  end
  return squares
end

local CROSSINGS = {
  { edge(board.FILE, 1), edge(board.FILE, board.WIDTH) },
  { edge(board.RANK, 1), edge(board.RANK, board.WIDTH) },
}

local function marks_to_own(stacks, sign)
  work.spend(500)
  local costs = {}
  for square = 1, SQUARES do
    local own = stacks[square] * sign
    costs[square] = own > 0 and 0 or (own == -SETTLEMENT and BLOCKED or 1 - own)
  end
  return costs
end

local function marks_to_settle(stacks, sign)
  work.spend(450)
  local needed = 0
  for tile = 1, 4 do
    local squares, highest = board.TILE_SQUARES[tile], -SETTLEMENT
    for index = 1, #squares do
      local own = stacks[squares[index]] * sign
      highest = own > highest and own or highest
    end
    needed = needed + SETTLEMENT - highest
  end
  return needed
end

--- The worth of all of a side's ways to win, and the fewest marks that any of them needs.
---@param stacks integer[]
---@param side table
---@return number worth
---@return integer needed
function evaluation.prospects(stacks, side)
  local costs, fewest = marks_to_own(stacks, side.sign), marks_to_settle(stacks, side.sign)
  local worth = promise(fewest)
  for _, crossing in ipairs(CROSSINGS) do
    local totals, needed = paths.cheapest(board.NEIGHBOURS, costs, crossing[1]), paths.UNREACHABLE
    for _, square in ipairs(crossing[2]) do
      needed = math.min(needed, totals[square])
    end
    worth, fewest = worth + promise(needed), math.min(fewest, needed)
  end
  return worth, fewest
end

-- For each square, the worth of a side's best lines through it.
local function importance(stacks, sign)
  local costs, worth = marks_to_own(stacks, sign), {}
  for _, crossing in ipairs(CROSSINGS) do
    local from_one = paths.cheapest(board.NEIGHBOURS, costs, crossing[1])
    local from_other = paths.cheapest(board.NEIGHBOURS, costs, crossing[2])
    work.spend(750)
    for square = 1, SQUARES do
      worth[square] = (worth[square] or 0) + promise(from_one[square] + from_other[square] - costs[square])
    end
  end
  return worth
end

--- A quick estimate of one mark's worth to a side, good for a turn from these stacks.
---@param stacks integer[]
---@param side table
---@return fun(square: integer, own: integer): number
function evaluation.mark_worth(stacks, side)
  local ours, theirs = importance(stacks, side.sign), importance(stacks, -side.sign)
  return function(square, own)
    if own <= 0 then
      return ours[square] + evaluation.CAUTION * theirs[square]
    end
    -- A taller stack brings no line nearer, but it is harder to clear, and it leads to a settlement.
    return 0.6 * theirs[square] + 0.15 * ours[square] + 0.1 * own
  end
end

--- What the pawns' places promise: the next path begins on one of their squares, and goes on a step from it.
---@param state PathogenState
---@param side table
---@param mark_worth fun(square: integer, own: integer): number
---@return number
function evaluation.mobility(state, side, mark_worth)
  work.spend(450)
  local steps, total = board.steps(state.map), 0
  for _, pawn in ipairs(side.walkers) do
    local square = state.pawns[pawn]
    total = total + mark_worth(square, state.stacks[square] * side.sign)
    for _, direction in ipairs(board.DIRECTIONS) do
      local near = steps[direction][square]
      total = total + (near and STEP_SHARE * mark_worth(near, state.stacks[near] * side.sign) or 0)
    end
  end
  return total
end

return evaluation
