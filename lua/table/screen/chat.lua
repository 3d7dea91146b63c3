-- The log, messages to one player, each in its reader's language, and notes in the notebook.
local colours = require("table.game.colours")
local tables = require("core.tables")

---@param cells Cells
---@param mod Mod
---@param tts Tts
---@param people People
---@param languages Languages
---@param translator Translator
return function(cells, mod, tts, people, languages, translator)
  ---@class Chat
  local chat = {}
  local last_line, set_last_line = cells.new(nil)

  ---@type fun(): Text? of the log
  chat.last_line = last_line

  --- Show a message to the players at one colour, and to nobody else.
  ---@param text Text
  ---@param quietly boolean? only in the chat, and not in the middle of the screen
  function chat.tell(colour, text, quietly)
    tts.players.tell(colour, translator.translate(text, languages.of(colour)), not quietly)
  end

  --- Add a line to the log, which is everyone's chat.
  ---@param text Text
  ---@param loud boolean? also show it in the middle of the screen
  function chat.log(text, loud)
    local lines, readers, differ = {}, {}, false
    for _, language in ipairs(mod.definition.languages) do
      lines[language] = translator.translate(text, language)
    end
    set_last_line({ languages = lines })
    for _, person in ipairs(people.all()) do
      if not tables.index_of(readers, person.colour) then
        readers[#readers + 1] = person.colour
        differ = differ or languages.of(person.colour) ~= languages.of(readers[1])
      end
    end
    if not differ then
      tts.players.tell(nil, lines[languages.of(readers[1] or colours.ADMIN)], loud)
      return
    end
    for _, colour in ipairs(readers) do
      tts.players.tell(colour, lines[languages.of(colour)], loud)
    end
  end

  ---@param title Text
  ---@param body string
  function chat.write_note(title, body)
    tts.ui.write_note(translator.in_all_languages(title, " / "), body)
  end

  return chat
end
