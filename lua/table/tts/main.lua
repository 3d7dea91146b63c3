-- Runs the table in TTS. This is the only module that defines event handlers, and they only take notes.
local handles = require("table.tts.handles")
local new_app = require("table.app")
local new_marks = require("table.tts.mark_buttons")
local new_objects = require("table.tts.objects")
local new_players = require("table.tts.players")
local new_spare_bag = require("table.tts.spare_bag")
local probe = require("table.tts.probe")
local ui = require("table.tts.ui")
local work = require("core.work")

local main = {}

-- Estimated instructions for a frame. No frame may take 80,000; the rest is room for estimates that are low.
local ALLOWANCE = 40000
-- After a pause, such as loading, a story should not jump.
local LONGEST_FRAME = 0.25

local function entropy()
  return math.floor(os.time() % 1e6 * 4093 + os.clock() * 1000003)
end

---@param mod Mod
function main.run(mod)
  ---@type App, RealObjects, RealMarks all nil until onLoad
  local app, objects, marks = nil, nil, nil
  local players = new_players(mod)

  ---@param input Input
  local function receive(input)
    if app then
      input.colour = players.chair(input.colour)
      app.receive(input)
    end
  end

  local function receive_from_ui(player, input)
    input.colour, input.host = player.color, player.host == true
    input.admin = input.host or player.admin == true
    receive(input)
  end

  local function handled(kind)
    return function(colour, object)
      -- What is just coming out of a bag may still have another object's GUID.
      local counts = app and app.is_in_mode("playing") and not (kind == "lift" and object.spawning)
      local seen = counts and objects.observe(object)
      if seen then
        seen.held = kind == "lift"
        receive({ kind = kind, colour = colour, objects = { seen } })
      end
    end
  end

  local function objects_changed(object)
    if app and not objects.is_own_doing(object) then
      app.note_objects_changed()
    end
  end

  local function people_changed()
    if app then
      app.note_people_changed()
    end
  end

  function onLoad(saved)
    local bag = new_spare_bag(mod.layout)
    objects = new_objects(mod, bag)
    marks = new_marks(mod.layout, objects, bag, receive)
    app = new_app(mod, { objects = objects, marks = marks, players = players, ui = ui, entropy = entropy }, saved or "")
  end

  function onSave()
    return app and app.saved_state() or Global.script_state
  end

  function onUpdate()
    work.begin_frame(ALLOWANCE)
    local fault = app and app.advance(math.min(Time.delta_time, LONGEST_FRAME))
    if fault then
      error(fault, 0) -- the players have been given a way on; this is for the editor and for tests
    end
  end

  function onTableClick(player, value, id)
    receive_from_ui(player, { kind = "widget", id = id, back = value == "-2" })
  end

  function onTableSeed(player, value)
    receive_from_ui(player, { kind = "seed", text = value or "" })
  end

  function tryObjectEnterContainer(container, object)
    local guarded = app and app.is_in_mode("playing") and (objects.is_piece(object) or objects.is_piece(container))
    return not (guarded or handles.is_spare_bag(container))
  end

  function tableProbe(question)
    return probe.answer(app, objects, marks, question)
  end

  onObjectPickUp, onObjectDrop = handled("lift"), handled("drop")
  onObjectSpawn, onObjectDestroy = objects_changed, objects_changed
  onPlayerChangeColor, onPlayerConnect, onPlayerDisconnect = people_changed, people_changed, people_changed
end

return main
