-- The XML UI and the notebook in TTS.
local colours = require("table.game.colours")

---@class RealUi: TtsUi
local ui = {}

function ui.is_ready()
  return not UI.loading
end

function ui.set(id, attributes)
  UI.setAttributes(id, attributes)
end

function ui.write_note(title, body)
  local note = { title = title, body = body, color = colours.SPECTATOR }
  for _, tab in ipairs(Notes.getNotebookTabs()) do
    if tab.title == title then
      note.index = tab.index
      Notes.editNotebookTab(note)
      return
    end
  end
  Notes.addNotebookTab(note)
end

return ui
