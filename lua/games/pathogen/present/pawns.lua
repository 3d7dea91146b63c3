-- Which pawn is meant.
local actions = require("games.pathogen.actions")
local board = require("games.pathogen.board")

local pawns = {}

pawns.due = actions.next_pawn

--- The mover's pawn that walks on squares of this one's colour.
---@param view table
---@param square string
---@return string
function pawns.for_square(view, square)
  return board.SIDES[view.turn].walkers[board.colour(view.map, board.NUMBER[square]) == "w" and 1 or 2]
end

return pawns
