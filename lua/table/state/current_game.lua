-- The game at the table. It is kept in free play and after a fault.

---@param cells Cells
return function(cells)
  ---@class CurrentGame
  local current = {}
  local game, set_game = cells.new(nil)

  ---@type fun(): Game?
  current.game_if_any = game

  ---@return Game
  function current.game()
    return current.game_if_any() or error("no game has begun")
  end

  ---@param new Game?
  function current.replace(new)
    set_game(new)
  end

  return current
end
