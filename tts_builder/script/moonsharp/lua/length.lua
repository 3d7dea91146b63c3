-- The `#` operator: strings count code units, and a table ends at its first nil.
local fail = require("guard").fail
local record = require("insertion").record
local utf16 = require("utf16")

local type, rawget, rawlen, metatable_of = type, rawget, rawlen, debug.getmetatable
local plain, text_length = utf16.plain, utf16.length

-- Looking for a hole takes time on every use, so a longer array is trusted beyond this many items.
local SEARCHED = 128

---@param value any
---@return integer
return function(value)
  if plain[value] then
    return #value
  end
  local kind = type(value)
  if kind == "string" then
    return text_length(value)
  end
  local metatable = metatable_of(value)
  if kind == "table" and (not metatable or rawget(metatable, "__newindex") == record) then
    local length = #value
    for index = 1, length < SEARCHED and length or SEARCHED do
      if value[index] == nil then
        return index - 1
      end
    end
    return length
  elseif metatable and rawget(metatable, "__len") then
    return #value
  elseif kind ~= "table" then
    fail("attempt to get length of a " .. kind .. " value")
  end
  for index = 1, SEARCHED do
    if rawget(value, index) == nil then
      return index - 1
    end
  end
  return rawlen(value)
end
