-- Puts a Text into one language.
local bot = require("core.bot")
local say = require("core.say")
local strings = require("core.strings")
local work = require("core.work")

---@param mod Mod
---@param people People
---@param seating Seating
return function(mod, people, seating)
  ---@class Translator
  local translator = {}

  --- Who is at a colour, or which computer level.
  ---@return Text
  function translator.player_name(player)
    if bot.is_level(player) then
      return say("table.player.level." .. player)
    end
    local person = people.at(player)
    return person and person.name or say("table.player.absent", { colour = say("table.colour." .. player) })
  end

  local function seat_name(seat, short)
    work.spend(150)
    local name, player = { languages = mod.seat(seat).name }, not short and seating.players()[seat]
    if not player or (people.share_screen() and not bot.is_level(player)) then
      return name
    end
    return say("table.player.at-seat", { seat = name, player = translator.player_name(player) })
  end

  --- A spreadsheet's cell stays text, wherever in the string the presenter has put it.
  ---@param text string
  local function without_cells_tags(text)
    if mod.definition.tagged_cells and string.find(text, "[%[{<]") then
      for _, cell in ipairs(mod.definition.tagged_cells) do
        work.spend(15)
        text = strings.contains(text, cell[1]) and strings.replace(text, cell[1], cell[2]) or text
      end
    end
    return text
  end

  ---@param text Text
  ---@param language string
  ---@param short boolean? name seats without their players
  ---@return string
  function translator.translate(text, language, short)
    if type(text) ~= "table" then
      return without_cells_tags(tostring(text))
    end
    work.spend(120)
    if text.seat then
      return translator.translate(seat_name(text.seat, short or text.short), language)
    elseif text.join then
      local parts = {}
      for index, part in ipairs(text.join) do
        parts[index] = translator.translate(part, language, short)
      end
      return table.concat(parts, translator.translate(text.with or say("table.comma"), language))
    end
    local entry = text.languages or mod.text[text.key] or error("the catalogue has no string " .. tostring(text.key))
    local sentence = entry[language] or entry[mod.definition.languages[1]]
    if not text.values then
      return sentence
    end
    local values = {}
    for name, value in pairs(text.values) do
      work.spend(110)
      values[name] = translator.translate(value, language, short)
    end
    return strings.fill(sentence, values)
  end

  --- For what all players read at once: each language in which it differs.
  ---@param text Text
  function translator.in_all_languages(text, separator)
    local lines, seen = nil, {}
    for _, language in ipairs(mod.definition.languages) do
      local line = translator.translate(text, language, true)
      if not seen[line] then
        lines, seen[line] = lines and lines .. separator .. line or line, true
      end
    end
    return lines or ""
  end

  return translator
end
