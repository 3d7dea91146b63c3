-- Table helpers whose results never depend on the order of `pairs`.
local strings = require("core.strings")

local tables = {}

--- A copy that shares the original's values.
---@generic T: table
---@param original T
---@return T
function tables.copy(original)
  local result = {}
  for key, value in pairs(original) do
    result[key] = value
  end
  return setmetatable(result, getmetatable(original))
end

---@generic T
---@param original T
---@return T
function tables.deep_copy(original)
  if type(original) ~= "table" then
    return original
  end
  local result = {}
  for key, value in pairs(original) do
    result[key] = tables.deep_copy(value)
  end
  return setmetatable(result, getmetatable(original))
end

--- A copy in which `key` has this value, or the table itself if it has that already.
---@generic T: table
---@param original T
---@return T
function tables.with(original, key, value)
  if original[key] == value then
    return original
  end
  local result = tables.copy(original)
  result[key] = value
  return result
end

--- Whether two values have the same contents.
---@return boolean
function tables.equal(a, b)
  if a == b then
    return true
  end
  if type(a) ~= "table" or type(b) ~= "table" then
    return false
  end
  for key, value in pairs(a) do
    if not tables.equal(value, b[key]) then
      return false
    end
  end
  for key in pairs(b) do
    if a[key] == nil then
      return false
    end
  end
  return true
end

--- Items `first` to `last` (by default all of them) as a new array.
---@generic T
---@param items T[]
---@param first integer?
---@param last integer?
---@return T[]
function tables.slice(items, first, last)
  local result, skipped = {}, (first or 1) - 1
  for index = skipped + 1, last or #items do
    result[index - skipped] = items[index]
  end
  return result
end

--- A new array with one more item at its end.
---@generic T
---@param items T[]
---@param item T
---@return T[]
function tables.appended(items, item)
  local result = tables.slice(items)
  result[#items + 1] = item
  return result
end

--- A new array that lacks every item equal to `item`.
---@generic T
---@param items T[]
---@param item T
---@return T[]
function tables.without(items, item)
  local result, count = {}, 0
  for index = 1, #items do
    if items[index] ~= item then
      count = count + 1
      result[count] = items[index]
    end
  end
  return result
end

---@param items any[]
---@return integer?
function tables.index_of(items, item)
  for index = 1, #items do
    if items[index] == item then
      return index
    end
  end
  return nil
end

--- Each item's index, by item. It also serves as a set.
---@generic T
---@param items T[]
---@return table<T, integer>
function tables.indexes(items)
  local result = {}
  for index = 1, #items do
    result[items[index]] = index
  end
  return result
end

--- The keys, which must be ASCII strings, in byte order.
---@param map table<string, any>
---@return string[]
function tables.sorted_keys(map)
  local keys, count = {}, 0
  for key in pairs(map) do
    count = count + 1
    keys[count] = key
  end
  table.sort(keys, strings.less)
  return keys
end

return tables
