-- pairs, ipairs and next.
--
-- MoonSharp visits keys in the order of their insertion. Lua's own order changes from run to run, so keys
-- that insertion.lua has not recorded come sorted. With a seed every visit is shuffled instead.
local arguments = require("arguments")
local fail = require("guard").fail
local handles = require("handles")
local python = require("python")
local insertion = require("insertion")

local type, next, rawget, metatable_of = type, next, rawget, debug.getmetatable

local iteration = {}

local WATCHED_SIZE = 64

-- A tree over Lua's own order of keys, so that a table like an earlier one needs no sorting.
local KEYS = {}
local known, room = {}, 0

--- Each constructor is its number and its named keys. NUL ends each of those, and another the constructor.
---@param constructors string
function iteration.learn_orders(constructors)
  local written = {}
  for key in string.gmatch(constructors, "(%Z*)%z") do
    if key ~= "" then
      written[#written + 1] = key
    else
      insertion.learn(tonumber(table.remove(written, 1)), written)
      written = {}
    end
  end
end

local function by_age(a, b)
  return handles.serial(a) < handles.serial(b)
end

local function arrange(values)
  local groups = { number = {}, string = {}, other = {} }
  for key in next, values do
    local group = groups[type(key)] or groups.other
    group[#group + 1] = key
  end
  table.sort(groups.number)
  table.sort(groups.string)
  table.sort(groups.other, by_age)
  local keys = {}
  for _, group in ipairs({ groups.number, groups.string, groups.other }) do
    for index = 1, #group do
      keys[#keys + 1] = group[index]
    end
  end
  return keys, #groups.other == 0
end

--- The list is shared, so it must not be changed.
local function sorted_keys(values)
  if room <= 0 then
    known, room = {}, 2e4
  end
  local node = known
  for key in next, values do
    node = node[key]
    if not node then
      break
    end
  end
  if node and node[KEYS] then
    return node[KEYS]
  end
  local keys, is_plain = arrange(values)
  if is_plain and #keys <= 256 then
    node = known
    for key in next, values do
      node[key] = node[key] or {}
      node = node[key]
    end
    node[KEYS], room = keys, room - #keys
  end
  return keys
end

local function count_keys(values)
  local count = 0
  for _ in next, values do
    count = count + 1
  end
  return count
end

local function keys_of(values)
  local keys = insertion.keys(values)
  if keys and #keys < count_keys(values) then
    local seen = {}
    for index = 1, #keys do
      seen[keys[index]] = true
    end
    for _, key in ipairs(sorted_keys(values)) do
      if not seen[key] then
        keys[#keys + 1] = key
      end
    end
  end
  return keys or sorted_keys(values)
end

if python.shuffle_seed then
  local state = python.shuffle_seed
  keys_of = function(values)
    local ordered, keys = sorted_keys(values), {}
    for index = 1, #ordered do
      state = state * 48271 % 2147483647
      local other = state % index + 1
      keys[index] = keys[other]
      keys[other] = ordered[index]
    end
    return keys
  end
end

---@param values table
---@return any[] keys in the order in which `pairs` would visit them
function iteration.keys(values)
  local keys = {}
  for index, key in ipairs(keys_of(values)) do
    keys[index] = key
  end
  return keys
end

--- `keys` followed by those that the table has gained, or nil if there are none.
local function with_new_keys(values, keys)
  local seen, longer = {}, {}
  for index = 1, #keys do
    seen[keys[index]], longer[index] = true, keys[index]
  end
  for key in next, values do
    if not seen[key] then
      for _, each in ipairs(keys_of(values)) do
        longer[#longer + 1] = not seen[each] and each or nil
      end
      return #longer > #keys and longer or nil
    end
  end
  return nil
end

local function refusal(value)
  return function()
    arguments.refuse(value, 1, "next", "table")
  end
end

function iteration.pairs(values)
  local metatable = metatable_of(values)
  if metatable and rawget(metatable, "__pairs") then
    return pairs(values)
  elseif type(values) ~= "table" then
    return refusal(values), values, nil
  end
  local keys, index = keys_of(values), 0
  return function(_, previous)
    local was_cleared = previous ~= nil and rawget(values, previous) == nil
    if was_cleared and #keys <= WATCHED_SIZE and with_new_keys(values, keys) then
      fail("invalid key to 'next'")
    end
    while true do
      local key = keys[index + 1]
      if key == nil then
        local longer = count_keys(values) > index and with_new_keys(values, keys)
        if not longer then
          return nil
        end
        keys, key = longer, longer[index + 1]
      end
      index = index + 1
      local value = rawget(values, key)
      if value ~= nil then
        return key, value
      end
    end
  end,
    values,
    nil
end

function iteration.ipairs(values)
  if type(values) ~= "table" and not (metatable_of(values) or KEYS).__ipairs then
    return refusal(values), values, 0
  end
  return ipairs(values)
end

local walks = setmetatable({}, { __mode = "k" }) -- the order that `next` takes through a table

-- Starting a walk takes time, and `while next(t) do` starts one at each turn. So a large table has none.
local LONGEST_WALK = 256
local UNORDERED = { keys = {}, places = {} }

--- An earlier walk stands if it has every key, because a loop may be in the middle of it.
local function start_walk(values)
  local walk = walks[values]
  if walk == UNORDERED then
    return walk
  end
  for key in next, values do
    if not (walk and walk.places[key]) then
      walk = count_keys(values) > LONGEST_WALK and UNORDERED or { keys = keys_of(values), places = {} }
      for index = 1, #walk.keys do
        walk.places[walk.keys[index]] = index
      end
      walks[values] = walk
      break
    end
  end
  return walk
end

function iteration.next(values, previous)
  if type(values) ~= "table" then
    arguments.refuse(values, 1, "next", "table")
  end
  local walk = walks[values]
  if previous == nil then
    local first, value = next(values)
    if first == nil or next(values, first) == nil then
      return first, value
    end
  end
  if previous == nil or not (walk and walk.places[previous]) and rawget(values, previous) ~= nil then
    walk = start_walk(values)
  end
  local place = walk and walk ~= UNORDERED and (previous == nil and 0 or walk.places[previous])
  if not place then
    local key, value = next(values, previous)
    return key, value
  end
  for index = place + 1, #walk.keys do
    local value = rawget(values, walk.keys[index])
    if value ~= nil then
      return walk.keys[index], value
    end
  end
  return nil, nil
end

return iteration
