-- Expected values, kept as the changes from one step to the next, and the first difference from them.
local json = require("core.json")
local tables = require("core.tables")
local work = require("core.work")

local expected = {}

---@class Change
---@field at (string|integer)[] a path of keys
---@field to any nil removes it

-- Coordinates pass through text, and through another library's sine.
local SLACK = 0.001

---@param values table
---@param changes Change[]
function expected.change(values, changes)
  for _, change in ipairs(changes) do
    work.spend(80)
    local holder, at = values, change.at
    for index = 1, #at - 1 do
      holder = holder[at[index]]
    end
    holder[at[#at]] = change.to
  end
end

local function is_same(found, wanted)
  if type(found) == "number" and type(wanted) == "number" then
    return math.abs(found - wanted) < SLACK
  elseif type(found) ~= "table" or type(wanted) ~= "table" then
    return found == wanted
  end
  for key, value in pairs(wanted) do
    work.spend(45)
    if found[key] ~= value and not is_same(found[key], value) then
      return false
    end
  end
  for key in pairs(found) do
    if wanted[key] == nil then
      return false
    end
  end
  return true
end

local function keys_of(value)
  if value[1] == nil then
    return tables.sorted_keys(value)
  end
  local keys = {}
  for index = 1, #value do
    keys[index] = index
  end
  return keys
end

--- The first difference as a sentence, or nil.
---@param found any
---@param wanted any
---@param path string
---@return string?
function expected.difference(found, wanted, path)
  if is_same(found, wanted) then
    return nil
  end
  for _, either in ipairs(type(found) == "table" and type(wanted) == "table" and { wanted, found } or {}) do
    for _, key in ipairs(keys_of(either)) do
      local inner = expected.difference(found[key], wanted[key], path .. "." .. tostring(key))
      if inner then
        return inner
      end
    end
  end
  return path .. " is " .. json.encode(found) .. ", not " .. json.encode(wanted)
end

return expected
