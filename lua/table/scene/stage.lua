-- Keeps the objects on the table like an arrangement: spawns, glides, removes and repairs them.
local matching = require("table.scene.matching")
local motion = require("table.scene.motion")
local places = require("table.scene.places")
local tables = require("core.tables")
local work = require("core.work")

local stage = {}

local abs = math.abs

---@class Sighting what the host reports of an object
---@field id integer
---@field design string
---@field x number
---@field y number
---@field z number
---@field turn number
---@field face_down boolean
---@field tilted boolean
---@field locked boolean
---@field held boolean
---@field hand string?

---@class Actor an object that the stage knows
---@field id integer
---@field design string
---@field pose Pose? where it was last sent; nil while it is astray
---@field role Pose? the piece that it plays, also while it is astray
---@field seen Sighting? where it strayed to
---@field held boolean?
---@field slips integer? how often it has strayed by itself from this pose
---@field path Pose[]? the rest of its way
---@field deadline number?
---@field leaving boolean?

---@class Stage
---@field host Host
---@field actors Actor[]
---@field by_id table<integer, Actor>
---@field moving Actor[]
---@field resting Actor[] arrived, and to be unlocked when what they stand on has arrived too
---@field arrangement Arrangement?
---@field repairing boolean? the last survey found something wrong with a piece that others may lie on
---@field drawing boolean? a scene is half drawn

---@param host Host
---@return Stage
function stage.new(host)
  return { host = host, actors = {}, by_id = {}, moving = {}, resting = {} }
end

local function same_way_up(a, b, degrees)
  return a.face_down == b.face_down and abs((a.turn - b.turn + 180) % 360 - 180) < degrees
end

local function stands_at(seen, pose)
  if pose.hand or seen.hand then
    return pose.hand == seen.hand
  end
  -- Loose pieces come to rest where TTS's colliders leave them, and a box collider is wider than its piece.
  local slack = seen.locked and 0.03 or math.max(0.15, 0.2 * math.min(pose.width, pose.depth))
  return abs(seen.x - pose.x) < slack
    and abs(seen.z - pose.z) < slack
    and abs(seen.y - pose.y) < (seen.locked and 0.075 or 0.375)
    and not seen.tilted
    and same_way_up(seen, pose, seen.locked and 1 or 12)
end

local function raised(pose, height)
  local above = tables.copy(pose)
  above.y = pose.y + height
  return above
end

