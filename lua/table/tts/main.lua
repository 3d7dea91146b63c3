-- Runs the table in TTS. This is the only module that defines event handlers, and they only take notes.
local application = require("table.app")
local objects = require("table.tts.objects")
local overlay = require("table.tts.overlay")
local probe = require("table.tts.probe")
local room = require("table.tts.room")
local spares = require("table.tts.spares")
local work = require("core.work")

local main = {}

-- After a pause, such as loading, a story should not jump.
local LONGEST_FRAME = 0.25

local app = nil ---@type App?

local function receive(input)
  if app then
    input.colour = app.host.chair(input.colour)
    application.receive(app, input)
  end
end

local function new_host(kit)
  local host, bag, colours = {}, spares.new(kit.layout.spares), {}
  for index, seat in ipairs(kit.game.seats) do
    colours[index] = seat.colour
  end
  objects.provide(host, kit.layout, bag, colours)
  overlay.provide(host, bag, function(button, colour)
    receive({ kind = "mark", seat = button.seat, key = button.key, colour = colour })
  end)
  room.provide(host, colours)
  return host
end

local function handled(kind)
  return function(colour, object)
    -- What is just coming out of a bag may still have another object's GUID.
    local seen = app and app.running and not (kind == "lift" and object.spawning) and app.host.sight(object)
    if seen then
      seen.held = kind == "lift"
      receive({ kind = kind, colour = colour, objects = { seen } })
    end
  end
end

local function disturbed(object)
  if app and not app.disturbed and not app.host.expects(object) then
    application.disturb(app)
  end
end

local function greet()
  if app then
    application.greet(app)
  end
end

local function may_enter(container, object)
  local guarded = app and app.running and (app.host.owns(object) or app.host.owns(container))
  return container.memo ~= "spares" and not guarded
end

local function clicked(player, value, id)
  local input = { kind = "widget", id = id, colour = player.color, back = value == "-2" }
  input.admin, input.host = player.admin == true or player.host == true, player.host == true
  receive(input)
end

local function typed_seed(player, value)
  local admin = player.admin == true or player.host == true
  receive({ kind = "seed", text = value or "", colour = player.color, admin = admin })
end

local function update()
  if app then
    work.begin_frame(application.ALLOWANCE)
    local fault = application.advance(app, math.min(Time.delta_time, LONGEST_FRAME))
    if fault then
      error(fault, 0) -- the players have been given a way on; this is for the editor and for tests
    end
  end
end

---@param kit Kit
function main.run(kit)
  function onLoad(saved)
    app = application.new(kit, new_host(kit), saved or "")
  end

  function onSave()
    return app and app.saved or Global.script_state
  end

  function tableProbe(question)
    return probe.answer(app, question)
  end

  onUpdate, onTableClick, onTableSeed = update, clicked, typed_seed
  onObjectPickUp, onObjectDrop, tryObjectEnterContainer = handled("lift"), handled("drop"), may_enter
  onObjectSpawn, onObjectDestroy = disturbed, disturbed
  onPlayerChangeColor, onPlayerConnect, onPlayerDisconnect = greet, greet, greet
end

return main
