-- The frame loop. Each frame does a slice of one task and of what must then be redrawn or saved, and gives the
-- time that is left to thinking, so that no frame is long.
local work = require("core.work")

---@class Worker a part that has things to do by itself
---@field next_task (fun(): fun()?)? what it needs done now
---@field is_busy fun(): boolean whether it has more to do without a player
---@field use_spare_time fun()?

local function nothing() end

---@param first_task fun()
---@param workers Worker[] the most urgent first
---@param watchers Watcher[] in the order in which they run
return function(first_task, workers, watchers)
  ---@class Loop
  local loop = {}

  local function job_for(task)
    return work.job(function()
      task()
      for _, watcher in ipairs(watchers) do
        if watcher.is_due() then
          watcher.run()
        end
      end
    end)
  end

  local job = job_for(first_task) ---@type Job?

  local function next_job()
    for index = 1, #workers do
      local next_task = workers[index].next_task
      local task = next_task and next_task()
      if task then
        return job_for(task)
      end
    end
    for index = 1, #watchers do
      if watchers[index].is_due() then
        return job_for(nothing)
      end
    end
    return nil
  end

  --- Use what is left of `core.work`'s allowance.
  ---@return string? fault the message of an error in a task
  function loop.run_frame()
    while not work.exhausted() do
      job = job or next_job()
      if not job then
        break
      elseif not work.resume(job) then
        return nil
      elseif job.error then
        return job.error
      end
      job = nil
    end
    for index = 1, #workers do
      local use_spare_time = workers[index].use_spare_time
      if use_spare_time and not work.exhausted() then
        use_spare_time()
      end
    end
    return nil
  end

  --- Drop the task in hand.
  ---@param task fun()? to do in its place
  function loop.interrupt(task)
    job = task and job_for(task)
  end

  function loop.is_in_task()
    return job ~= nil
  end

  --- Whether the table has finished all that it does by itself, and would take a click now.
  function loop.is_settled()
    local busy = job ~= nil
    for _, worker in ipairs(workers) do
      busy = busy or worker.is_busy()
    end
    for _, watcher in ipairs(watchers) do
      busy = busy or watcher.is_stale()
    end
    return not busy
  end

  return loop
end
