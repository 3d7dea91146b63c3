-- Makes Texts that need nothing from the table.
local strings = require("core.strings")
local work = require("core.work")

local texts = {}

-- TTS reads [ ] as BBCode, < > as rich text and { } as translation tags. These only look alike.
local LOOKALIKES = {
  { "[", "［" }, { "]", "］" }, { "<", "＜" }, { ">", "＞" }, { "{", "｛" }, { "}", "｝" }, { "&", "＆" },
  { "\\", "＼" }, { "\n", " " }, { "\r", " " },
}

--- Text from outside, such as a player's name, made safe for the chat and the UI.
---@param text string
---@return string
function texts.escape(text)
  work.spend(500)
  for _, pair in ipairs(LOOKALIKES) do
    if strings.contains(text, pair[1]) then
      text = strings.replace(text, pair[1], pair[2])
    end
  end
  return text
end

---@param seats string[]
---@param short boolean? without their players
---@return Text
function texts.seats(seats, short)
  local names = {}
  for index, seat in ipairs(seats) do
    names[index] = { seat = seat, short = short }
  end
  return { join = names }
end

return texts
