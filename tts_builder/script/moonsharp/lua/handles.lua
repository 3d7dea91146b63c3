-- Userdata for Python's objects, and a repeatable number for every value that has an identity.
local python = require("python")

local handles = {}

--- Handles whose object is gone. The dialect rewrite makes them compare equal to nil.
handles.dead = setmetatable({}, { __mode = "k" })

local serials, last_serial = setmetatable({}, { __mode = "k" }), 0

---@param value table|function|thread|userdata|boolean
---@return integer
function handles.serial(value)
  if not serials[value] then
    last_serial = last_serial + 1
    serials[value] = last_serial
  end
  return serials[value]
end

---@param metatable table
---@return userdata
function handles.create(metatable)
  -- Lua 5.2 cannot make a userdata. So take the one that lupa wraps around a blank Python object,
  -- let lupa release that object, and replace the metatable that led to Python.
  local handle = python.blank_object()
  debug.getmetatable(handle).__gc(handle)
  debug.setmetatable(handle, metatable)
  handles.serial(handle)
  return handle
end

return handles
