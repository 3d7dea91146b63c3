-- Turns a pattern into a list of items. MoonSharp compares only the low byte of each character.
local utf16 = require("utf16")

local compiler = {}

--- MoonSharp before June 2025 gives up after this many steps from one starting position.
compiler.MAX_STEPS = 200

local function set_of(ranges)
  local set = {}
  for first, last in string.gmatch(ranges, "(%d+)%-?(%d*)") do
    for code = tonumber(first), tonumber(last) or tonumber(first) do
      set[code] = true
    end
  end
  return set
end

local function complement(set)
  local others = {}
  for code = 0, 255 do
    others[code] = not set[code] or nil
  end
  return others
end

-- .NET's classes of the first 256 characters.
local LOWER, UPPER = "97-122 170 181 186 223-246 248-255 ", "65-90 192-214 216-222 "
local CLASSES = {}
for letter, ranges in pairs({
  a = LOWER .. UPPER,
  c = "0-31 127-159",
  d = "48-57",
  g = "33-126 161-255",
  l = LOWER,
  p = "33-35 37-42 44-47 58-59 63-64 91-93 95 123 125 161 171 173 183 187 191",
  s = "9-13 32",
  u = UPPER,
  w = LOWER .. UPPER .. "48-57",
  x = "48-57 65-70 97-102",
  z = "0",
}) do
  local set = set_of(ranges)
  CLASSES[string.byte(letter)], CLASSES[string.byte(letter) - 32] = set, complement(set)
end
local ANY = complement({})

local PERCENT, OPEN_SET, CLOSE_SET, CARET, DASH, OPEN, CLOSE, DOLLAR, DOT = string.byte("%[]^-()$.", 1, -1)
local LETTER_B, LETTER_F, ZERO, NINE = string.byte("bf09", 1, -1)
local QUANTIFIERS = { [42] = "*", [43] = "+", [45] = "-", [63] = "?" }

--- The set `[...]` that opens at `at`, and the position after it.
local function read_set(codes, at)
  local first = codes[at + 1] == CARET and at + 2 or at + 1
  local close = first
  repeat
    if not codes[close] then
      return nil
    end
    close = close + (codes[close] == PERCENT and codes[close + 1] and 2 or 1)
  until codes[close] == CLOSE_SET
  local set, index = {}, first
  while index < close do
    if codes[index] == PERCENT then
      for code in pairs(CLASSES[codes[index + 1]] or { [codes[index + 1]] = true }) do
        set[code] = true
      end
      index = index + 2
    elseif codes[index + 1] == DASH and index + 2 < close then
      for code = codes[index] % 256, codes[index + 2] % 256 do
        set[code] = true
      end
      index = index + 3
    else
      set[codes[index] % 256], index = true, index + 1
    end
  end
  return first == at + 2 and complement(set) or set, close + 1
end

-- A mistake is an item too, because it is reported only if the match gets that far.
local function mistake(message)
  return { kind = "mistake", message = message }, math.huge
end

local function read_character(codes, at)
  local code, set, after = codes[at], ANY, at + 1
  if code == PERCENT then
    if not codes[after] then
      return mistake("malformed pattern (ends with '%')")
    end
    set, after = CLASSES[codes[after]] or { [codes[after]] = true }, after + 1
  elseif code == OPEN_SET then
    set, after = read_set(codes, at)
    if not set then
      return mistake("malformed pattern (missing ']')")
    end
  elseif code ~= DOT then
    set = { [code % 256] = true }
  end
  local quantifier = QUANTIFIERS[codes[after]]
  return { kind = quantifier or "one", set = set }, quantifier and after + 1 or after
end

local function read_item(codes, at)
  local code, following = codes[at], codes[at + 1]
  if code == OPEN then
    return { kind = following == CLOSE and "position" or "open" }, at + (following == CLOSE and 2 or 1)
  elseif code == CLOSE then
    return { kind = "close" }, at + 1
  elseif code == DOLLAR and not following then
    return { kind = "end" }, at + 1
  elseif code == PERCENT and following == LETTER_B then
    if not codes[at + 3] then
      return mistake("unbalanced pattern")
    end
    return { kind = "balance", opening = codes[at + 2], closing = codes[at + 3] }, at + 4
  elseif code == PERCENT and following == LETTER_F then
    return { kind = "frontier" }, math.huge
  elseif code == PERCENT and following and following >= ZERO and following <= NINE then
    return { kind = "again", capture = following - ZERO }, at + 2
  end
  return read_character(codes, at)
end

--- At most how many steps a match from one position takes on `length` characters.
local function worst_steps(items, length)
  local steps, can_fail = 0, false
  for index = #items, 1, -1 do
    local kind = items[index].kind
    if kind == "open" or kind == "close" or kind == "position" then
      steps = steps + 1
    elseif kind == "?" then
      steps = 1 + (can_fail and 2 or 1) * steps
    elseif kind == "*" or kind == "+" or kind == "-" then
      steps, can_fail = (can_fail and length + 1 or 1) * (steps + 1), can_fail or kind == "+"
    else
      can_fail = true
    end
  end
  return steps + 1
end

local ALIKE = { one = 0, ["*"] = 0, ["+"] = 0, ["-"] = 0, ["?"] = 0, ["end"] = 0, position = 0, open = 1, close = -1 }

--- Up to what length of ASCII text Lua's own matcher gives the same answer, and gives it quickly.
local function native_length(pattern, items)
  if #pattern > 100 or string.find(pattern, "[^\1-\127]") or string.find(pattern, "%%[pP]") then
    return -1
  end
  local depth, captures = 0, 0
  for _, item in ipairs(items) do
    depth = depth + (ALIKE[item.kind] or -math.huge)
    captures = captures + ((item.kind == "open" or item.kind == "position") and 1 or 0)
    if depth < 0 or captures > 9 then
      return -1
    end
  end
  local length = depth == 0 and 2048 or -1
  while length >= 0 and worst_steps(items, length) >= compiler.MAX_STEPS do
    length = math.floor(length * 0.8 - 1)
  end
  return length
end

---@class Pattern
---@field anchored boolean
---@field native_length integer
---@field [integer] table the items

local function cached(anchors)
  local cache, room = {}, 0
  ---@param pattern string
  ---@return Pattern
  return function(pattern)
    local items = cache[pattern]
    if not items then
      local codes = utf16.layout(pattern).codes
      items = { anchored = anchors and codes[1] == CARET }
      local at = items.anchored and 2 or 1
      while codes[at] do
        items[#items + 1], at = read_item(codes, at)
      end
      items.native_length = native_length(pattern, items)
      if room <= 0 then
        cache, room = {}, 5000
      end
      cache[pattern], room = items, room - #items - 1
    end
    return items
  end
end

compiler.compile = cached(true)
compiler.compile_for_gmatch = cached(false) -- there `^` is an ordinary character

return compiler
