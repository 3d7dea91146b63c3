-- Makes gestures on a fake TTS, through every module but the adapter.
-- It spends as it goes, so inside a job it takes a slice of each frame.
local new_fake_tts = require("table.self_test.fake_tts")
local tables = require("core.tables")
local work = require("core.work")

local LONG_FRAME, MOST_FRAMES = 1, 5000

--- Run an app until it would take the next click.
---@param app App
local function settle(app)
  for _ = 1, MOST_FRAMES do
    work.spend(1200)
    if work.exhausted() then
      work.pause()
    end
    if work.exhausted() then -- this is not a job, so nobody else renews the allowance
      work.begin_frame()
    end
    local fault = app.advance(app.is_in_task() and 0 or LONG_FRAME) or app.free_play_fault()
    app.postpone_repair() -- these frames are too long to check every object in each
    if fault then
      error(fault, 0)
    elseif app.is_settled() then
      return
    end
  end
  error("the table never settles")
end

---@param new_app fun(mod: Mod, tts: Tts, saved: string): App
---@param mod Mod
---@param saved string
return function(new_app, mod, saved)
  local tts = new_fake_tts(mod)

  local function load(text)
    work.spend(8000)
    local app = new_app(mod, tts, text)
    settle(app)
    if app.is_in_mode("unreadable") then
      error("the saved state does not load: " .. tostring(tts.told.all))
    end
    return app
  end

  ---@class GesturePlayer
  local player = { tts = tts, app = load(saved) }

  ---@param gesture Gesture
  local function drag(gesture)
    local pose = player.app.arrangement().by_id[gesture.drag]
    local object = pose and tts.by_id[pose.object]
    if not object or object.locked then
      error("there is no loose piece " .. gesture.drag)
    end
    local dropped = tables.copy(object)
    dropped.x, dropped.y, dropped.z, dropped.hand = gesture.x, 3, gesture.z, nil
    tts.by_id[object.id] = dropped
    player.app.receive({ kind = "lift", colour = gesture.colour, objects = { tables.with(object, "held", true) } })
    player.app.receive({ kind = "drop", colour = gesture.colour, objects = { tables.copy(dropped) } })
  end

  --- Do what a player does, if it can be done, and let the table settle. The first seat's player is the host.
  ---@param gesture Gesture
  function player.perform(gesture)
    local app, colour = player.app, gesture.colour
    local is_host = colour == mod.seat_colours[1]
    if gesture.reload then
      tts.unload()
      player.app = load(app.saved_state())
      return
    elseif gesture.drag then
      drag(gesture)
    elseif gesture.seed then
      app.receive({ kind = "seed", colour = colour, text = gesture.seed, admin = is_host })
    elseif gesture.command then
      app.receive({ kind = "command", colour = colour, id = gesture.command, admin = is_host })
    elseif gesture.target then
      app.receive({ kind = "mark", colour = colour, key = gesture.target })
    elseif gesture.mark then
      local button = tts.buttons[gesture.mark] or error("there is no mark " .. gesture.mark)
      app.receive({ kind = "mark", colour = colour, seat = button.seat, key = button.key })
    elseif (tts.widgets[gesture.widget] or {}).active == "true" then
      app.receive({ kind = "widget", colour = colour, id = gesture.widget, admin = is_host, host = is_host })
    else
      error("there is no button " .. gesture.widget)
    end
    settle(app)
  end

  --- What the players would see. A culture's way of writing numbers, or a cut character, shows here.
  function player.shown()
    local pieces, marks = {}, {}
    for index, pose in ipairs(player.app.is_in_mode("playing") and player.app.arrangement().poses or {}) do
      local object = tts.by_id[pose.object] or error("no object shows the piece " .. pose.design)
      pieces[index] = { object.design, object.hand or object.x, object.y or 0, object.z or 0 }
    end
    for index, button in ipairs(player.app.buttons()) do
      marks[index] = { button.name, button.text }
    end
    return { pieces = pieces, marks = marks, widgets = tts.widgets, told = tts.told }
  end

  return player
end
