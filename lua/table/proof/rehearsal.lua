-- Plays stored gestures through every module but the TTS adapter, and checks where they lead.
-- It spends as it goes, so inside a job it takes a slice of each frame.
local application = require("table.app")
local json = require("core.json")
local pretend = require("table.proof.pretend")
local session = require("table.game.session")
local tables = require("core.tables")
local work = require("core.work")

local rehearsal = {}

---@class Script
---@field saved string a saved state to begin from
---@field gestures Gesture[]
---@field position string JSON of the position that they must lead to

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
---@return App
function rehearsal.begin(kit, saved)
  local app = application.new(kit, pretend.host(kit), saved)
  rehearsal.settle(app)
  if not app.running then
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

--- Do what a player does, if it can be done, and let the table settle.
---@param app App
---@param gesture Gesture
function rehearsal.perform(app, gesture)
  if gesture.drag then
    drag(app, gesture)
  elseif gesture.mark then
    local button = app.host.buttons[gesture.mark] or error("there is no mark " .. gesture.mark)
    application.receive(app, { kind = "mark", colour = gesture.colour, seat = button.seat, key = button.key })
  elseif (app.host.widgets[gesture.widget] or {}).active == "true" then
    application.receive(app, { kind = "widget", colour = gesture.colour, id = gesture.widget })
  else
    error("there is no button " .. gesture.widget)
  end
  rehearsal.settle(app)
end

---@param app App
---@return string JSON
function rehearsal.position(app)
  work.spend(10000)
  return json.encode(app.kit.rules.position(session.state(app.game)))
end

local function compare(found, expected, path)
  work.spend(400)
  if type(found) == "table" and type(expected) == "table" then
    for _, either in ipairs({ expected, found }) do
      for index = 1, #either do
        compare(found[index], expected[index], path .. "." .. tostring(index))
      end
      for _, key in ipairs(either[1] == nil and tables.sorted_keys(either) or {}) do
        compare(found[key], expected[key], path .. "." .. key)
      end
      if tables.equal(found, expected) then
        return
      end
    end
  elseif found ~= expected then
    error(path .. " is " .. json.encode(found) .. ", not " .. json.encode(expected))
  end
end

--- Raises an error at the first difference, here or after loading the saved state.
---@param kit Kit
---@param script Script
function rehearsal.run(kit, script)
  local app = rehearsal.begin(kit, script.saved)
  for _, gesture in ipairs(script.gestures) do
    rehearsal.perform(app, gesture)
  end
  for _, ending in ipairs({ app, (rehearsal.begin(kit, app.saved)) }) do
    compare(json.decode(rehearsal.position(ending)), json.decode(script.position), "position")
  end
end

return rehearsal
