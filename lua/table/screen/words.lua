-- Puts a Text into one language.
local say = require("core.say")
local seating = require("table.game.seating")
local strings = require("core.strings")
local work = require("core.work")

local words = {}

-- TTS reads [ ] as BBCode, < > as rich text and { } as translation tags. These only look alike.
local LOOKALIKES = {
  { "[", "［" }, { "]", "］" }, { "<", "＜" }, { ">", "＞" }, { "{", "｛" }, { "}", "｝" }, { "&", "＆" },
  { "\\", "＼" }, { "\n", " " }, { "\r", " " },
}

--- Text from outside, such as a player's name, made safe for the chat and the UI.
---@param text string
---@return string
function words.plain(text)
  work.spend(500)
  for _, pair in ipairs(LOOKALIKES) do
    if strings.contains(text, pair[1]) then
      text = strings.replace(text, pair[1], pair[2])
    end
  end
  return text
end

--- Who is at a colour, or which computer level.
---@param app App
---@param player string
---@return Text
function words.player(app, player)
  if player == seating.NOBODY then
    return say("table.player.nobody")
  elseif seating.is_bot(player) then
    return say("table.player.level." .. player)
  end
  local person = seating.person(app.people, player)
  return person and person.name or say("table.player.absent", { colour = say("table.colour." .. player) })
end

---@param seats string[]
---@param short boolean? without their players
---@return Text
function words.seats(seats, short)
  local names = {}
  for index, seat in ipairs(seats) do
    names[index] = { seat = seat, short = short }
  end
  return { join = names }
end

local function seat_name(app, seat, short)
  local name, player = { languages = seating.definition(app.kit, seat).name }, app.seats[seat]
  if short or not player or (app.shared and not seating.is_bot(player)) then
    return name
  end
  return say("table.player.at-seat", { seat = name, player = words.player(app, player) })
end

--- Besides a Text, this takes `{ languages = { en = ... } }`.
---@param app App
---@param text Text|table
---@param language string
---@param short boolean? name seats without their players
---@return string
function words.spell(app, text, language, short)
  if type(text) ~= "table" then
    return tostring(text)
  end
  work.spend(120)
  if text.seat then
    return words.spell(app, seat_name(app, text.seat, short or text.short), language)
  elseif text.join then
    local parts = {}
    for index, part in ipairs(text.join) do
      parts[index] = words.spell(app, part, language, short)
    end
    return table.concat(parts, words.spell(app, text.with or say("table.comma"), language))
  end
  local entry = text.languages or app.kit.text[text.key] or error("the catalogue has no string " .. tostring(text.key))
  local sentence = entry[language] or entry[app.kit.game.languages[1]]
  if not text.values then
    return sentence
  end
  local values = {}
  for name, value in pairs(text.values) do
    work.spend(110)
    values[name] = words.spell(app, value, language, short)
  end
  return strings.fill(sentence, values)
end

--- For what all players read on the table: each language in which it differs.
---@param app App
---@param text Text
---@param separator string
---@return string
function words.spell_in_all(app, text, separator)
  local lines, seen = {}, {}
  for _, language in ipairs(app.kit.game.languages) do
    local line = words.spell(app, text, language, true)
    lines[#lines + 1] = not seen[line] and line or nil
    seen[line] = true
  end
  return table.concat(lines, separator)
end

---@param app App
---@param viewer string a colour, or `Admin` for the host's menu
---@return string
function words.language(app, viewer)
  return app.languages[viewer] or app.kit.game.languages[1]
end

return words
