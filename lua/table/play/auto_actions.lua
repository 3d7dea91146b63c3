-- Plays an offer that needs no click, such as a pass, after a moment.
local DELAY = 1.2

---@param mode Mode
---@param current CurrentGame
---@param turns Turns
---@param undo Undo
---@param flow Flow
---@param save_load SaveLoad
---@param now fun(): number
---@return Worker
return function(mode, current, turns, undo, flow, save_load, now)
  local function automatic_turn()
    if mode.is("playing") and not (undo.request() or flow.is_paused() or save_load.is_manual()) then
      for _, seat in ipairs(current.game().to_move) do
        local turn = turns.all()[seat]
        if turn and turn.automatic then
          return turn
        end
      end
    end
    return nil
  end

  local function play()
    local turn = assert(automatic_turn())
    flow.play(turn.seat, turn.automatic)
  end

  return {
    next_task = function()
      local turn = not flow.is_telling() and automatic_turn()
      return turn and now() > turn.since + DELAY and play or nil
    end,
    is_busy = function()
      return automatic_turn() ~= nil
    end,
  }
end
