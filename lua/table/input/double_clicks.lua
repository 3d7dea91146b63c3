-- Tells the second half of a double click from a click that follows quickly.
local places = require("table.scene.places")

-- Seconds. Within the first, a click on the same spot may be an accident; within the second it is.
local QUICK, DOUBLE = 0.3, 0.23
-- A button on the screen gives way to another, or to the table, so it gets Windows's whole time for a double click.
local QUICK_ON_SCREEN = 0.5

--- A click on the screen has no box. What it closes may uncover anything, so it overlaps all.
local function overlap(a, b)
  return not (a and b) or places.covers(a, b.x, b.z) or places.covers(b, a.x, a.z)
end

return function()
  ---@class DoubleClicks
  local double_clicks = {}
  local latest_end = 0
  local last_of = {} ---@type table<string, { time: number, ends: number, box: Box?, effect: string? }>

  --- Whether a click counts. A quick one on the same spot does only if it does the same again, since its player
  --- cannot have seen anything else offered there.
  ---@param input Queued
  ---@param box Box? what was clicked on the table
  ---@param effect string? what it would do, if that can be meant twice
  function double_clicks.counts(input, box, effect)
    local last = last_of[input.colour]
    local is_again = last and effect and effect == last.effect and input.time - last.time >= DOUBLE
    local counts = not last or input.time >= last.ends or not overlap(last.box, box) or is_again
    if counts then
      local ends = input.time + (box and QUICK or QUICK_ON_SCREEN)
      last_of[input.colour] = { time = input.time, ends = ends, box = box, effect = effect }
      latest_end = math.max(latest_end, ends)
    end
    return counts == true
  end

  --- Whether a click at this time might not count.
  function double_clicks.is_too_soon(time, last_input)
    return time < math.max(latest_end, last_input + QUICK)
  end

  return double_clicks
end
