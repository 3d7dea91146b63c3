-- Decides which object on the table plays which piece of a scene, so that as little as possible moves.
local work = require("core.work")

local matching = {}

local floor = math.floor

--- The same for poses on the same spot.
local function spot(pose)
  return pose.hand or (floor(pose.x * 50 + 0.5) * 20000 + floor(pose.z * 50 + 0.5)) * 1000 + floor(pose.y * 100 + 0.5)
end

local function piece_id(pose)
  return pose.piece.id
end

--- Pair poses with the actors whose last pose has the same design and the same key.
local function match_by(key_of, poses, actors, cast, taken)
  local waiting, behind = {}, {}
  for _, actor in ipairs(actors) do
    work.spend(taken[actor] and 15 or 70)
    local key = not taken[actor] and actor.pose and key_of(actor.pose)
    if key then
      local of_design = waiting[actor.design] or {}
      waiting[actor.design], behind[actor] = of_design, of_design[key]
      of_design[key] = actor
    end
  end
  for _, pose in ipairs(poses) do
    work.spend(cast[pose] and 15 or 70)
    local of_design = not cast[pose] and waiting[pose.design]
    local key = of_design and key_of(pose)
    local actor = key and of_design[key]
    if actor and (not pose.hand or pose.hand == actor.pose.hand) then
      cast[pose], taken[actor], of_design[key] = actor, true, behind[actor]
    end
  end
end

local function distance(pose, actor)
  local at = actor.pose or actor.seen
  if pose.hand then
    -- A piece is never moved into a hand: that would show everyone what it is.
    return at.hand == pose.hand and 0 or math.huge
  elseif at.hand then
    return 1e6
  end
  return (pose.x - at.x) ^ 2 + (pose.y - at.y) ^ 2 + (pose.z - at.z) ^ 2
end

local function match_nearest(limit, poses, free, cast, taken)
  for _, pose in ipairs(poses) do
    local candidates = not cast[pose] and free[pose.design] or {}
    work.spend(30 + 45 * #candidates)
    local best, least = nil, limit
    for _, actor in ipairs(candidates) do
      local away = not taken[actor] and distance(pose, actor)
      if away and away < least then
        best, least = actor, away
      end
    end
    if best then
      cast[pose], taken[best] = best, true
    end
  end
end

---@param poses Pose[]
---@param actors Actor[]
---@return table<Pose, Actor> cast, table<Actor, boolean> taken
function matching.match(poses, actors)
  local cast, taken, free = {}, {}, {}
  match_by(spot, poses, actors, cast, taken)
  match_by(piece_id, poses, actors, cast, taken)
  for _, actor in ipairs(actors) do
    work.spend(25)
    if not taken[actor] then
      free[actor.design] = free[actor.design] or {}
      table.insert(free[actor.design], actor)
    end
  end
  if next(free) ~= nil then
    -- Those already in place first, or a piece that is missing would take its neighbour's object.
    match_nearest(0.003, poses, free, cast, taken)
    match_nearest(0.2, poses, free, cast, taken)
    match_nearest(1e9, poses, free, cast, taken)
  end
  return cast, taken
end

return matching
