-- Matches compiled patterns, counting steps as MoonSharp does. Being Lua, it can also be interrupted.
local guard = require("guard")
local utf16 = require("utf16")
local MAX_STEPS = require("pattern_compiler").MAX_STEPS

local byte, fail, slice = string.byte, guard.fail, utf16.slice

local matcher = {}

local UNFINISHED, POSITION = -1, -2

-- The match in progress. No script code runs during one.
local items, text, codes, length = nil, nil, nil, nil
local steps, level, firsts, sizes = 0, 0, {}, {}

local function code_at(at)
  return codes and codes[at] or byte(text, at)
end

local function accepts(set, at)
  return at <= length and set[codes and codes[at] % 256 or byte(text, at)]
end

local function balanced_end(item, at)
  if at > length or code_at(at) ~= item.opening then
    return nil
  end
  local depth = 1
  for index = at + 1, length do
    local code = code_at(index)
    depth = depth + (code == item.closing and -1 or code == item.opening and 1 or 0)
    if depth == 0 then
      return index + 1
    end
  end
  return nil
end

local function repetition_end(capture, at)
  if capture < 1 or capture > level or sizes[capture] == UNFINISHED then
    fail("invalid capture index %" .. capture)
  end
  local size, first = sizes[capture], firsts[capture]
  local fits = size >= 0 and at + size - 1 <= length
  return fits and slice(text, at, at + size - 1) == slice(text, first, first + size - 1) and at + size or nil
end

local function innermost_open()
  for capture = level, 1, -1 do
    if sizes[capture] == UNFINISHED then
      return capture
    end
  end
  return fail("invalid pattern capture")
end

--- The position after a match of the items from `index` on at `at`, or nil.
local function step(at, index)
  steps = steps + 1
  if steps > MAX_STEPS then
    fail("pattern too complex")
  end
  while at do
    local item = items[index]
    if not item then
      return at
    end
    local kind, set = item.kind, item.set
    index = index + 1
    if kind == "one" then
      at = accepts(set, at) and at + 1 or nil
    elseif kind == "*" or kind == "+" then
      local last = at
      while accepts(set, last) do
        last = last + 1
      end
      for try = last, kind == "+" and at + 1 or at, -1 do
        local after = step(try, index)
        if after then
          return after
        end
      end
      return nil
    elseif kind == "-" then
      local after = step(at, index)
      while not after and accepts(set, at) do
        at = at + 1
        after = step(at, index)
      end
      return after
    elseif kind == "?" then
      local after = accepts(set, at) and step(at + 1, index)
      if after then
        return after
      end
    elseif kind == "open" or kind == "position" then
      if level >= 32 then
        fail("too many captures")
      end
      level = level + 1
      firsts[level], sizes[level] = at, kind == "open" and UNFINISHED or POSITION
      local after = step(at, index)
      level = after and level or level - 1
      return after
    elseif kind == "close" then
      local capture = innermost_open()
      sizes[capture] = at - firsts[capture]
      local after = step(at, index)
      sizes[capture] = after and sizes[capture] or UNFINISHED
      return after
    elseif kind == "end" then
      return at == length + 1 and at or nil
    elseif kind == "balance" then
      at = balanced_end(item, at)
    elseif kind == "again" then
      at = repetition_end(item.capture, at)
    elseif kind == "frontier" then
      guard.crash("a %f pattern, in the versions since 2025")
    else
      fail(item.message)
    end
  end
  return nil
end

local function captures_from(capture, is_lenient)
  if capture > level then
    return
  end
  local first, size = firsts[capture], sizes[capture]
  if size == UNFINISHED then
    return not is_lenient and fail("unfinished capture"), captures_from(capture + 1, is_lenient)
  end
  return size == POSITION and first or slice(text, first, first + size - 1), captures_from(capture + 1, is_lenient)
end

--- As `string.find`: the first and last unit of the first match at or after `from`, then its captures.
---@param subject string
---@param pattern Pattern
---@param from integer
---@param is_lenient boolean? gives false for an unfinished capture, which gsub may never use
function matcher.find(subject, pattern, from, is_lenient)
  items, text, length = pattern, subject, utf16.length(subject)
  codes = length ~= #subject and utf16.layout(subject).codes
  for first = from, pattern.anchored and from or length + 1 do
    steps, level = 0, 0
    local after = step(first, 1)
    if after then
      return first, after - 1, captures_from(1, is_lenient)
    end
  end
  return nil
end

return matcher
