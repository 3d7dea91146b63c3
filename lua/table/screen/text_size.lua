-- Estimates the room that a text needs in a panel, since TTS tells a script nothing of it. Sizes are in ems.
local strings = require("core.strings")
local work = require("core.work")

local text_size = {}

-- A wrapped line ends early, by half a word or so.
local NARROW, WIDE, WASTED = 0.52, 1, 2.5
local IS_UTF16, REMEMBERED = #"é" == 1, 60
local code_at = IS_UTF16 and rawget(string, "unicode") or string.byte
local widths, count = {}, 0

local function width_at(text, index)
  local code = code_at(text, index)
  local continues = IS_UTF16 and code >= 0xDC00 and code < 0xE000 or not IS_UTF16 and code >= 128 and code < 192
  return continues and 0 or code < 128 and NARROW or WIDE
end

local function width_of(line)
  if not widths[line] then
    work.spend(30 * #line)
    local width = 0
    for index = 1, #line do
      width = width + width_at(line, index)
    end
    widths, count = count < REMEMBERED and widths or {}, count % REMEMBERED + 1
    widths[line] = width
  end
  return widths[line]
end

--- How many lines it takes in a column of that width.
---@param text string
---@return integer
function text_size.lines(text, width)
  local lines = 0
  for _, line in ipairs(strings.split(text, "\n")) do
    lines = lines + math.max(math.ceil(width_of(line) / (width - WASTED)), 1)
  end
  return lines
end

--- As much of a line as fits.
---@param line string
---@return string
function text_size.shortened(line, width)
  if #line * WIDE <= width or width_of(line) <= width then
    return line
  end
  local index, left = 0, width - NARROW
  repeat
    index = index + 1
    left = left - width_at(line, index)
  until left < 0
  return line:sub(1, index - 1) .. "."
end

return text_size
