-- A player's panels: the prompt with its buttons at the top, and the score sheet and the secret at the side.
local colours = require("table.game.colours")
local say = require("core.say")

-- These follow templates/tts/ui.xml.j2.
local HEIGHT = { frame = 12, headline = 28, prompt = 46, choices = 42, tools = 30, row = 18 }
local STATUS_ROWS = 12

---@param mod Mod
---@param mode Mode
---@param current CurrentGame
---@param shown_seat ShownSeat
---@param turns Turns
---@param translator Translator
---@param playback Playback
---@param undo Undo
---@param heading Heading
---@param choice_buttons ChoiceButtons
---@return fun(ui: Ui) draw
return function(mod, mode, current, shown_seat, turns, translator, playback, undo, heading, choice_buttons)
  ---@param ui Ui
  ---@param turn Turn?
  local function draw_tools(ui, seats, turn)
    local viewer, request, story = ui.viewer, undo.request(), playback.story()
    local asked = undo.must_answer(viewer)
    local step = seats[1] and not request and (turn or not story) and undo.step_for(viewer)
    local cancels = (request and request.colour == viewer and not asked) or (turn and #turn.chosen.picks > 0)
    local switches = #seats > 1 and (#current.game().to_move > 1 or turns.secrets()[seats[1]])
    ui.button("agree", asked and say("table.button.agree"), colours.ACCENT)
    ui.button("refuse", asked and say("table.button.refuse"))
    ui.button("cancel", cancels and say("table.button.cancel"))
    local undo_label = step and step.finished and say("table.button.take-back") or say("table.button.undo")
    ui.button("undo", step and not step.revealed and undo_label)
    ui.button("skip", story and story.long and viewer ~= colours.SPECTATOR and say("table.button.skip"))
    ui.button("switch", switches and say("table.button.switch"))
    ui.language_button()
  end

  ---@param ui Ui
  local function draw_secret(ui, seat)
    local secret = seat and turns.secrets()[seat]
    local open = secret and shown_seat.is_secret_open(ui.viewer) and secret or nil
    local label = secret and say("table.button.secret", { seat = { languages = mod.seat(seat).name } })
    ui.button("peek", secret and (secret.text or secret.image) and (open and say("table.button.hide-secret") or label))
    ui.text("secret_text", open and open.text)
    ui.image("secret_image", open and open.image)
    ui.show("secret", open)
  end

  ---@param ui Ui
  local function draw_status(ui)
    local rows = mode.is("playing") and playback.status() or {}
    local count, columns = math.min(#rows, STATUS_ROWS), 0
    for index = 1, count do
      columns = math.max(columns, #rows[index])
    end
    for column = 1, #mod.definition.seats + 1 do
      local lines = {}
      for index = 1, column <= columns and count or 0 do
        lines[index] = translator.translate(rows[index][column] or "", ui.language, true)
      end
      ui.text("status_" .. column, lines[1] and table.concat(lines, "\n"))
    end
    ui.show("status", count > 0, count * HEIGHT.row + HEIGHT.frame)
  end

  return function(ui)
    local seats = mode.is("playing") and shown_seat.seats_of(ui.viewer) or {}
    local turn = not undo.request() and seats[1] and turns.all()[seats[1]] or nil
    local headline, prompt, tint = heading(ui, turn)
    ui.text("headline", headline, tint)
    ui.text("prompt", prompt)
    local height = HEIGHT.frame + HEIGHT.headline + HEIGHT.tools + (prompt and HEIGHT.prompt or 0)
    ui.show("top", true, height + choice_buttons.draw(ui, turn) * HEIGHT.choices)
    draw_tools(ui, seats, turn)
    draw_secret(ui, seats[1])
    draw_status(ui)
  end
end
