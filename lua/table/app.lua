-- The table's main loop. Events only queue inputs; each frame does a slice of one task, and then of the
-- computer's thinking, so that no frame is long. Nothing here touches TTS: that is the host's job.
local bots = require("table.play.bots")
local chat = require("table.screen.chat")
local company = require("table.play.company")
local flow = require("table.play.flow")
local free = require("table.play.free")
local gestures = require("table.play.gestures")
local inputs = require("table.play.inputs")
local keeping = require("table.play.keeping")
local menu = require("table.screen.menu")
local motion = require("table.scene.motion")
local panel = require("table.screen.panel")
local picture = require("table.scene.picture")
local say = require("core.say")
local seating = require("table.game.seating")
local shorthand = require("table.game.shorthand")
local stage = require("table.scene.stage")
local tables = require("core.tables")
local ushering = require("table.play.ushering")
local words = require("table.screen.words")
local work = require("core.work")

local application = {}

--- Estimated instructions for a frame. No frame may take 80,000; the rest is room for estimates that are low.
application.ALLOWANCE = 40000

local AUTOMATIC_DELAY = 1.2
-- Objects are checked this long after the last input, and at least this often.
local QUIET_PATROL, BUSY_PATROL = 1.5, 10
-- An image of the UI that never loads must not leave the players without their panels.
local UI_PATIENCE = 5

local function panels_are_due(app)
  return app.stale_panels and (app.now > UI_PATIENCE or app.host.widgets_ready())
end

local function draw_panels(app)
  app.stale_panels = false
  menu.draw(app) -- first, so that the host has a way on whatever else fails
  for _, viewer in ipairs(tables.without(seating.viewers(app.kit), "Admin")) do
    local there = seating.person(app.people, viewer) or (app.shared and viewer ~= "Grey" and viewer ~= "Black")
    if there or app.drawn[viewer] then
      -- A panel is drawn once more after its player has left, so that nothing private stays in it.
      app.drawn[viewer] = there and true or nil
      panel.draw(app, viewer)
    end
  end
end

local function draw(app)
  if app.unsaved then
    keeping.save(app)
  end
  if app.running and (app.stale_pieces or app.stale_marks) then
    picture.draw(app)
  end
  app.stale_pieces, app.stale_marks = false, false
  if panels_are_due(app) then
    draw_panels(app)
  end
  app.edition = app.edition + 1
end

local function patrol(app)
  app.patrolled, app.disturbed = app.now, false
  company.read(app)
  if app.resend and app.now > app.resend then
    app.resend, app.sent, app.stale_panels = nil, {}, true
  end
  if app.host.is_flipped() and not app.flipped then
    app.flipped = true
    chat.log(app, say("table.log.flipped"), true)
  end
  if app.host.mend() then
    app.stale_marks = true
  end
  if app.running and stage.survey(app.stage) then
    app.stale_pieces = true
  end
  if app.running and not stage.is_any_held(app.stage) then -- a piece can leave a hand without being dropped
    gestures.lower(app, app.game.seats)
  end
end

local function patrol_is_due(app)
  local quiet = app.now - math.max(app.patrolled, app.touched) > QUIET_PATROL
  return (app.disturbed or quiet or app.now - app.patrolled > BUSY_PATROL) and motion.is_still(app.stage)
end

local function automatic_turn(app)
  for _, seat in ipairs(app.to_move) do
    local turn = app.turns[seat]
    if turn and turn.automatic and not app.manual then
      return turn
    end
  end
  return nil
end

local function close_peeks(app)
  local closed = false
  for screen, deadline in pairs(app.peeks) do
    if app.now > deadline then
      app.peeks[screen], closed = nil, true
    end
  end
  return closed
end

local function play_automatic(app, turn)
  flow.play(app, turn.seat, turn.automatic)
end

local function nothing() end

---@return fun(app: App, argument: any)? task, any argument
local function next_task(app)
  local input = inputs.take(app)
  local playing = app.running and not app.story and not app.request
  local automatic = playing and automatic_turn(app)
  app.stale_panels = close_peeks(app) or app.stale_panels
  if input then
    app.touched = app.now
    return inputs.handle, input
  elseif app.arrivals then
    app.arrivals = false
    return ushering.welcome, nil
  elseif patrol_is_due(app) then
    return patrol, nil
  elseif app.story and flow.beat_is_over(app) then
    return flow.next_beat, false
  elseif app.unlocking and motion.is_still(app.stage) then
    return free.unlock, nil
  elseif playing and app.thought and bots.is_ready(app) then
    return bots.act, nil
  elseif automatic and app.now > automatic.since + AUTOMATIC_DELAY then
    return play_automatic, automatic
  elseif panels_are_due(app) then
    return nothing, nil
  end
  return nil, nil
