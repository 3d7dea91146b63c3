-- Cooperative slicing. TTS runs scripts on the thread that draws, so long work is spread over frames.
--
-- Heavy code calls `work.spend(n)` before about n Lua instructions of work. Inside a job that pauses
-- the job once the frame's allowance is used up; anywhere else it does nothing. Never spend inside a
-- sort comparator or a gsub callback: neither can yield.
--
--   local job = work.job(function() return rules.legal(state, seat) end)
--   -- then, once a frame:
--   work.begin_frame()
--   if work.resume(job) then use(job.result, job.error) end
local work = {}

--- Estimated instructions a frame. The limit is 80,000; the rest is room for estimates that are low.
work.ALLOWANCE = 50000

---@class Job
---@field thread thread
---@field finished boolean
---@field result any the function's first result, once finished
---@field error string? set if the function raised

local left = work.ALLOWANCE
local running = nil ---@type thread?

---@param instructions number a rough estimate of the work that follows
function work.spend(instructions)
  left = left - instructions
  if left < 0 and running and running == (coroutine.running()) then
    coroutine.yield()
    left = left - instructions
  end
end

--- Pause the running job until it is next resumed. Does nothing outside a job.
function work.pause()
  if running and running == (coroutine.running()) then
    coroutine.yield()
  end
end

--- Renew the allowance, which all the jobs resumed in this frame share.
---@param allowance number? defaults to work.ALLOWANCE
function work.begin_frame(allowance)
  left = allowance or work.ALLOWANCE
end

---@return boolean
function work.exhausted()
  return left <= 0
end

--- A job that has not started yet.
---@param task fun(): any
---@return Job
function work.job(task)
  local job = { finished = false }
  job.thread = coroutine.create(function()
    local results = { task() }
    job.result = results[1]
  end)
  return job
end

--- Run a job until it ends or the allowance is used up.
---@param job Job
---@return boolean finished
function work.resume(job)
  if job.finished then
    return true
  end
  local outer = running
  running = job.thread
  local ok, message = coroutine.resume(job.thread)
  running = outer
  if not ok then
    job.error = tostring(message)
  end
  job.finished = coroutine.status(job.thread) == "dead" or not ok
  return job.finished
end

return work
