-- Step 3 of a turn: which squares of the path may be marked.
local board = require("games.pathogen.board")
local tables = require("core.tables")

local marks = {}

--- Why a square is closed to a side, if it is.
---@param state PathogenState
---@param side table
---@param square integer
---@return string? code
function marks.closed(state, side, square)
  local own = state.stacks[square] * side.sign
  if math.abs(own) == board.SETTLEMENT then
    return "closed-settlement"
  elseif board.has_opposing_pawn(state, side, square) then
    return "closed-pawn"
  elseif own == board.SETTLEMENT - 1 and board.has_settlement(state.stacks, side, board.TILE[square]) then
    return "closed-capped"
  end
  return nil
end

-- Each side must mark an open square for which this is lowest.
local function precedence(state, side, square)
  if side.name == "blue" then
    return state.stacks[square] > 0 and 0 or 1
  end
  local done, made = state.marking.done, 0
  for index = 1, #done do
    if done[index] == square then
      made = made + 1
    end
  end
  return made
end

--- The squares that may be marked now, in walking order.
---@param state PathogenState with a marking
---@param side table
---@return integer[]
function marks.allowed(state, side)
  local path, allowed, lowest = state.marking.path, {}, math.huge
  for index = 1, #path do
    local square = path[index]
    if not marks.closed(state, side, square) then
      local rank = precedence(state, side, square)
      if rank < lowest then
        allowed, lowest = { square }, rank
      elseif rank == lowest then
        allowed[#allowed + 1] = square
      end
    end
  end
  return allowed
end

---@param state PathogenState with a marking
---@param side table
---@param square integer
---@return string? code
function marks.refusal(state, side, square)
  if not tables.index_of(state.marking.path, square) then
    return "off-path"
  elseif tables.index_of(marks.allowed(state, side), square) then
    return nil
  end
  return marks.closed(state, side, square) or (side.name == "red" and "mark-evenly" or "clear-red-first")
end

return marks
