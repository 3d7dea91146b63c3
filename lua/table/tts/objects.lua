-- The pieces in TTS, known to the rest of the table by numbers. A piece is any object whose memo is a design.
local places = require("table.scene.places")
local tables = require("core.tables")
local work = require("core.work")

local objects = {}

-- TTS shows a picture upright to the near seat at this rotation.
local UPRIGHT = 180
-- An image that never loads must not hold the table up.
local PATIENCE = 5

-- In TTS a destroyed object is equal to nil, but not false.
local function is_alive(object)
  return object ~= false and object ~= nil and not object.isDestroyed()
end
objects.is_alive = is_alive

local function off_by(degrees, target)
  return math.abs((degrees - target + 180) % 360 - 180)
end

local function position_of(pose)
  return { pose.x, pose.y, pose.z }
end

local function rotation_of(pose)
  return { 0, (UPRIGHT + pose.turn) % 360, pose.face_down and 180 or 0 }
end

local function is_in_hand_zone(colour, position)
  local zone = Player[colour].getHandTransform()
  if not zone then
    return false
  end
  local box = { x = zone.position.x, z = zone.position.z, turn = zone.rotation.y }
  box.width, box.depth = zone.scale.x, zone.scale.z
  return places.covers(box, position.x, position.z)
end

--- Add the host's functions for pieces.
---@param host Host
---@param layout table
---@param spares Spares
---@param colours string[] those with a hand zone
function objects.provide(host, layout, spares, colours)
  local handles, ids, unnamed, born, count = {}, {}, {}, {}, 0
  local components = {}
  for _, design in pairs(layout.designs) do
    components[design.component] = true
  end

  local function alive(id)
    return is_alive(handles[id]) and handles[id] or nil
  end

  --- Nil for what players brought themselves. A deck of pieces counts, under a name that no scene has.
  local function design_of(object)
    local memo = object.memo
    if memo and layout.designs[memo] and object.type ~= "Deck" then
      return memo
    elseif memo == "spares" and spares.is_copy(object) then
      return "a copy"
    end
    for _, tag in ipairs(object.type == "Deck" and object.getTags() or {}) do
      if components[tag] then
        return "a deck"
      end
    end
    return nil
  end

  local function number(object)
    count = count + 1
    handles[count] = object
    return count
  end

  -- A spawned object's GUID is not final until it has spawned.
  local function name_spawned()
    for id in pairs(unnamed) do
      local object = alive(id)
      if not object or not object.spawning then
        unnamed[id], ids[object and object.guid or ""] = nil, id
      end
    end
  end

  local function id_of(object)
    local guid = object.guid
    if not ids[guid] or not alive(ids[guid]) then
      ids[guid] = number(object)
    end
    return ids[guid]
  end

  local function hand_at(position)
    for _, colour in ipairs(colours) do
      if is_in_hand_zone(colour, position) then
        return colour
      end
    end
    return nil
  end

  local function sight(object, design)
    local position, rotation = object.getPosition(), object.getRotation()
    local face_down = off_by(rotation.z, 180) < 90
    return {
      id = id_of(object),
      design = design,
      x = position.x,
      y = position.y,
      z = position.z,
      turn = (rotation.y - UPRIGHT) % 360,
      face_down = face_down,
      tilted = off_by(rotation.x, 0) > 10 or off_by(rotation.z, face_down and 180 or 0) > 10,
      locked = object.getLock(),
      held = object.held_by_color ~= nil,
      hand = object.use_hands and hand_at(position) or nil,
    }
  end

  --- What an event's object is, or nil if it is not a piece.
  function host.sight(object)
    local design = is_alive(object) and design_of(object)
    name_spawned()
    return design and sight(object, design) or nil
  end

  function host.owns(object)
    return design_of(object) ~= nil
  end

  --- Whether an object that comes or goes is probably the script's own doing. The next patrol finds the rest.
  function host.expects(object)
    return next(born) ~= nil or handles[ids[object.guid] or 0] == false
  end

  function host.survey()
    local sightings, found = {}, 0
    for _, object in ipairs(getObjects()) do
      work.spend(is_alive(object) and object.use_hands and 320 + 250 * #colours or 320)
      local design = is_alive(object) and not object.spawning and design_of(object)
      if design then
        name_spawned()
        found = found + 1
        sightings[found] = sight(object, design)
      end
    end
    return sightings
  end

  function host.spawn(design, pose, contents)
    local data = tables.copy(spares.data(design))
    data.Locked, data.Hands = true, pose.hand ~= nil
    if contents then
      work.spend(300 * #contents)
      data.ContainedObjects = {}
      for index, inside in ipairs(contents) do
        data.ContainedObjects[index] = spares.data(inside)
      end
      data.ContainedObjects = contents[1] and data.ContainedObjects or nil
    end
    -- A secret begins in its hand zone, which hides it from the first frame on.
    local zone = pose.hand and Player[pose.hand].getHandTransform()
    local position = zone and zone.position or position_of(pose)
    local rotation = zone and { 0, zone.rotation.y + UPRIGHT, 180 } or rotation_of(pose)
    local id = number(spawnObjectData({ data = data, position = position, rotation = rotation }))
    unnamed[id], born[id] = true, os.time()
    return id
  end

  function host.ready(id)
    local object = born[id] and alive(id)
    if object and (object.spawning or (object.loading_custom and os.time() < born[id] + PATIENCE)) then
      return false
    end
    return true
  end

  -- Locked objects are reported not to glide reliably, so a piece is loose for the way.
  function host.glide(id, pose, fast)
    local object = alive(id)
    if object then
      object.use_hands, object.sticky = false, false
      object.setLock(false)
      object.setPositionSmooth(position_of(pose), false, fast)
      object.setRotationSmooth(rotation_of(pose), false, fast)
    end
  end

  function host.gliding(id)
    local object = alive(id)
    return object ~= nil and object.isSmoothMoving()
  end

  function host.put(id, pose)
    local object = alive(id)
    born[id] = nil
    if object then
      object.use_hands, object.sticky = false, false
      object.setLock(true)
      object.setPosition(position_of(pose))
      object.setRotation(rotation_of(pose))
    end
  end

  function host.unlock(id)
    local object = alive(id)
    if object then
      object.setLock(false)
    end
  end

  function host.release(id, locked)
    local object = alive(id)
    local data = object and layout.designs[object.memo or ""] and spares.data(object.memo)
    if data then
      object.use_hands, object.sticky = object.use_hands or data.Hands == true, data.Sticky ~= false
      object.setLock(locked)
    end
  end

  function host.deal(id, colour)
    local object = alive(id)
    born[id] = nil
    if object then
      object.use_hands = true
      object.setLock(false)
      object.deal(1, colour)
    end
  end

  function host.remove(id)
    local object = alive(id)
    handles[id], born[id] = false, nil
    if object then
      object.destruct()
    end
  end

  function host.measure(id)
    local object = alive(id)
    local size = object and object.getBoundsNormalized().size
    return size and { width = size.x, depth = size.z, loading = object.loading_custom }
  end

  --- The object behind a number, for this folder's other modules.
  host.object = alive
end

return objects
