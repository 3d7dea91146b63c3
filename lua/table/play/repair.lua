-- From time to time, compares the table with what the script takes it to be.
local say = require("core.say")

-- This long after the last input, and at least this often.
local WHEN_QUIET, WHEN_BUSY = 1.5, 10

---@param tts_objects TtsObjects
---@param mode Mode
---@param turns Turns
---@param chat Chat
---@param reconciler Reconciler
---@param draw_marks DrawMarks
---@param presence Presence
---@param queue InputQueue
---@param now fun(): number
return function(tts_objects, mode, turns, chat, reconciler, draw_marks, presence, queue, now)
  ---@class Repair: Worker
  local repair = {}
  local checked_at, objects_changed, flipped = 0, false, false

  local function check()
    checked_at, objects_changed = now(), false
    presence.check()
    if tts_objects.is_table_flipped() and not flipped then
      flipped = true
      chat.log(say("table.log.flipped"), true)
    end
    draw_marks.repair()
    if mode.is("playing") then
      reconciler.check()
      for seat in pairs(reconciler.is_any_held() and {} or turns.lifted()) do
        turns.lift(seat, nil) -- a piece can leave a hand without being dropped
      end
    end
  end

  function repair.note_objects_changed()
    objects_changed = true
  end

  function repair.postpone()
    checked_at = now()
  end

  function repair.next_task()
    local since = now() - checked_at
    local is_due = objects_changed or math.min(since, queue.seconds_since_input()) > WHEN_QUIET or since > WHEN_BUSY
    return is_due and reconciler.is_still() and check or nil
  end

  function repair.is_busy()
    return objects_changed or not reconciler.is_still() or reconciler.is_nudging()
  end

  return repair
end