local function route(arrangement, from, pose)
  local path = {}
  for index, place in ipairs(pose.piece.via or {}) do
    path[index] = raised(places.pose(arrangement, pose.piece, place), 0.1)
  end
  if from.face_down ~= pose.face_down then
    path[#path + 1] = raised(pose, pose.width / 2 + 0.2)
  end
  path[#path + 1] = pose
  return path
end

local function supply_of(arrangement, supplies, design)
  local known = arrangement.layout.designs[design]
  local place = known and (supplies[design] or supplies[known.component])
  return place and raised(places.pose(arrangement, { design = design }, place), 0.4)
end

local function enter(self, pose, supplies)
  work.spend(2500) -- spawning is slow in TTS itself
  local from = pose
  if not pose.hand then
    from = supply_of(self.arrangement, supplies, pose.design) or raised(pose, 0.6)
    from.turn, from.face_down = pose.turn, pose.face_down
  end
  local actor = { design = pose.design, pose = pose, role = pose }
  actor.id = self.host.spawn(pose.design, from, pose.piece.contents)
  self.by_id[actor.id] = actor
  motion.send(self, actor, { pose })
  return actor
end

local function leave(self, actor, supplies)
  work.spend(500)
  local at = actor.pose or actor.seen
  local supply = not at.hand and not actor.held and supply_of(self.arrangement, supplies, actor.design)
  actor.leaving, actor.role = true, nil
  if supply then
    supply.face_down = at.face_down
    motion.send(self, actor, { supply })
  else
    actor.path, self.by_id[actor.id] = nil, nil
    self.host.remove(actor.id)
  end
end

local function recast(self, actor, pose)
  local old = actor.pose
  local from = old or actor.seen
  actor.pose, actor.role = pose, pose
  local stays = old and old.hand == pose.hand
  if stays and not pose.hand then
    stays = abs(old.x - pose.x) + abs(old.y - pose.y) + abs(old.z - pose.z) < 0.002 and same_way_up(old, pose, 0.1)
  end
  if old and not stays then
    actor.slips = nil
  end
  if actor.held then
    return
  elseif not (stays or (not old and not actor.path and stands_at(from, pose))) then
    motion.send(self, actor, pose.hand and { pose } or route(self.arrangement, from, pose))
  elseif not actor.path and not pose.hand then
    -- A loose piece may have sunk, by less than a survey notices, while what was under it was missing.
    if not old or old.locked ~= pose.locked or (self.repairing and not pose.locked) then
      work.spend(250)
      motion.set_down(self, actor)
    end
  end
end

---@param self Stage
---@param arrangement Arrangement
---@param supplies table<string, Place>
function stage.draw(self, arrangement, supplies)
  self.arrangement, self.drawing = arrangement, true
  local cast, taken = matching.match(arrangement.poses, self.actors)
  local actors, count = {}, arrangement.count
  for index, pose in ipairs(arrangement.poses) do
    work.spend(130)
    if cast[pose] then
      recast(self, cast[pose], pose)
    end
    actors[index] = cast[pose] or enter(self, pose, supplies)
    pose.object = actors[index].id
  end
  for _, actor in ipairs(self.actors) do
    work.spend(15)
    if not taken[actor] and actor.held and not actor.role then
      count = count + 1
      actors[count] = actor -- out of a bag, and perhaps on its way to a legal drop
    elseif not taken[actor] then
      leave(self, actor, supplies)
    end
  end
  self.actors, self.repairing, self.drawing = actors, false, false
end

local function adopt(self, seen)
  local actor = { id = seen.id, design = seen.design, seen = seen }
  self.by_id[seen.id] = actor
  return actor
end

local function is_support(actor)
  return actor.role ~= nil and actor.role.locked
end

--- Look at every object. Returns whether any is missing, extra or out of place.
---@param self Stage
---@return boolean
function stage.survey(self)
  local actors, count, found, wrong, undermined = {}, 0, {}, false, false
  for _, seen in ipairs(self.host.survey()) do
    work.spend(150)
    local actor = self.by_id[seen.id]
    if not (actor and actor.leaving) then
      actor = actor or adopt(self, seen)
      actor.held, found[actor] = seen.held, true
      if actor.pose and not actor.held and not actor.path then
        local unlocks_soon = actor.resting and seen.locked
        if not stands_at(seen, actor.pose) or (seen.locked ~= motion.wants_lock(actor) and not unlocks_soon) then
          actor.pose, actor.seen, actor.slips = nil, seen, (actor.slips or 0) + 1
        end
      end
      wrong = wrong or not (actor.pose or actor.held)
      undermined = undermined or (not actor.pose and is_support(actor))
      count = count + 1
      actors[count] = actor
    end
  end
  for _, actor in ipairs(self.actors) do
    work.spend(15)
    if not found[actor] and actor.path then -- still spawning
      count = count + 1
      actors[count] = actor
    elseif not found[actor] then
      wrong, undermined, self.by_id[actor.id] = true, undermined or is_support(actor), nil
    end
  end
  self.actors, self.repairing = actors, undermined
  return wrong
end

--- A player has picked an object up, or dropped it. Returns the pose that it belongs at, if any.
---@param self Stage
---@param seen Sighting
---@return Pose?
function stage.touch(self, seen)
  local actor = self.by_id[seen.id]
  if not actor then
    actor = adopt(self, seen)
    self.actors[#self.actors + 1] = actor
  end
  if not actor.leaving then
    actor.held, actor.path, actor.slips = seen.held, nil, nil
    if not seen.held then
      actor.pose, actor.seen = nil, seen
    end
  end
  return actor.role
end

--- Forget every object, as players are about to move them at will.
---@param self Stage
function stage.forget(self)
  self.actors, self.by_id, self.moving, self.resting, self.arrangement = {}, {}, {}, {}, nil
  self.drawing = false
end

---@param self Stage
---@return boolean
function stage.is_any_held(self)
  work.spend(8 * #self.actors)
  for _, actor in ipairs(self.actors) do
    if actor.held then
      return true
    end
  end
  return false
end

return stage
