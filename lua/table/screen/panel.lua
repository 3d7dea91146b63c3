-- A player's panels: the prompt with its buttons at the top, and the status and the secret at the side.
local say = require("core.say")
local seating = require("table.game.seating")
local tables = require("core.tables")
local undo_status = require("table.screen.undo_status")
local widgets = require("table.screen.widgets")
local words = require("table.screen.words")

local panel = {}

-- These follow templates/tts/ui.xml.j2.
local COLUMNS, ROWS = 4, 3
local HEIGHT = { frame = 12, headline = 28, prompt = 46, choices = 42, tools = 30, row = 18 }
local STATUS_ROWS = 12

panel.MORE = { menu = "table-more", label = say("table.button.more") }

local function waiting_prompt(app)
  for _, seat in ipairs(app.to_move) do
    local player = app.seats[seat]
    if not app.shared and not seating.is_bot(player) and not seating.person(app.people, player) then
      return say("table.prompt.absent")
    end
  end
  return app.last_line
end

---@return Text headline, Text? prompt
local function idle_heading(app, viewer)
  local title = { languages = app.kit.game.title }
  if app.free then
    return say("table.headline.free"), say("table.prompt.free")
  elseif app.trouble then
    return say("table.headline.trouble"), say("table.trouble." .. app.trouble)
  end
  local person, prompt = seating.person(app.people, viewer), say("table.prompt.wait")
  if person and (person.host or (person.admin and viewer ~= "Grey")) then
    prompt = say("table.prompt.start")
  elseif viewer == "Grey" then
    prompt = say("table.prompt.sit")
  end
  local other, language = widgets.next_language(widgets.of(app, viewer))
  local hint = other and words.spell(app, say("table.prompt.language"), language)
  return title, { join = { prompt, hint }, with = "\n" }
end

