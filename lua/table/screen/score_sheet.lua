-- The presenter's status, as a column of text for each of its columns.
local text_size = require("table.screen.text_size")

-- These follow templates/tts/ui.xml.j2.
local ROW, FRAME, FONT, NARROWEST_SHEET, NARROWEST_COLUMN = 20, 14, 17, 350, 66
local MOST_ROWS = 12

---@param mod Mod
---@param mode Mode
---@param translator Translator
---@param playback Playback
---@return fun(ui: Ui) draw
return function(mod, mode, translator, playback)
  local seats = #mod.definition.seats

  return function(ui)
    local rows = mode.is("playing") and playback.status() or {}
    local count, columns = math.min(#rows, MOST_ROWS), 0
    for index = 1, count do
      columns = math.max(columns, #rows[index])
    end
    local ems = math.max(NARROWEST_SHEET, NARROWEST_COLUMN * seats) / math.max(columns - 1, 1) / FONT
    for column = 1, seats + 1 do
      local lines = {}
      for index = 1, column <= columns and count or 0 do
        local cell = translator.translate(rows[index][column] or "", ui.language, true)
        lines[index] = column > 1 and text_size.shortened(cell, ems) or cell
      end
      ui.text("status_" .. column, lines[1] and table.concat(lines, "\n"))
    end
    ui.show("status", count > 0, count * ROW + FRAME)
  end
end
