-- The bag under the table. It holds one of every design to copy, and carries the table's buttons and lines.
local is_alive = require("table.tts.objects").is_alive
local tables = require("core.tables")

local spares = {}

---@class Spares
---@field data fun(design: string): table what to give spawnObjectData
---@field anchor fun(): table? the bag, once it can carry buttons
---@field to_local fun(x: number, y: number, z: number): number, number, number
---@field scale number
---@field mend fun(): boolean put the bag back if need be; true if it is a new one

local function find(guid)
  local bag = getObjectFromGUID(guid)
  for _, object in ipairs(bag and {} or getObjects()) do
    bag = object.memo == "spares" and object or bag
  end
  return bag
end

---@param guid string
---@return Spares
function spares.new(guid)
  local bag = find(guid) or error("the bag of spare pieces under the table is missing; load the mod again")
  local bag_data, by_design, fresh = bag.getData(), {}, false
  local home = bag_data.Transform
  local self = { scale = home.scaleX }
  for _, data in ipairs(bag_data.ContainedObjects or {}) do
    by_design[data.Memo or ""] = data
  end

  local function go_home()
    bag.setLock(true)
    bag.setPosition({ home.posX, home.posY, home.posZ })
    bag.setRotation({ 0, 180, 0 })
    bag.setScale({ self.scale, self.scale, self.scale })
  end

  function self.data(design)
    return by_design[design] or error("there is no spare " .. design)
  end

  function self.anchor()
    return is_alive(bag) and not bag.spawning and bag or nil
  end

  -- Turned by 180 degrees, the bag's buttons are upright for the near seat.
  function self.to_local(x, y, z)
    return (home.posX - x) / self.scale, (y - home.posY) / self.scale, (home.posZ - z) / self.scale
  end

  function self.mend()
    if self.anchor() and bag.getQuantity() < #(bag_data.ContainedObjects or {}) then
      bag.destruct()
    end
    if not is_alive(bag) then
      bag, fresh = spawnObjectData({ data = tables.copy(bag_data) }), true
    elseif fresh and not bag.spawning then
      fresh = false
      go_home()
      return true
    elseif not bag.getLock() or math.abs(bag.getPosition().y - home.posY) > 0.01 then
      go_home()
    end
    return false
  end

  go_home()
  return self
end

return spares
