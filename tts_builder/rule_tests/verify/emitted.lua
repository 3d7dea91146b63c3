-- Plays a game's stored scripts and then its Self-test. Gives the first difference, or nil and a count.
local script = require("table.proof.script")
local work = require("core.work")

local function self_test(app)
  local job = app.kit.self_test(app, app.kit.game.seats[1].colour)
  repeat
    work.begin_frame()
  until work.resume(job)
  return job.error or job.result
end

return function(kit, scripts)
  local total, last = 0, nil
  for _, stored in ipairs(scripts) do
    local difference, gestures, app = script.run(kit, stored)
    if difference then
      return difference, total
    end
    total, last = total + gestures, app
  end
  return self_test(last), total
end
