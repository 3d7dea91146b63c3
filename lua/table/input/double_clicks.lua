-- Tells the second half of a double click from a click that follows quickly.
local places = require("table.scene.places")

-- Seconds. Within the first, a click on the same spot may be an accident; within the second it is.
local QUICK, DOUBLE = 0.3, 0.23

--- A click on the screen has no box. What it closes may uncover anything, so it overlaps all.
local function overlap(a, b)
  return not (a and b) or places.covers(a, b.x, b.z) or places.covers(b, a.x, a.z)
end

return function()
  ---@class DoubleClicks
  local double_clicks = {}
  local last_of = {} ---@type table<string, { time: number, box: Box?, effect: string? }>

  --- Whether a click counts. A quick one on the same spot does only if it does the same again, since its player
  --- cannot have seen anything else offered there.
  ---@param input Queued
  ---@param box Box? what was clicked on the table
  ---@param effect string? what it would do, if that can be meant twice
  function double_clicks.counts(input, box, effect)
    local last = last_of[input.colour]
    local gap = last and input.time - last.time or QUICK
    local counts = gap >= QUICK or not overlap(last.box, box) or (gap >= DOUBLE and effect and effect == last.effect)
    if counts then
      last_of[input.colour] = { time = input.time, box = box, effect = effect }
    end
    return counts == true
  end

  function double_clicks.is_quick(seconds)
    return seconds < QUICK
  end

  return double_clicks
end