---@return Text headline, Text? prompt, Colour? tint
local function heading(app, viewer, turn)
  local request, several = app.request, #app.to_move > 1
  if not app.running then
    return idle_heading(app, viewer)
  elseif request then
    local asked = undo_status.must_answer(app, viewer)
    local prompt = asked and say("table.undo.agree") or undo_status.awaited(app)
    return say("table.undo.asks", { who = { seat = request.seat } }), prompt, widgets.ACCENT
  elseif app.story and app.story.long and not turn then
    return say("table.headline.watch"), app.story.caption or app.last_line, widgets.ACCENT
  elseif app.story and not turn then
    return { seat = app.story.seat }, app.story.caption or app.last_line, seating.tint(app.kit, app.story.seat)
  elseif app.ending then
    return app.ending.headline, app.ending.reason, widgets.ACCENT
  elseif turn then
    local values = { who = { seat = turn.seat }, others = words.seats(tables.without(app.to_move, turn.seat), true) }
    local headline = several and say("table.headline.together", values) or say("table.headline.yours", values)
    return headline, turn.prompt, seating.tint(app.kit, turn.seat)
  end
  local values = { who = words.seats(app.to_move, #app.to_move > 2) }
  local headline = several and say("table.headline.thinking", values) or say("table.headline.theirs", values)
  return headline, waiting_prompt(app), #app.to_move == 1 and seating.tint(app.kit, app.to_move[1]) or nil
end

--- Steps on pieces in a hand are buttons too: a mark on the table would show them to everyone.
local function menu_steps(app, turn)
  local steps = {}
  for _, step in ipairs(turn and turn.chosen.offered or {}) do
    local pose = step.piece and app.stage.arrangement and app.stage.arrangement.by_id[step.piece]
    if step.menu or (pose and pose.hand) then
      steps[#steps + 1] = step
    end
  end
  if #steps <= COLUMNS * ROWS then
    return steps
  end
  local size = COLUMNS * ROWS - 1
  local first = turn.page % math.ceil(#steps / size) * size + 1
  return tables.appended(tables.slice(steps, first, math.min(first + size - 1, #steps)), panel.MORE)
end

local function draw_choices(ui, turn)
  local steps = menu_steps(ui.app, turn)
  ui.app.menus[ui.viewer] = { seat = turn and turn.seat, steps = steps }
  for index = 1, COLUMNS * ROWS do
    local step = steps[index]
    local label = step and (step.label or step.menu or step.piece)
    widgets.button(ui, "choice_" .. index, label, step and step.colour or "#e9e2d0")
  end
  for row = 1, ROWS do
    widgets.show(ui, "choices_" .. row, #steps > (row - 1) * COLUMNS)
  end
  return math.ceil(#steps / COLUMNS)
end

local function draw_tools(ui, seats, turn)
  local app, viewer = ui.app, ui.viewer
  local seated = #seats > 0
  local asked = app.running and app.request and undo_status.must_answer(app, viewer)
  local withdraws = app.running and app.request and app.request.colour == viewer and not asked
  local step = seated and not app.request and (turn or not app.story) and undo_status.step_for(app, viewer)
  local undo_label = step and (step.finished and say("table.button.take-back") or say("table.button.undo"))
  local cancels = withdraws or (turn and #turn.chosen.picks > 0)
  local secret = seated and app.secrets[seats[1]]
  local peeking = app.peeks[app.shared and "shared" or viewer]
  widgets.button(ui, "agree", asked and say("table.button.agree") or nil, widgets.ACCENT)
  widgets.button(ui, "refuse", asked and say("table.button.refuse") or nil)
  widgets.button(ui, "cancel", cancels and say("table.button.cancel") or nil)
  widgets.button(ui, "undo", step and not step.revealed and undo_label or nil)
  widgets.button(ui, "skip", app.story and app.story.long and viewer ~= "Grey" and say("table.button.skip") or nil)
  widgets.button(ui, "switch", #seats > 1 and (#app.to_move > 1 or secret) and say("table.button.switch") or nil)
  local whose = seated and { seat = { languages = seating.definition(app.kit, seats[1]).name } }
  local peek = peeking and say("table.button.hide-secret") or say("table.button.secret", whose or nil)
  widgets.button(ui, "peek", secret and (secret.text or secret.image) and peek or nil)
  widgets.button(ui, "language", widgets.next_language(ui), widgets.LANGUAGE)
  return peeking and secret or nil
end

local function draw_status(ui)
  local app = ui.app
  local rows = app.running and (app.story and app.story.status or app.status) or {}
  local count, columns = math.min(#rows, STATUS_ROWS), 0
  for index = 1, count do
    columns = math.max(columns, #rows[index])
  end
  for column = 1, #app.kit.game.seats + 1 do
    local cells = {}
    for index = 1, column <= columns and count or 0 do
      cells[index] = words.spell(app, rows[index][column] or "", ui.language, true)
    end
    widgets.text(ui, "status_" .. column, cells[1] and table.concat(cells, "\n"))
  end
  widgets.show(ui, "status", count > 0, count * HEIGHT.row + HEIGHT.frame)
end

---@param app App
---@param viewer string a colour
function panel.draw(app, viewer)
  local ui, seats = widgets.of(app, viewer), app.running and seating.seats_of(app, viewer) or {}
  local turn = not app.request and seats[1] and app.turns[seats[1]] or nil
  local headline, prompt, tint = heading(app, viewer, turn)
  widgets.text(ui, "headline", headline, tint)
  widgets.text(ui, "prompt", prompt)
  local height = HEIGHT.frame + HEIGHT.headline + HEIGHT.tools + (prompt and HEIGHT.prompt or 0)
  widgets.show(ui, "top", true, height + draw_choices(ui, turn) * HEIGHT.choices)
  local secret = draw_tools(ui, seats, turn)
  widgets.text(ui, "secret_text", secret and secret.text)
  widgets.image(ui, "secret_image", secret and secret.image)
  widgets.show(ui, "secret", secret)
  draw_status(ui)
end

return panel
