-- Takes the objects of a stage along their paths, and sets them down.
local work = require("core.work")

local motion = {}

local LONGEST_GLIDE = 2.5
local STEPS_A_FRAME = 25
-- A loose piece that physics keeps pushing away is locked, and can then still be clicked.
local SLIPS_ALLOWED = 3

---@param actor Actor
---@return boolean
function motion.wants_lock(actor)
  return actor.pose.locked or (actor.slips or 0) >= SLIPS_ALLOWED
end

--- Send an object through these poses.
---@param self Stage
---@param actor Actor
---@param path Pose[]
function motion.send(self, actor, path)
  work.spend(60)
  if not actor.path then
    self.moving[#self.moving + 1] = actor
  end
  actor.path, actor.deadline = path, nil
end

--- A piece is set down locked, because what it rests on may still be on its way.
---@param self Stage
---@param actor Actor
function motion.set_down(self, actor)
  self.host.put(actor.id, actor.pose)
  if not actor.resting and not motion.wants_lock(actor) then
    actor.resting = true
    self.resting[#self.resting + 1] = actor
  end
end

local function take_step(self, actor, now)
  local target = actor.path[1] and table.remove(actor.path, 1)
  if target and target.hand then
    self.host.deal(actor.id, target.hand)
  elseif target then
    self.host.glide(actor.id, target, actor.path[1] ~= nil)
  elseif actor.leaving then
    self.by_id[actor.id] = nil
    self.host.remove(actor.id)
  elseif actor.pose and not actor.pose.hand then
    motion.set_down(self, actor)
  end
  actor.path, actor.deadline = target and actor.path, now + LONGEST_GLIDE
end

--- Once a frame: send gliding pieces on, and set down those that have arrived.
---@param self Stage
---@param now number seconds
function motion.advance(self, now)
  local moving, count, steps, listed = {}, 0, 0, {}
  for _, actor in ipairs(self.moving) do
    if actor.path and not listed[actor] then
      local fresh = actor.deadline == nil
      if steps < STEPS_A_FRAME and self.host.ready(actor.id) then
        if fresh or now > actor.deadline or not self.host.gliding(actor.id) then
          steps = steps + 1
          take_step(self, actor, now)
        end
      end
      if actor.path then
        count = count + 1
        moving[count], listed[actor] = actor, true
      end
    end
  end
  self.moving = moving
  while count == 0 and not self.drawing and steps < STEPS_A_FRAME and self.resting[1] do
    local actor = table.remove(self.resting)
    steps, actor.resting = steps + 1, false
    if actor.pose and not actor.leaving and not motion.wants_lock(actor) then
      self.host.unlock(actor.id)
    end
  end
  work.spend(70 * count + 250 * steps)
end

---@param self Stage
---@return boolean
function motion.is_still(self)
  return self.moving[1] == nil and self.resting[1] == nil
end

--- Whether a piece is following a route, which a new scene would cut short.
---@param self Stage
---@return boolean
function motion.is_travelling(self)
  for _, actor in ipairs(self.moving) do
    if actor.path and actor.path[1] and actor.pose and actor.pose.piece.via then
      return true
    end
  end
  return false
end

return motion
