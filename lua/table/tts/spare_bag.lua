-- The bag under the table. It holds one of every design to copy, and carries the table's buttons and lines.
local handles = require("table.tts.handles")
local tables = require("core.tables")

-- It is kept at scale 1, since it is not known whether a line's thickness scales with its object.
local DEPTH = -5

local function is_home(bag)
  local position = bag.getPosition()
  return math.abs(position.x) + math.abs(position.y - DEPTH) + math.abs(position.z) < 0.01
end

local function find(guid)
  local bag = getObjectFromGUID(guid)
  for _, object in ipairs(bag and {} or getObjects()) do
    bag = handles.is_spare_bag(object) and object or bag
  end
  return bag
end

---@param layout Layout
return function(layout)
  local bag = find(layout.spares) or error("the bag of spare pieces under the table is missing; load the mod again")
  local bag_data, by_design, fresh = bag.getData(), {}, false
  ---@class SpareBag
  local self = {}
  for _, data in ipairs(bag_data.ContainedObjects or {}) do
    by_design[data.Memo or ""] = data
  end

  local function go_home()
    -- A save made just after a player had robbed or deleted it could never be repaired. Its buttons still work.
    bag.interactable = false
    bag.setLock(true)
    bag.setPosition({ 0, DEPTH, 0 })
    bag.setRotation({ 0, layout.upright, 0 })
    bag.setScale({ 1, 1, 1 })
  end

  --- As it was loaded.
  self.object = bag

  --- What to give spawnObjectData.
  function self.data(design)
    return by_design[design] or error("there is no spare " .. design)
  end

  function self.is_copy(object)
    return self.anchor() ~= nil and object.guid ~= bag.guid
  end

  --- The bag, once it can carry buttons.
  function self.anchor()
    return not fresh and handles.is_alive(bag) and bag or nil
  end

  --- The bag is turned upright, which is half way round.
  function self.to_local(x, y, z)
    return -x, y - DEPTH, -z
  end

  --- Put the bag back if need be. True if it is a new one.
  function self.repair()
    if self.anchor() and bag.getQuantity() < #(bag_data.ContainedObjects or {}) then
      bag.destruct()
    end
    if not handles.is_alive(bag) then
      bag, fresh = spawnObjectData({ data = tables.copy(bag_data) }), true
    elseif fresh and not bag.spawning then
      fresh = false
      go_home()
      return true
    elseif not fresh and not (bag.getLock() and is_home(bag)) then
      go_home()
    end
    return false
  end

  go_home()
  return self
end
