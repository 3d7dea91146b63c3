-- Keeps the host's menu and everyone's panel up to date.
local colours = require("table.game.colours")
local tables = require("core.tables")
local work = require("core.work")

---@param cells Cells
---@param mod Mod
---@param people People
---@param widgets Widgets
---@param menu HostMenu
---@param draw_panel fun(ui: Ui)
---@param dialogs Dialogs
return function(cells, mod, people, widgets, menu, draw_panel, dialogs)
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
    dialogs.follow_screens()
  end

  return cells.watch(draw)
end
