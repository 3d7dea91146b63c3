-- Which pawn is meant.
local board = require("games.pathogen.board")

local pawns = {}

---@param view table
---@return string? pawn the next to be placed
function pawns.due(view)
  for _, pawn in ipairs(board.PAWNS) do
    if not view.pawns[pawn] then
      return pawn
    end
  end
  return nil
end

--- The mover's pawn that walks on squares of this one's colour.
---@param view table
---@param square string
---@return string
function pawns.for_square(view, square)
  return board.SIDES[view.turn].walkers[board.colour(view.map, board.NUMBER[square]) == "w" and 1 or 2]
end

return pawns
