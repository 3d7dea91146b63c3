-- Text helpers that use no patterns and no `<`: MoonSharp's patterns misread Chinese and long text,
-- and its comparison depends on the player's culture.
local strings = {}

local byte, find, sub = string.byte, string.find, string.sub

-- By character, not by code: in some versions of MoonSharp the `byte` of 上 is that of a line feed.
local SPACES = { [""] = true, [" "] = true, ["\t"] = true, ["\n"] = true, ["\r"] = true }
local LOWER_CASE, DIGITS = {}, {}
for code = 65, 90 do
  LOWER_CASE[string.char(code)] = string.char(code + 32)
end
for digit = 0, 9 do
  DIGITS[tostring(digit)] = digit
end

---@param text string
---@param separator string not empty
---@return string[]
function strings.split(text, separator)
  local parts, count, start = {}, 1, 1
  local first, last = find(text, separator, 1, true)
  while first do
    parts[count] = sub(text, start, first - 1)
    count = count + 1
    start = last + 1
    first, last = find(text, separator, start, true)
  end
  parts[count] = sub(text, start)
  return parts
end

---@param text string
---@param old string not empty
---@param new string
---@return string
function strings.replace(text, old, new)
  return table.concat(strings.split(text, old), new)
end

---@param text string
---@param part string not empty
---@return boolean
function strings.contains(text, part)
  return find(text, part, 1, true) ~= nil
end

---@param text string
---@param prefix string
---@return boolean
function strings.starts_with(text, prefix)
  return sub(text, 1, #prefix) == prefix
end

--- Byte order, for ASCII ids.
---@param a string
---@param b string
---@return boolean
function strings.less(a, b)
  for index = 1, math.min(#a, #b) do
    local x, y = byte(a, index), byte(b, index)
    if x ~= y then
      return x < y
    end
  end
  return #a < #b
end

--- Its first text; then for each `{`, the name that it opens or false, and the text after that.
local function parts_of(template)
  local pieces = strings.split(template, "{")
  local parts = { pieces[1] } ---@type any[]
  for index = 2, #pieces do
    local piece = pieces[index]
    local close = find(piece, "}", 1, true)
    parts[2 * index - 2] = close and sub(piece, 1, close - 1) or false
    parts[2 * index - 1] = close and sub(piece, close + 1) or "{" .. piece
  end
  return parts
end

-- A catalogue's sentences are filled again at every turn.
local known_parts, room = {}, 2000

--- Replace each `{name}` by its value. Values are not searched again, and unknown names stay.
---@param template string
---@param values table<string, string|number>?
---@return string
function strings.fill(template, values)
  local parts = known_parts[template]
  if not parts then
    parts = parts_of(template)
    if room > 0 then
      known_parts[template], room = parts, room - 1
    end
  end
  local text = parts[1]
  for index = 2, #parts, 2 do
    local name = parts[index]
    local value = name and values and values[name]
    text = text .. (value and tostring(value) or name and "{" .. name .. "}" or "") .. parts[index + 1]
  end
  return text
end

--- The words of a typed command, in lower case. Only A to Z are folded, whatever the culture.
---@param text string
---@return string[]
function strings.words(text)
  local words, count, word = {}, 0, ""
  for index = 1, #text + 1 do
    local character = sub(text, index, index)
    if not SPACES[character] then
      word = word .. (LOWER_CASE[character] or character)
    elseif word ~= "" then
      count = count + 1
      words[count] = word
      word = ""
    end
  end
  return words
end

--- The value of up to 13 decimal digits. MoonSharp's tonumber also accepts "1,5" and "(5)".
---@param text string
---@return integer?
function strings.to_integer(text)
  if #text == 0 or #text > 13 then
    return nil
  end
  local value = 0
  for index = 1, #text do
    local digit = DIGITS[sub(text, index, index)]
    if not digit then
      return nil
    end
    value = value * 10 + digit
  end
  return value
end

return strings
