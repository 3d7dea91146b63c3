-- The log, and messages to one player, each in its reader's language.
local tables = require("core.tables")
local words = require("table.screen.words")

local chat = {}

--- Show a message to the players at one colour, and to nobody else.
---@param app App
---@param colour string
---@param text Text
function chat.tell(app, colour, text)
  app.host.tell(colour, words.spell(app, text, words.language(app, colour)), true)
end

--- Add a line to the log, which is everyone's chat.
---@param app App
---@param text Text
---@param loud boolean? also show it in the middle of the screen
function chat.log(app, text, loud)
  local lines, colours, differ = {}, {}, false
  for _, language in ipairs(app.kit.game.languages) do
    lines[language] = words.spell(app, text, language)
  end
  app.last_line, app.stale_panels = { languages = lines }, true
  for _, person in ipairs(app.people) do
    if not tables.index_of(colours, person.colour) then
      colours[#colours + 1] = person.colour
      differ = differ or words.language(app, person.colour) ~= words.language(app, colours[1])
    end
  end
  if not differ then
    app.host.tell(nil, lines[words.language(app, colours[1] or "Admin")], loud)
    return
  end
  for _, colour in ipairs(colours) do
    app.host.tell(colour, lines[words.language(app, colour)], loud)
  end
end

return chat
