-- Guests can see a locked piece in the wrong place until it next moves. So it is raised a little, and put back.
local tables = require("core.tables")
local work = require("core.work")

local HEIGHT, SECONDS = 0.01, 0.25
-- Seconds after someone joins. It is not known when they have loaded the table.
local AFTER_JOINING = { 3, 20 }
local STEPS_A_FRAME = 12

---@param tts_objects TtsObjects
---@param is_fixed fun(object: Tracked): boolean? whether it is still locked in its place
return function(tts_objects, is_fixed)
  ---@class Nudges
  local nudges = {}
  local queue, first, last = {}, 1, 0 ---@type { object: Tracked, at: number, height: number }[], integer, integer
  local joined_at, rounds, seconds = 0, #AFTER_JOINING, 0

  local function enqueue(object, height)
    last = last + 1
    queue[last] = { object = object, at = seconds + SECONDS, height = height }
  end

  ---@param object Tracked
  function nudges.add(object)
    enqueue(object, HEIGHT)
  end

  function nudges.add_all_later()
    joined_at, rounds = seconds, 0
  end

  --- Once a frame.
  ---@param objects Tracked[]
  function nudges.advance(now, objects)
    seconds = now
    if rounds < #AFTER_JOINING and now > joined_at + AFTER_JOINING[rounds + 1] then
      rounds = rounds + 1
      work.spend(40 * #objects)
      for _, object in ipairs(objects) do
        enqueue(object, HEIGHT)
      end
    end
    local stop = math.min(last, first + STEPS_A_FRAME - 1)
    while first <= stop and queue[first].at <= now do
      local object, height = queue[first].object, queue[first].height
      queue[first] = nil
      first = first + 1
      local pose = is_fixed(object) and object.pose
      if pose then
        work.spend(400)
        tts_objects.put(object.id, tables.with(pose, "y", pose.y + height))
        if height > 0 then
          enqueue(object, 0)
        end
      end
    end
  end

  function nudges.is_busy()
    return first <= last
  end

  function nudges.forget()
    queue, first, last = {}, 1, 0
  end

  return nudges
end
