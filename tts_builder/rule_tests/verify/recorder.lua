-- The Lua side of recording.py: one app on the pretend host. Everything crosses as JSON text.
local guide = require("table.proof.guide")
local json = require("core.json")
local places = require("table.scene.places")
local rehearsal = require("table.proof.rehearsal")
local rng = require("core.rng")
local script = require("table.proof.script")
local session = require("table.game.session")
local tables = require("core.tables")

local function loose_poses(arrangement)
  local loose = {}
  for _, pose in ipairs(arrangement.poses) do
    loose[#loose + 1] = pose.piece.id and not pose.locked and not pose.hand and pose or nil
  end
  return loose
end

return function(kit)
  local app, answers = nil, {}

  function answers.begin(saved)
    app = rehearsal.begin(kit, saved)
  end

  function answers.perform(gesture)
    app = rehearsal.perform(app, gesture)
  end

  function answers.gesture(wanted)
    return guide.next(app, wanted.seat, wanted.actions, rng.new(wanted.seed))
  end

  function answers.record()
    return app.game and session.record(app.game)
  end

  function answers.shown()
    return script.shown(app)
  end

  --- A drag of one loose piece onto another that the rules refuse, or else one that the presenter does.
  function answers.mistake(seat)
    local arrangement, view, fallback = app.stage.arrangement, session.view(app.game, seat), nil
    local loose = kit.presenter.guess and loose_poses(arrangement) or {}
    for _, onto in ipairs(loose) do
      local under = places.under(arrangement, onto.x, onto.z)
      for _, pose in ipairs(tables.without(loose, onto)) do
        local meant = kit.presenter.guess(view, seat, { piece = pose.piece, places = under, picks = {} })
        local drag = { colour = app.seats[seat], drag = pose.piece.id, x = onto.x, z = onto.z }
        if type(meant) == "string" and session.refusal(app.game, seat, meant) then
          return drag
        end
        fallback = type(meant) == "table" and drag or fallback
      end
    end
    return fallback
  end

  return function(name, text)
    return json.encode(answers[name](json.decode(text)) or nil)
  end
end
