-- JSON, small and the same on every interpreter. TTS's own is slow and reorders keys.
--
-- Lua has no null and one kind of empty table, so a table may carry a *shape* as its metatable:
--   * null is an absent key. `json.shape{"turn", "result"}` names an object's keys in order, and
--     those that are absent are written as null. Other keys are not written.
--   * `json.object(t)` marks a map, so that it is `{}` when empty. An unmarked empty table is `[]`.
-- Keys without a shape are written in byte order. Decoding drops null from an object, turns it into
-- `false` in an array, and marks every object as a map.
local tables = require("core.tables")
local work = require("core.work")

local json = {}

local byte, find, sub = string.byte, string.find, string.sub

local MAP = { json_map = true }
local MAX_DEPTH = 100

--- A metatable for objects with these keys.
---@param keys string[] written as null when absent
---@param optional_keys string[]? left out when absent
---@return table
function json.shape(keys, optional_keys)
  local all = tables.slice(keys)
  for index, key in ipairs(optional_keys or {}) do
    all[#keys + index] = key
  end
  return { json_keys = all, json_required = #keys }
end

---@generic T: table
---@param map T
---@return T
function json.object(map)
  return setmetatable(map, MAP)
end

-- By character, not by code: in some versions of MoonSharp the `byte` of 上 is that of a line feed.
local ESCAPES = { ['"'] = '\\"', ["\\"] = "\\\\", ["\t"] = "\\t", ["\n"] = "\\n", ["\r"] = "\\r" }
for code = 0, 31 do
  ESCAPES[string.char(code)] = ESCAPES[string.char(code)] or string.format("\\u%04x", code)
end

-- Keys and ids recur, so the first few thousand short strings are remembered.
local quoted, room = {}, 4000

local function quote(text)
  work.spend(30 + 11 * #text)
  local result, start = '"', 1
  for index = 1, #text do
    local escape = ESCAPES[sub(text, index, index)]
    if escape then
      result = result .. sub(text, start, index - 1) .. escape
      start = index + 1
    end
  end
  result = result .. sub(text, start) .. '"'
  if room > 0 and #text <= 32 then
    room = room - 1
    quoted[text] = result
  end
  return result
end

local function encode_number(number)
  if number > -1e14 and number < 1e14 and number % 1 == 0 then
    return tostring(number + 0) -- adding 0 turns -0 into 0
  end
  if not (number > -1e300 and number < 1e300) then
    error("JSON cannot hold the number " .. tostring(number))
  end
  return string.format("%.14g", number)
end

local function encode(value, depth)
  local kind = type(value)
  if kind == "string" then
    return quoted[value] or quote(value)
  elseif kind == "number" then
    return encode_number(value)
  elseif kind == "boolean" then
    return value and "true" or "false"
  elseif kind == "nil" then
    return "null"
  elseif kind ~= "table" then
    error("JSON cannot hold a " .. kind)
  elseif depth > MAX_DEPTH then
    error("JSON cannot hold a table that contains itself or is nested so deeply")
  end
  local shape, parts = getmetatable(value), {}
  local keys = shape and shape.json_keys
  if not keys and not (shape and shape.json_map) and (value[1] ~= nil or next(value) == nil) then
    for index = 1, #value do
      work.spend(50)
      parts[index] = encode(value[index], depth + 1)
    end
    return "[" .. table.concat(parts, ",") .. "]"
  end
  local cost = keys and 70 or 220 -- the second pays for sorting
  local required, count = keys and shape.json_required or 0, 0
  if not keys and type((next(value))) == "number" then
    error("JSON cannot hold an array with holes")
  end
  keys = keys or tables.sorted_keys(value)
  for index = 1, #keys do
    work.spend(cost)
    local key = keys[index]
    if index <= required or value[key] ~= nil then
      count = count + 1
      parts[count] = (quoted[key] or quote(key)) .. ":" .. encode(value[key], depth + 1)
    end
  end
  return "{" .. table.concat(parts, ",") .. "}"
end

---@param value any strings, numbers, booleans, arrays without holes, and tables with string keys
---@return string
function json.encode(value)
  return encode(value, 1)
end

local UNESCAPES = { ['"'] = '"', ["\\"] = "\\", ["/"] = "/", b = "\b", f = "\f", n = "\n", r = "\r", t = "\t" }
local SPACE = { [9] = true, [10] = true, [13] = true, [32] = true }
local IN_NUMBER = tables.indexes({ 43, 45, 46, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 69, 101 })
local TEXT_IS_UTF16 = #"é" == 1

local function fail(what, at)
  error("not JSON: " .. what .. " at character " .. tostring(at))
end

local function skip_space(text, at)
  while SPACE[byte(text, at) or 0] do
    at = at + 1
  end
  return at
end

local function code_unit(text, at)
  local digits = sub(text, at, at + 3)
  for index = 1, 4 do
    if #digits < 4 or not find("0123456789abcdefABCDEF", sub(digits, index, index), 1, true) then
      fail("a bad escape", at)
    end
  end
  return tonumber(digits, 16)
end

local function utf8_of(code)
  local tail, lead, limit = "", 0, 0x80
  while code >= limit do
    tail = string.char(0x80 + code % 64) .. tail
    code = math.floor(code / 64)
    limit = lead == 0 and 0x20 or limit / 2
    lead = 0x100 - 2 * limit
  end
  return string.char(lead + code) .. tail
end

-- `at` is just after a backslash. Returns the character and the place after the escape.
local function decode_escape(text, at)
  local letter = sub(text, at, at)
  if letter ~= "u" then
    return UNESCAPES[letter] or fail("a bad escape", at), at + 1
  end
  local code = code_unit(text, at + 1)
  if TEXT_IS_UTF16 then
    return string.char(code), at + 5
  elseif code >= 0xD800 and code < 0xDC00 and sub(text, at + 5, at + 6) == "\\u" then
    return utf8_of(0x10000 + (code - 0xD800) * 0x400 + code_unit(text, at + 7) % 0x400), at + 11
  end
  return utf8_of(code), at + 5
end

-- `at` is just after the opening quote.
local function decode_string(text, at)
  local result = ""
  while true do
    local close = find(text, '"', at, true) or fail("an unfinished string", at)
    local run = sub(text, at, close - 1)
    local slash = find(run, "\\", 1, true)
    if not slash then
      return result .. run, close + 1
    end
    work.spend(80)
    local character, after = decode_escape(text, at + slash)
    result = result .. sub(run, 1, slash - 1) .. character
    at = after
  end
end

local function decode_number(text, start)
  local at = start
  while IN_NUMBER[byte(text, at) or 0] do
    at = at + 1
  end
  local last = byte(text, at - 1) or 0
  local number = at > start and last >= 48 and last <= 57 and tonumber(sub(text, start, at - 1))
  return number or fail("an unexpected character", start), at
end

local decode = nil ---@type function

-- `at` is just after the opening bracket, and `close` is the code of the closing one.
local function decode_table(text, at, close, depth)
  local is_object = close == 125
  local result, count = is_object and json.object({}) or {}, 0
  at = skip_space(text, at)
  if byte(text, at) == close then
    return result, at + 1
  elseif depth > MAX_DEPTH then
    fail("too deep a nesting", at)
  end
  while true do
    work.spend(is_object and 190 or 110)
    count = count + 1
    local key = count ---@type integer|string
    if is_object then
      at = skip_space(text, at)
      if byte(text, at) ~= 34 then
        fail("a missing key", at)
      end
      key, at = decode_string(text, at + 1)
      at = skip_space(text, at)
      if byte(text, at) ~= 58 then
        fail("a missing colon", at)
      end
      at = at + 1
    end
    local value, after = decode(text, at, depth + 1)
    if value == nil and not is_object then
      value = false
    end
    result[key] = value
    at = skip_space(text, after)
    local code = byte(text, at)
    if code == close then
      return result, at + 1
    elseif code ~= 44 then
      fail("a missing comma", at)
    end
    at = at + 1
  end
end

function decode(text, at, depth)
  at = skip_space(text, at)
  local code = byte(text, at)
  if code == 34 then
    return decode_string(text, at + 1)
  elseif code == 91 or code == 123 then
    return decode_table(text, at + 1, code + 2, depth)
  elseif code == 116 and sub(text, at, at + 3) == "true" then
    return true, at + 4
  elseif code == 102 and sub(text, at, at + 4) == "false" then
    return false, at + 5
  elseif code == 110 and sub(text, at, at + 3) == "null" then
    return nil, at + 4
  end
  return decode_number(text, at)
end

--- Raises an error that contains "not JSON" if the text is not.
---@param text string
---@return any
function json.decode(text)
  local value, after = decode(text, 1, 1)
  if skip_space(text, after) <= #text then
    fail("text after the end", after)
  end
  return value
end

return json
