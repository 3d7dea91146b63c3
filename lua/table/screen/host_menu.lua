-- Draws the host's menu, and knows whether it is open and what it is asking.
local colours = require("table.game.colours")
local say = require("core.say")

-- These follow templates/tts/ui.xml.j2.
local HEIGHT = { fixed = 304, row = 44, notice = 96 }

---@param cells Cells
---@param mod Mod
---@param mode Mode
---@param current CurrentGame
---@param people People
---@param seating Seating
---@param form SetupForm
---@param translator Translator
return function(cells, mod, mode, current, people, seating, form, translator)
  ---@class HostMenu
  local menu = {}
  local is_open, set_open = cells.new(false)
  local question, set_question = cells.new(nil)
  local definition = mod.definition

  menu.is_open = is_open
  ---@type fun(): string? the command that waits for Yes
  menu.question = question

  ---@param command string?
  function menu.ask(command)
    set_question(command)
  end

  function menu.show(open)
    set_open(open)
    if not open and current.game_if_any() then -- it opens on what is in force
      form.forget_options()
    end
    set_question(nil)
  end

  local function player_label(player)
    local name = player and translator.player_name(player) or say("table.player.nobody")
    if colours.TINTS[player or ""] and people.share_screen() and not people.at(player) then
      return say("table.player.shared")
    elseif player ~= colours.SPECTATOR and people.at(player) then
      return say("table.player.at-seat", { seat = name, player = say("table.colour." .. player) })
    end
    return name
  end

  ---@param ui Ui
  local function draw_form(ui)
    local players, changed, game = form.players(), false, current.game_if_any()
    for number, seat in ipairs(definition.seats) do
      ui.text("seatname_" .. number, { languages = seat.name }, mod.tint(seat.id))
      ui.button("seat_" .. number, player_label(players[seat.id]))
      local playing = seating.players()[seat.id]
      changed = changed or (playing ~= nil and playing ~= players[seat.id])
    end
    for number, option in ipairs(definition.options) do
      ui.text("optionname_" .. number, { languages = option.label })
      ui.button("option_" .. number, { languages = form.choice(number).label })
    end
    ui.text("seedname", say("table.menu.seed"))
    ui.text("sharedname", say("table.menu.shared"))
    ui.button("shared", people.share_screen() and say("table.menu.shared-on") or say("table.menu.shared-off"))
    ui.button("start", game and say("table.menu.new-game") or say("table.menu.start"), colours.ACCENT)
    ui.button("handover", changed and say("table.menu.hand-over"), colours.ACCENT)
    ui.button("retry", mode.is("stopped") and say("table.menu.retry"))
    ui.button("free", mode.is_free_play() and say("table.menu.enforce") or say("table.menu.free"))
    ui.button("record", game and say("table.menu.record"))
    ui.button("selftest", say("table.menu.self-test"))
    ui.button("language", ui.in_next_language(say("table.language")), colours.LANGUAGE)
    ui.button("close", say("table.menu.close"))
  end

  ---@param ui Ui
  function menu.draw(ui)
    local asked, notice = is_open() and question(), mode.trouble() and say("table.trouble." .. mode.trouble())
    local rows = #definition.seats + #definition.options
    ui.button("open", not is_open() and say("table.button.menu"))
    ui.show("form", is_open() and not asked, HEIGHT.fixed + HEIGHT.row * rows + (notice and HEIGHT.notice or 0))
    ui.show("dialog", asked)
    if asked then
      ui.text("question", say("table.question." .. asked))
      ui.button("yes", say("table.button.yes"), colours.ACCENT)
      ui.button("no", say("table.button.no"))
    elseif is_open() then
      ui.text("title", { languages = definition.title })
      ui.text("notice", notice, colours.ACCENT)
      draw_form(ui)
    end
  end

  mode.on_change(function(transition)
    if transition ~= "unlock" then
      menu.show(not (mode.is("playing") or mode.is_free_play()))
    end
  end)

  return menu
end
