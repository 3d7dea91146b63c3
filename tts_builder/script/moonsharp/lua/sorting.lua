-- table.sort as .NET's list sort does it, so that ties fall as they do in TTS.
local guard = require("guard")
local utf16 = require("utf16")

local type = type

local INSERTION_SIZE = 16

-- The en-US order of ASCII. A hyphen or an apostrophe only breaks ties, and so does letter case.
local WEIGHTS = {}
for weight, code in ipairs({ string.byte(' \t\n\v\f\r!"#$%&()*,./:;?@[\\]^_`{|}~+<=>0123456789', 1, -1) }) do
  WEIGHTS[code] = weight
end
for code = 97, 122 do
  WEIGHTS[code], WEIGHTS[code - 32] = code, code
end

--- A string whose byte order is the culture's order of `text`.
local function collation_key(text)
  local letters, cases, marks = {}, {}, {}
  for _, code in ipairs(utf16.layout(text).codes) do
    if WEIGHTS[code] or code > 127 then
      letters[#letters + 1] = utf16.char((WEIGHTS[code] or code - 2) + 2)
      cases[#cases + 1] = code >= 65 and code <= 90 and "\3" or "\2"
    else
      marks[#marks + 1] = utf16.char(#letters % 0x8000 + 2) .. string.char(code % 126 + 1)
    end
  end
  return table.concat(letters) .. "\1" .. table.concat(cases) .. "\1" .. table.concat(marks)
end

local function operator_less(a, b)
  return a < b
end

--- A function that gives -1, 0 or 1. MoonSharp asks a script's comparator both ways.
local function three_way(less)
  return function(a, b)
    local before, after = less(a, b), less(b, a)
    if before and after then
      guard.fail("invalid order function for sorting")
    end
    return before and -1 or after and 1 or 0
  end
end

local function default_order()
  local keys, by_operator = {}, three_way(operator_less)
  return function(a, b)
    if type(a) == "string" and type(b) == "string" then
      keys[a], keys[b] = keys[a] or collation_key(a), keys[b] or collation_key(b)
      a, b = keys[a], keys[b]
    end
    return by_operator(a, b)
  end
end

local function insertion_sort(values, low, high, compare)
  for index = low + 1, high do
    local value, place = values[index], index
    while place > low and compare(value, values[place - 1]) < 0 do
      values[place], place = values[place - 1], place - 1
    end
    values[place] = value
  end
end

local function order_pair(values, a, b, compare)
  if compare(values[a], values[b]) > 0 then
    values[a], values[b] = values[b], values[a]
  end
end

local function order_three(values, a, b, c, compare)
  order_pair(values, a, b, compare)
  order_pair(values, a, c, compare)
  order_pair(values, b, c, compare)
end

--- Splits around the median of three and returns where it ends up.
local function partition(values, low, high, compare)
  local middle = math.floor((low + high) / 2)
  order_three(values, low, middle, high, compare)
  local pivot, left, right = values[middle], low, high - 1
  values[middle], values[right] = values[right], pivot
  while left < right do
    repeat
      left = left + 1
    until left > high or compare(values[left], pivot) >= 0
    repeat
      right = right - 1
    until right < low or compare(pivot, values[right]) >= 0
    if left > high or right < low then
      guard.crash("a comparator that contradicts itself")
    elseif left < right then
      values[left], values[right] = values[right], values[left]
    end
  end
  values[left], values[high - 1] = values[high - 1], values[left]
  return left
end

local function sort_range(values, low, high, compare)
  while high - low >= INSERTION_SIZE do
    local split = partition(values, low, high, compare)
    sort_range(values, split + 1, high, compare)
    high = split - 1
  end
  if high - low == 2 then
    order_three(values, low, low + 1, high, compare)
  elseif high - low == 1 then
    order_pair(values, low, high, compare)
  else
    insertion_sort(values, low, high, compare)
  end
end

---@param list table
---@param count integer
---@param less (fun(a: any, b: any): boolean)?
return function(list, count, less)
  local values, all_numbers = {}, true
  for index = 1, count do
    local value = rawget(list, index)
    values[index], all_numbers = value, all_numbers and type(value) == "number" and value == value
  end
  if all_numbers and not less and count <= 1000 then
    table.sort(values)
  else
    -- Sorting two items calls back once, from C. That stops a comparator from yielding, as in MoonSharp.
    table.sort({ 0, 0 }, function()
      sort_range(values, 1, count, less and three_way(less) or default_order())
    end)
  end
  for index = 1, count do
    rawset(list, index, values[index])
  end
end
