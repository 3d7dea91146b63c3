-- What the buttons of the host's menu do.
local chat = require("table.screen.chat")
local flow = require("table.play.flow")
local free = require("table.play.free")
local json = require("core.json")
local menu = require("table.screen.menu")
local say = require("core.say")
local seating = require("table.game.seating")
local session = require("table.game.session")
local shorthand = require("table.game.shorthand")
local stage = require("table.scene.stage")
local strings = require("core.strings")
local ushering = require("table.play.ushering")
local words = require("table.screen.words")

local hosting = {}

local SEEDS = 2 ^ 32

local function note(app, title, body)
  app.host.write_note(words.spell_in_all(app, title, " / "), body)
end

local function enforce(app, game)
  if app.free and game then
    free.remove_bags(app)
  end
  app.free, app.unlocking, app.trouble, app.running = false, false, nil, game ~= nil
  app.menu.open, app.unsaved = game == nil, true
  if game then
    app.game = game
    stage.survey(app.stage)
    flow.restart(app, game)
  end
end

--- The menu's seats and seed, or why a game cannot start with them.
local function read_form(app)
  local chosen, seats, count = menu.seats(app), {}, 0
  for number, seat in ipairs(app.kit.game.seats) do
    if chosen[seat.id] ~= seating.NOBODY then
      count, seats[seat.id] = count + 1, chosen[seat.id]
      if count ~= number or count > app.kit.game.players.max then
        return nil, say("table.menu.seats-in-order", { most = app.kit.game.players.max })
      end
    end
  end
  local typed = table.concat(strings.words(app.menu.seed), " ")
  local seed = typed == "" and app.host.entropy() % SEEDS or strings.to_integer(typed)
  if not seed or seed > SEEDS then
    return nil, say("table.menu.bad-seed")
  end
  return { seats = seats, start = { seed = seed, players = count, options = menu.options(app) } }, nil
end

local COMMANDS = {}

---@return string? question to ask first
function COMMANDS.start(app, input, sure)
  local form, objection = read_form(app)
  if not form then
    chat.tell(app, input.colour, objection)
  elseif not sure and (app.kept or app.free or (app.game and not app.ending)) then
    return "start"
  else
    local game = session.new(app.kit, form.start)
    if app.kept then
      note(app, say("table.note.kept"), app.kept)
    end
    app.seats = ushering.seat(app, form.seats)
    app.menu.seats, app.book, app.kept = {}, shorthand.new(), nil
    app.secrets, app.peeks, app.focus = {}, {}, {}
    enforce(app, game)
    chat.log(app, say("table.log.started", { who = words.seats(game.seats) }))
  end
  return nil
end

function COMMANDS.handover(app)
  local chosen, wanted, handed = menu.seats(app), {}, {}
  for _, seat in ipairs(app.game and app.game.seats or {}) do
    wanted[seat] = chosen[seat] ~= seating.NOBODY and chosen[seat] or app.seats[seat]
    handed[#handed + 1] = wanted[seat] ~= app.seats[seat] and seat or nil
  end
  app.seats = ushering.seat(app, wanted)
  for _, seat in ipairs(handed) do
    local values = { seat = { languages = seating.definition(app.kit, seat).name } }
    values.player = words.player(app, app.seats[seat])
    chat.log(app, say("table.log.handed-over", values))
  end
  app.menu.seats, app.menu.open, app.peeks, app.unsaved = {}, false, {}, true
  if app.running then
    app.request, app.thought = nil, nil
    if app.story then
      flow.next_beat(app, true)
    else
      flow.settle(app)
    end
  end
  return nil
end

function COMMANDS.free(app, _, sure)
  if not app.free then
    app.running, app.menu.open = false, false
    free.begin(app)
    chat.log(app, say("table.log.free"), true)
  elseif app.game and not sure then
    return "free"
  else
    local trouble = app.kept and app.trouble
    enforce(app, app.game)
    app.trouble = trouble
    chat.log(app, say("table.log.enforced"))
  end
  return nil
end

function COMMANDS.retry(app)
  if app.trouble == "fault" then
    enforce(app, app.game)
  end
  return nil
end

function COMMANDS.record(app, _, sure)
  if app.game and app.kit.presenter.secret and not app.ending and not sure then
    return "record"
  elseif app.game then
    note(app, say("table.note.record"), json.encode(session.record(app.game)))
    chat.log(app, say("table.log.record"))
  end
  return nil
end

function COMMANDS.shared(app)
  app.shared, app.shared_by_choice, app.peeks, app.unsaved = not app.shared, true, {}, true
  chat.log(app, app.shared and say("table.log.shared-on") or say("table.log.shared-off"))
  if app.running and not app.story then
    flow.settle(app)
  end
  return nil
end

function COMMANDS.selftest(app, input)
  if not input.host then
    chat.tell(app, input.colour, say("table.self-test.host-only"))
  elseif not app.self_test then
    app.self_test = app.kit.self_test(app, input.colour)
    chat.tell(app, input.colour, say("table.self-test.running"))
  end
  return nil
end

--- A click in the host's menu, by someone who may use it.
---@param app App
---@param input Input
---@param name string
---@param number integer?
function hosting.click(app, input, name, number)
  local state, by = app.menu, input.back and -1 or 1
  local question = state.question
  app.stale_panels = true
  if name == "open" or name == "close" then
    state.open, state.question = name == "open", nil
  elseif name == "seat" then
    menu.turn_seat(app, number, by)
  elseif name == "option" then
    menu.turn_option(app, number, by)
  elseif name == "yes" or name == "no" then
    state.question = nil
    if question and name == "yes" then
      COMMANDS[question](app, input, true)
    end
  elseif COMMANDS[name] and state.open and not question then
    state.question = COMMANDS[name](app, input, false)
  end
end

return hosting
