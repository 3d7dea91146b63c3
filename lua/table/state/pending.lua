-- Work that is under way and holds for only one course of the game: a story, a request to undo, a computer's turn.

---@param cells Cells
return function(cells)
  ---@class Pending
  local pending = {}
  local setters = {}

  --- An empty cell for such work.
  ---@return fun(): any get, fun(new: any) set
  function pending.cell()
    local get, set = cells.new(nil)
    setters[#setters + 1] = set
    return get, set
  end

  --- Drop all of it.
  function pending.cancel()
    for _, set in ipairs(setters) do
      set(nil)
    end
  end

  return pending
end
