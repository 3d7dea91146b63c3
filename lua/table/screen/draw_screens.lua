-- Keeps the host's menu and everyone's panel up to date.
local colours = require("table.game.colours")
local tables = require("core.tables")
local work = require("core.work")

-- An image of the UI that never loads must not leave the players without their panels.
local PATIENCE = 5

---@param cells Cells
---@param mod Mod
---@param tts_ui TtsUi
---@param people People
---@param widgets Widgets
---@param menu HostMenu
---@param draw_panel fun(ui: Ui)
---@param now fun(): number
return function(cells, mod, tts_ui, people, widgets, menu, draw_panel, now)
  local was_there = {}

  local function draw()
    menu.draw(widgets.of(colours.ADMIN)) -- first, so that the host has a way on whatever else fails
    for _, viewer in ipairs(tables.without(mod.viewers, colours.ADMIN)) do
      local there = people.at(viewer) ~= nil or (people.share_screen() and not colours.has_no_seat(viewer))
      -- A panel is drawn once more after its player has left, so that nothing private stays in it.
      if there or was_there[viewer] then
        work.spend(1200)
        was_there[viewer] = there
        draw_panel(widgets.of(viewer))
      end
    end
  end

  return cells.watch(draw, function()
    return now() > PATIENCE or tts_ui.is_ready()
  end)
end
