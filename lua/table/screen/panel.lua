-- A player's panels, from the top: the score sheet, the prompt with its buttons, the secret and a tip.
local colours = require("table.game.colours")
local say = require("core.say")
local work = require("core.work")

-- These follow templates/tts/ui.xml.j2.
local HEIGHT = { frame = 12, headline = 42, choices = 52, tools = 40 }
local PROMPT_LINES = 3 -- at least, so that the buttons seldom move

---@param ui Ui
---@param buttons { [1]: string, [2]: Text|false|nil, [3]: Colour? }[] each with its name, label and colour
---@return integer height
local function draw_row(ui, row, buttons)
  local is_used = false
  for _, button in ipairs(buttons) do
    work.spend(40)
    ui.button(button[1], button[2], button[3])
    is_used = is_used or button[2] and true or false
  end
  ui.show(row, is_used)
  return is_used and HEIGHT.tools or 0
end

---@param mod Mod
---@param mode Mode
---@param current CurrentGame
---@param people People
---@param shown_seat ShownSeat
---@param turns Turns
---@param playback Playback
---@param review Review
---@param guide Guide
---@param hints Hints
---@param flow Flow
---@param undo Undo
---@param heading Heading
---@param choice_buttons ChoiceButtons
---@param draw_score_sheet fun(ui: Ui)
---@return fun(ui: Ui) draw
return function(mod, mode, current, people, shown_seat, turns, playback, review, guide, hints, flow, undo, heading,
  choice_buttons, draw_score_sheet)
  local function skip_label()
    local votes, needed = flow.votes_to_skip()
    return votes > 0 and say("table.button.skip-votes", { votes = votes, needed = needed }) or say("table.button.skip")
  end

  ---@param ui Ui
  ---@param turn Turn?
  local function draw_moves(ui, seats, turn)
    local viewer, request, story = ui.viewer, undo.request(), playback.story()
    local asked, person = undo.must_answer(viewer), people.at(viewer)
    local step = seats[1] and not request and (turn or not story) and undo.step_for(viewer)
    local undo_label = step and step.finished and say("table.button.take-back") or say("table.button.undo")
    local cancels = (request and request.colour == viewer and not asked) or (turn and #turn.chosen.picks > 0)
    local switches = #seats > 1 and (#current.game().to_move > 1 or turns.secrets()[seats[1]])
    local is_idle, watches = mode.is("playing") and not (story or request), viewer == colours.SPECTATOR
    local steers, paused = story and story.long and not watches, flow.is_paused()
    local starts = is_idle and playback.ending() and not watches and (people.share_screen() or person and person.admin)
    return draw_row(ui, "moves", {
      { "agree", asked and say("table.button.agree"), colours.ACCENT },
      { "refuse", asked and say("table.button.refuse") },
      { "again", starts and say("table.button.again"), colours.ACCENT },
      { "cancel", cancels and say("table.button.cancel") },
      { "undo", step and not step.revealed and undo_label },
      { "pause", steers and not paused and say("table.button.pause") },
      { "resume", steers and paused and say("table.button.resume"), colours.ACCENT },
      { "skip", steers and skip_label() },
      { "switch", switches and say("table.button.switch") },
      { "review", mode.is("playing") and review.is_offered(viewer) and say("table.button.review") },
    })
  end

  ---@param ui Ui
  ---@param turn Turn?
  local function draw_helps(ui, seat, turn)
    local secret, guided = seat and turns.secrets()[seat], guide.is_on(ui.viewer)
    local open = secret and shown_seat.is_secret_open(ui.viewer) and secret or nil
    local label = secret and say("table.button.secret", { seat = { languages = mod.seat(seat).name } })
    local can_be_guided = mod.presenter.lessons and ui.viewer ~= colours.SPECTATOR and not mode.is_free_play()
    ui.text("secret_text", open and open.text)
    ui.image("secret_image", open and open.image)
    ui.show("secret", open)
    return draw_row(ui, "helps", {
      { "hint", turn and hints.is_offered(turn) and say("table.button.hint") },
      { "guide", can_be_guided and (guided and say("table.button.guide-on") or say("table.button.guide-off")) },
      { "peek", secret and (secret.text or secret.image) and (open and say("table.button.hide-secret") or label) },
      { "language", ui.in_next_language(say("table.language")), colours.LANGUAGE },
    })
  end

  ---@param ui Ui
  ---@param turn Turn?
  local function draw_tip(ui, seat, turn)
    local page = mode.is("playing") and review.page(ui.viewer) or nil
    local tip = page or (seat and guide.tip(ui.viewer, seat, turn and hints.text(turn)))
    local height = ui.paragraph("tip", tip, 1) + draw_row(ui, "pages", {
      { "earlier", page and say("table.button.earlier") },
      { "later", page and say("table.button.later") },
      { "shut", page and say("table.menu.close") },
    })
    ui.show("aside", tip, height + HEIGHT.frame)
  end

  return function(ui)
    local seats = mode.is("playing") and shown_seat.seats_of(ui.viewer) or {}
    local turn = not undo.request() and seats[1] and turns.all()[seats[1]] or nil
    local headline, prompt, tint = heading(ui, turn)
    ui.text("headline", headline, tint)
    local height = HEIGHT.frame + HEIGHT.headline + ui.paragraph("prompt", prompt, PROMPT_LINES)
    height = height + choice_buttons.draw(ui, turn) * HEIGHT.choices
    ui.show("top", true, height + draw_moves(ui, seats, turn) + draw_helps(ui, seats[1], turn))
    draw_tip(ui, seats[1], turn)
    draw_score_sheet(ui)
  end
end
