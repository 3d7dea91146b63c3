-- Fragments as a string of letters in alphabetical order. Every content of a hex has lookup tables,
-- because making a string is slow in TTS.
local board = require("games.vivid-memories.board")

local fragments = {}

local COLOURS = board.COLOURS

--- `WITH[contents][colour]` has one more fragment; nil if the hex is full.
fragments.WITH = {} ---@type table<string, table<string, string>>
--- `WITHOUT[contents][colour]` has one fewer; nil if there is none of that colour.
fragments.WITHOUT = { [""] = {} } ---@type table<string, table<string, string>>
--- The colours that are present, each once.
fragments.DISTINCT = { [""] = {} } ---@type table<string, string[]>

local function tabulate(contents, lowest)
  fragments.WITH[contents] = {}
  if #contents == board.CAPACITY then
    return
  end
  for index = lowest, #COLOURS do
    local longer, without, distinct = contents .. COLOURS[index], {}, {}
    for place = 1, #longer do
      local colour = string.sub(longer, place, place)
      if not without[colour] then
        local rest = string.sub(longer, 1, place - 1) .. string.sub(longer, place + 1)
        without[colour] = rest
        distinct[#distinct + 1] = colour
      end
    end
    fragments.WITHOUT[longer], fragments.DISTINCT[longer] = without, distinct
    tabulate(longer, index)
  end
end

tabulate("", 1)
for contents, without in pairs(fragments.WITHOUT) do
  for colour, rest in pairs(without) do
    fragments.WITH[rest][colour] = contents
  end
end

---@param letters string of any length
---@param colour string
---@return integer
function fragments.count(letters, colour)
  local count, at = 0, string.find(letters, colour, 1, true)
  while at do
    count = count + 1
    at = string.find(letters, colour, at + 1, true)
  end
  return count
end

--- The colours among `letters`, in alphabetical order. Other characters are dropped.
---@param letters string
---@return string
function fragments.sorted(letters)
  if fragments.DISTINCT[letters] then
    return letters
  end
  local sorted = ""
  for index = 1, #COLOURS do
    sorted = sorted .. string.rep(COLOURS[index], fragments.count(letters, COLOURS[index]))
  end
  return sorted
end

return fragments
