-- Takes the reconciler's objects along their paths, and sets them down.
local work = require("core.work")

local LONGEST_GLIDE = 2.5
local STEPS_A_FRAME = 25
-- A loose piece that physics keeps pushing away is locked, and can then still be clicked.
local SLIPS_ALLOWED = 3

---@param tts_objects TtsObjects
---@param remove fun(object: Tracked) for one that has reached its supply
---@param was_put fun(object: Tracked) for one that is locked where it is, perhaps for good
return function(tts_objects, remove, was_put)
  ---@class Motion
  local motion = {}
  local moving = {} ---@type Tracked[]
  local resting = {} ---@type Tracked[] arrived, and to be unlocked when what they stand on has arrived too

  ---@param object Tracked
  function motion.wants_lock(object)
    local keeps_slipping = not object.pose.hand and (object.slips or 0) >= SLIPS_ALLOWED
    return object.pose.locked or object.waiting == true or keeps_slipping
  end

  --- An object that is still loading has no collider: it would fall, and so would a loose piece on it.
  ---@param object Tracked
  function motion.would_fall(object)
    local support = object.pose.support and object.pose.support.object
    return tts_objects.is_loading(object.id) or (support ~= nil and tts_objects.is_loading(support))
  end

  ---@param object Tracked
  ---@param path Pose[]
  function motion.send(object, path)
    work.spend(60)
    if not object.path then
      moving[#moving + 1] = object
    end
    object.path, object.deadline = path, nil
  end

  --- A piece is set down locked, because what it rests on may still be on its way.
  ---@param object Tracked
  function motion.set_down(object)
    tts_objects.put(object.id, object.pose)
    was_put(object)
    object.waiting = nil
    if not object.resting and not motion.wants_lock(object) then
      object.resting = true
      resting[#resting + 1] = object
    end
  end

  ---@param object Tracked
  local function take_step(object, now)
    local target = object.path[1] and table.remove(object.path, 1)
    if target and target.hand then
      object.waiting = tts_objects.is_loading(object.id)
      if not object.waiting then
        tts_objects.deal(object.id, target.hand)
      end
    elseif target and target.at_once then
      tts_objects.put(object.id, target)
    elseif target then
      tts_objects.glide(object.id, target, object.path[1] ~= nil)
    elseif object.leaving then
      remove(object)
    elseif object.pose and not object.pose.hand then
      motion.set_down(object)
    end
    object.path, object.deadline = target and object.path, now + LONGEST_GLIDE
  end

  --- Once a frame: send gliding pieces on, and set down those that have arrived.
  ---@param drawing boolean a scene is half drawn, so more may yet move
  function motion.advance(now, drawing)
    local still_moving, count, steps, listed = {}, 0, 0, {}
    for _, object in ipairs(moving) do
      if object.path and not listed[object] then
        if steps < STEPS_A_FRAME and tts_objects.is_ready(object.id) then
          if not object.deadline or now > object.deadline or not tts_objects.is_gliding(object.id) then
            steps = steps + 1
            take_step(object, now)
          end
        end
        if object.path then
          count = count + 1
          still_moving[count], listed[object] = object, true
        end
      end
    end
    moving = still_moving
    while count == 0 and not drawing and steps < STEPS_A_FRAME and resting[1] do
      local object = table.remove(resting)
      steps, object.resting = steps + 1, false
      if object.pose and not object.leaving and not motion.wants_lock(object) then
        object.waiting = motion.would_fall(object)
        if object.waiting then
          was_put(object)
        else
          tts_objects.unlock(object.id)
        end
      end
    end
    work.spend(70 * count + 350 * steps)
  end

  function motion.is_still()
    return moving[1] == nil and resting[1] == nil
  end

  --- Whether a piece is following a route, which a new scene would cut short.
  function motion.is_on_route()
    for _, object in ipairs(moving) do
      if object.path and object.path[1] and object.pose and object.pose.piece.via then
        return true
      end
    end
    return false
  end

  function motion.forget()
    moving, resting = {}, {}
  end

  return motion
end
