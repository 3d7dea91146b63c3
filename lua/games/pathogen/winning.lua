-- The two ways to win.
local board = require("games.pathogen.board")
local work = require("core.work")

local winning = {}

--- A shortest line of a side's squares from where `place` (file or rank) is 1 to the far edge.
local function line_along(stacks, sign, place)
  local queue, count, came_from = {}, 0, {}
  for square = 1, board.SQUARES do
    if place[square] == 1 and stacks[square] * sign > 0 then
      count = count + 1
      queue[count] = square
      came_from[square] = 0
    end
  end
  local head = 1
  while head <= count and place[queue[head]] ~= board.WIDTH do
    for _, neighbour in ipairs(board.NEIGHBOURS[queue[head]]) do
      if stacks[neighbour] * sign > 0 and not came_from[neighbour] then
        count = count + 1
        queue[count] = neighbour
        came_from[neighbour] = queue[head]
      end
    end
    head = head + 1
  end
  if head > count then
    return nil
  end
  local line, square = {}, queue[head]
  while square ~= 0 do
    table.insert(line, 1, square)
    square = came_from[square]
  end
  return line
end

local function settlements_on_every_tile(stacks, side)
  for tile = 1, 4 do
    if not board.has_settlement(stacks, side, tile) then
      return nil
    end
  end
  local squares = {}
  for square = 1, board.SQUARES do
    if stacks[square] == board.SETTLEMENT * side.sign then
      squares[#squares + 1] = square
    end
  end
  return squares
end

--- How a side has won, and the squares that show it; nil if it has not.
---@param stacks integer[]
---@param side table
---@return string? reason
---@return integer[]? squares
function winning.find(stacks, side)
  work.spend(1500)
  local line = line_along(stacks, side.sign, board.FILE) or line_along(stacks, side.sign, board.RANK)
  if line then
    return "line", line
  end
  local settlements = settlements_on_every_tile(stacks, side)
  return settlements and "settlements", settlements
end

--- Why a finished game ended as it did, and the names of the squares that show it.
---@param state PathogenState with a result
---@return string reason
---@return string[] squares
function winning.explain(state)
  if state.result == "draw" then
    return "no-moves", {}
  end
  local reason, squares = winning.find(state.stacks, board.SIDES[state.result])
  return reason or "recorded", board.names(squares or {})
end

return winning
