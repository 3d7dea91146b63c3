-- The `table` library.
local arguments = require("arguments")
local guard = require("guard")
local insertion = require("insertion")
local length = require("length")
local numbers = require("numbers")
local sort = require("sorting")

local type, select, rawget, rawset, concat = type, select, rawget, rawset, table.concat
local as_integer, fail = arguments.integer, guard.fail

local tables = { pack = table.pack }

local LONG = 1e4

local function length_of(list, name)
  if type(list) ~= "table" then
    arguments.refuse(list, 1, name, "table")
  end
  local count = length(list)
  return type(count) == "number" and count or fail("object length is not a number")
end

function tables.insert(list, ...)
  local count, given = length_of(list, "table.insert"), select("#", ...)
  local position, value = ...
  if given < 1 or given > 2 then
    fail("wrong number of arguments to 'insert'")
  elseif value == nil then
    return insertion.append(list, count + 1, position)
  elseif type(position) ~= "number" then
    arguments.refuse(position, 2, "table.insert", "number")
  end
  position = as_integer(position, 2, "insert")
  if position < 1 or position > count + 1 then
    fail("bad argument #2 to 'insert' (position out of bounds)")
  end
  for index = count, position, -1 do
    rawset(list, index + 1, rawget(list, index))
  end
  return rawset(list, position, value)
end

function tables.remove(list, position, ...)
  local count = length_of(list, "table.remove")
  position = as_integer(position, 2, "table.remove", count)
  if select("#", ...) > 0 then
    fail("wrong number of arguments to 'remove'")
  elseif position > count or position < 1 and count > 0 then
    fail("bad argument #1 to 'remove' (position out of bounds)")
  end
  local removed = rawget(list, position)
  for index = position, count do
    rawset(list, index, rawget(list, index + 1))
  end
  return removed
end

local function holds_only_text(list, count)
  for index = 1, count do
    if type(rawget(list, index)) ~= "string" then
      return false
    end
  end
  return true
end

function tables.concat(list, separator, first, last)
  local count = length_of(list, "concat")
  separator = separator == nil and "" or arguments.text(separator, 2, "concat")
  if first == nil and last == nil and holds_only_text(list, count) then
    return concat(list, separator, 1, count)
  end
  first, last = as_integer(first, 3, "concat", 1), as_integer(last, 4, "concat", count)
  local texts = {}
  for index = first, last do
    local value = rawget(list, index)
    if type(value) ~= "string" then
      value = type(value) == "number" and numbers.to_text(value)
        or fail("invalid value (" .. type(value) .. ") at index " .. index .. " in table for 'concat'")
    end
    texts[index - first + 1] = value
  end
  return concat(texts, separator)
end

function tables.unpack(list, first, last)
  local count = length_of(list, "unpack")
  first, last = as_integer(first, 2, "unpack", 1), as_integer(last, 3, "unpack", count)
  if first > last + 1 then
    guard.crash("table.unpack from two or more places past the end")
  elseif first > last then
    return nil
  elseif last - first > LONG then
    guard.check_limits(last - first)
  end
  return table.unpack(list, first, last)
end

function tables.sort(list, less)
  local count = length_of(list, "sort")
  if less ~= nil and type(less) ~= "function" then
    arguments.refuse(less, 2, "sort", "nil or function")
  end
  sort(list, count, less)
  return list
end

return tables
