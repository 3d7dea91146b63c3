-- Makes gestures on a pretend host, through every module but the TTS adapter.
-- It spends as it goes, so inside a job it takes a slice of each frame.
local application = require("table.app")
local pretend = require("table.proof.pretend")
local tables = require("core.tables")
local work = require("core.work")

local rehearsal = {}

local LONG_FRAME, MOST_FRAMES = 1, 5000

--- Run an app until it would take the next click.
---@param app App
function rehearsal.settle(app)
  for _ = 1, MOST_FRAMES do
    work.spend(600)
    if work.exhausted() then
      work.pause()
    end
    if work.exhausted() then -- this is not a job, so nobody else renews the allowance
      work.begin_frame()
    end
    local fault = application.advance(app, app.job and 0 or LONG_FRAME)
    app.patrolled = app.now -- these frames are too long to check every object in each
    if fault then
      error(fault, 0)
    elseif application.is_settled(app) then
      return
    end
  end
  error("the table never settles")
end

--- A settled app on a pretend host.
---@param kit Kit
---@param saved string
---@param host Host? one that has been played on
---@return App
function rehearsal.begin(kit, saved, host)
  local app = application.new(kit, host or pretend.host(kit), saved)
  rehearsal.settle(app)
  if app.trouble then
    error("the saved state does not load: " .. tostring(app.host.told.all))
  end
  return app
end

local function drag(app, gesture)
  local pose = app.stage.arrangement.by_id[gesture.drag]
  local object = pose and app.host.objects[pose.object]
  if not object or object.locked then
    error("there is no loose piece " .. gesture.drag)
  end
  local lifted, dropped = tables.copy(object), tables.copy(object)
  lifted.held = true
  dropped.x, dropped.y, dropped.z, dropped.hand = gesture.x, 3, gesture.z, nil
  app.host.objects[pose.object] = dropped
  application.receive(app, { kind = "lift", colour = gesture.colour, objects = { lifted } })
  application.receive(app, { kind = "drop", colour = gesture.colour, objects = { tables.copy(dropped) } })
end

local function is_shown(app, widget)
  return (app.host.widgets[widget] or {}).active == "true"
end

--- Do what a player does, if it can be done, and let the table settle. The first seat's player is the host.
---@param app App
---@param gesture Gesture or else `{ reload = true }`, or `{ colour = ..., seed = "7" }` for typing a seed
---@return App app a new one after a reload
function rehearsal.perform(app, gesture)
  local colour = gesture.colour
  local host = colour == app.kit.game.seats[1].colour
  if gesture.reload then
    app.host.widgets = {}
    return rehearsal.begin(app.kit, app.saved, app.host)
  elseif gesture.drag then
    drag(app, gesture)
  elseif gesture.seed then
    application.receive(app, { kind = "seed", colour = colour, text = gesture.seed, admin = host })
  elseif gesture.mark then
    local button = app.host.buttons[gesture.mark] or error("there is no mark " .. gesture.mark)
    application.receive(app, { kind = "mark", colour = colour, seat = button.seat, key = button.key })
  elseif is_shown(app, gesture.widget) then
    application.receive(app, { kind = "widget", colour = colour, id = gesture.widget, admin = host, host = host })
  else
    error("there is no button " .. gesture.widget)
  end
  rehearsal.settle(app)
  return app
end

return rehearsal
