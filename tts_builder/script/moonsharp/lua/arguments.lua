-- The checks and conversions that MoonSharp's library applies to its arguments.
local fail = require("guard").fail
local numbers = require("numbers")

local type = type

local arguments = {}

local INT_MIN = -2 ^ 31

--- Common positions in a string. Looking one up is much quicker than checking it.
arguments.POSITIONS = {}
for position = 1, 4096 do
  arguments.POSITIONS[position] = true
end

function arguments.refuse(value, position, name, wanted)
  fail("bad argument #" .. position .. " to '" .. name .. "' (" .. wanted .. " expected, got " .. type(value) .. ")")
end

local refuse = arguments.refuse

---@return string
function arguments.text(value, position, name)
  if type(value) == "string" then
    return value
  end
  return type(value) == "number" and numbers.to_text(value) or refuse(value, position, name, "string")
end

---@return number
function arguments.number(value, position, name)
  if type(value) == "number" then
    return value
  end
  return type(value) == "string" and numbers.parse(value) or refuse(value, position, name, "number")
end

--- .NET's cast to a 32-bit integer: towards zero, and the lowest one for whatever does not fit.
---@param default integer? makes the argument optional
---@return integer
function arguments.integer(value, position, name, default)
  if value == nil and default then
    return default
  elseif type(value) ~= "number" then
    value = arguments.number(value, position, name)
  end
  if value >= 0 and value < 2 ^ 31 then
    return value - value % 1
  end
  return value < 0 and value > INT_MIN and value + -value % 1 or INT_MIN
end

return arguments