end

local function start_job(app, task, argument)
  app.job = work.job(function()
    task(app, argument)
    draw(app)
  end)
end

local function report_fault(app, message)
  -- The fault may lie in any of these, and the panels must still be drawn.
  pcall(keeping.save, app)
  pcall(picture.clear, app)
  pcall(chat.log, app, say("table.log.fault", { message = words.plain(message) }), true)
end

--- Stop enforcing, keep the game, and offer the host a way on. A fault that keeps coming is reported once.
local function fail(app, message)
  local faults = app.trouble == "fault" and app.faults or {}
  app.job, app.story, app.request, app.thought, app.self_test, app.turns = nil, nil, nil, nil, nil, {}
  app.trouble, app.faults, app.running, app.stale_panels = "fault", faults, false, false
  stage.forget(app.stage)
  if not faults[message] then
    faults[message], app.menu.open, app.menu.question, app.stale_panels = true, true, nil, true
    start_job(app, report_fault, message)
  end
end

local function run_jobs(app)
  while not work.exhausted() do
    if not app.job then
      local task, argument = next_task(app)
      if not task then
        return nil
      end
      start_job(app, task, argument)
    end
    if not work.resume(app.job) then
      return nil
    elseif app.job.error then
      return app.job.error
    end
    app.job = nil
  end
  return nil
end

local function run_frame(app)
  if not motion.is_still(app.stage) then
    motion.advance(app.stage, app.now)
  end
  local message = run_jobs(app)
  if message or app.job or work.exhausted() then
    return message
  end
  local seat = app.running and not app.thought and bots.to_move(app)
  app.thought = seat and bots.think(app, seat) or app.thought
  if app.thought then
    work.resume(app.thought.job)
  end
  if app.self_test and not work.exhausted() and work.resume(app.self_test) then
    message, app.self_test = app.self_test.error, nil
  end
  return message
end

--- One frame's work, within what is left of `core.work`'s allowance.
---@param app App
---@param seconds number since the last frame
---@return string? fault the message of an error, which the players have been told about
function application.advance(app, seconds)
  app.now = app.now + seconds
  local _, message = pcall(run_frame, app)
  if message then
    fail(app, tostring(message))
  end
  return message and tostring(message)
end

local function boot(app)
  company.read(app)
  picture.clear(app)
  keeping.load(app)
  ushering.welcome(app)
end

---@param kit Kit
---@param host Host
---@param saved string what `app.saved` was when the game was saved; empty for a new table
---@return App
function application.new(kit, host, saved)
  local app = { kit = kit, host = host, saved = saved, kept = saved, stage = stage.new(host), menu = menu.new() }
  app.now, app.played, app.patrolled, app.touched, app.edition, app.book = 0, 0, 0, 0, 0, shorthand.new()
  app.seats, app.languages, app.people, app.focus, app.peeks, app.secrets = {}, {}, {}, {}, {}, {}
  app.turns, app.to_move, app.changed, app.clicked, app.queue = {}, {}, {}, {}, {}
  app.sent, app.menus, app.drawn = {}, {}, {}
  start_job(app, boot, nil)
  return app
end

application.receive = inputs.receive

--- An object has been made or destroyed, so check them all soon.
---@param app App
function application.disturb(app)
  app.disturbed = true
end

--- A player has come, gone or changed colour.
---@param app App
function application.greet(app)
  app.arrivals = true
end

--- Whether the table has finished all that it does by itself, and would take a click now.
---@param app App
---@return boolean
function application.is_settled(app)
  if app.job or app.queue[1] or app.story or app.self_test or app.arrivals or app.unlocking or app.disturbed then
    return false
  elseif app.running and not app.request and (bots.to_move(app) or automatic_turn(app)) then
    return false
  end
  return motion.is_still(app.stage) and not app.stale_panels and app.now - app.touched >= gestures.DOUBLE_CLICK
end

return application
