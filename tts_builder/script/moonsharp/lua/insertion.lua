-- Records the order in which a table gained its keys, which Lua itself forgets.
--
-- A script's new table gets a hidden metatable, whose array lists keys and whose `__newindex` notices each
-- new one. Tables from one constructor share theirs until they gain a key other than an array's next.
local type, rawget, rawset = type, rawget, rawset
local metatable_of, set_metatable = debug.getmetatable, debug.setmetatable

local insertion = {}

local SMALL = 32

local kept = setmetatable({}, { __mode = "k" }) -- the lists of tables that now have a script's own metatable

--- Those of `list` that are still in `values`, each in its latest place.
local function present(values, list)
  local places, keys, count = {}, {}, 0
  for index = 1, #list do
    places[list[index]] = index
  end
  for index = 1, #list do
    local key = list[index]
    if places[key] == index and rawget(values, key) ~= nil then
      count = count + 1
      keys[count] = key
    end
  end
  return keys
end

local record

local function give_list(values, keys)
  keys.__newindex, keys.tidy_at = record, 2 * #keys + SMALL
  set_metatable(values, keys)
  return keys
end

--- A cleared key keeps its place until another key is added. Only a small table is searched for that.
local function append_to_small(values, list, new_key)
  local count, is_listed = 0, false
  for index = 1, #list do
    local key = list[index]
    list[index] = nil
    if values[key] ~= nil then
      count, is_listed = count + 1, is_listed or rawequal(key, new_key)
      list[count] = key
    end
  end
  if not is_listed then
    list[count + 1] = new_key
  end
end

function record(values, key, value)
  rawset(values, key, value)
  local list = metatable_of(values)
  if value == nil then
    return
  elseif not list.tidy_at then
    if type(key) == "number" and (key == 1 or values[key - 1] ~= nil) then
      return
    end
    local keys = present(values, list)
    for index = 1, #values do
      keys[#keys + 1] = index ~= key and index or nil
    end
    list = give_list(values, keys)
  elseif #list > list.tidy_at then
    list = give_list(values, present(values, list))
  end
  if #list <= SMALL then
    append_to_small(values, list, key)
  else
    list[#list + 1] = key
  end
end

insertion.record = record

--- `rawset` of an array's next index.
function insertion.append(values, index, value)
  local list = metatable_of(values)
  if list and rawget(list, "__newindex") == record and list.tidy_at then
    record(values, index, value)
    return values
  end
  return rawset(values, index, value)
end

local EMPTY = { __newindex = record }
local constructors = {} -- by the number that the rewrite gave each list of keys

---@param number integer
---@param keys string[]
function insertion.learn(number, keys)
  keys.__newindex = record
  constructors[number] = keys
end

---@param values table a new one
---@param number integer? of its constructor
---@return table values
function insertion.track(values, number)
  return set_metatable(values, constructors[number] or EMPTY)
end

---@param metatable table?
---@return boolean whether scripts must not see it
function insertion.is_list(metatable)
  return metatable ~= nil and rawget(metatable, "__newindex") == record
end

--- Called before a script sets a metatable. Keys that come later are not recorded.
---@param values table
function insertion.keep(values)
  local list = metatable_of(values)
  if insertion.is_list(list) and list[1] ~= nil then
    kept[values] = list
  end
end

---@param values table
---@return any[]? keys the recorded ones, oldest first; nil if none was recorded
function insertion.keys(values)
  local list = metatable_of(values)
  list = insertion.is_list(list) and list or kept[values]
  return list and list[1] ~= nil and present(values, list) or nil
end

return insertion
