-- The Lua side of emit_recorder.py: one table on a fake TTS. Everything crosses as JSON text.
local gesture_solver = require("table.self_test.gesture_solver")
local history = require("table.game.history")
local json = require("core.json")
local new_app = require("table.app")
local new_gesture_player = require("table.self_test.gesture_player")
local places = require("table.scene.places")
local rng = require("core.rng")
local tables = require("core.tables")

local function loose_poses(arrangement)
  local loose = {}
  for _, pose in ipairs(arrangement.poses) do
    loose[#loose + 1] = pose.piece.id and not pose.locked and not pose.hand and pose or nil
  end
  return loose
end

---@param mod Mod
return function(mod)
  local player = nil ---@type GesturePlayer
  local answers = {}

  function answers.begin(saved)
    player = new_gesture_player(new_app, mod, saved)
  end

  function answers.perform(gesture)
    player.perform(gesture)
  end

  function answers.gesture(wanted)
    return gesture_solver.next(player.app, wanted.seat, wanted.actions, rng.new(wanted.seed))
  end

  function answers.record()
    local game = player.app.game()
    return game and history.record(game)
  end

  function answers.levels()
    return mod.levels
  end

  function answers.shown()
    return player.shown()
  end

  --- A drag of one loose piece onto another that the rules refuse, or else one that the presenter does.
  function answers.mistake(seat)
    local game, arrangement = assert(player.app.game()), player.app.arrangement()
    local view, fallback = history.view(game, seat), nil
    local loose = mod.presenter.guess and loose_poses(arrangement) or {}
    for _, onto in ipairs(loose) do
      local under = places.under(arrangement, onto.x, onto.z)
      for _, pose in ipairs(tables.without(loose, onto)) do
        local meant = mod.presenter.guess(view, seat, { piece = pose.piece, places = under, picks = {} })
        local drag = { colour = player.app.players()[seat], drag = pose.piece.id, x = onto.x, z = onto.z }
        if type(meant) == "string" and history.refusal(game, seat, meant) then
          return drag
        end
        fallback = type(meant) == "table" and drag or fallback
      end
    end
    return fallback
  end

  --- A click on a place that is not offered.
  function answers.wrong_click(seat)
    local turn = player.app.turns()[seat]
    for _, button in ipairs(turn and player.app.targets() or {}) do
      if button.key:sub(1, 5) == "place" and not turn.unpicked.by_key[button.key] then
        return { colour = player.app.players()[seat], target = button.key }
      end
    end
    return nil
  end

  return function(name, text)
    return json.encode(answers[name](json.decode(text)) or nil)
  end
end
