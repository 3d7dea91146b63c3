-- The Lua side of recording.py: one app on the pretend host. Everything crosses as JSON text.
local guide = require("table.proof.guide")
local json = require("core.json")
local rehearsal = require("table.proof.rehearsal")
local rng = require("core.rng")
local script = require("table.proof.script")
local session = require("table.game.session")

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

  function answers.loose()
    local ids = {}
    for _, pose in ipairs(app.stage.arrangement.poses) do
      ids[#ids + 1] = not pose.locked and not pose.hand and pose.piece.id or nil
    end
    return ids
  end

  return function(name, text)
    return json.encode(answers[name](json.decode(text)) or nil)
  end
end
