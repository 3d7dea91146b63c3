-- Runs the rules and the computer players as the table does: in jobs, a slice a frame.
local json = require("core.json")
local rng = require("core.rng")

local driver = {}
local shipped, state, job = nil, nil, nil

function driver.open(parts)
  shipped = parts
end

function driver.start(text)
  local start = json.decode(text)
  job = shipped.work.job(function()
    state = start.position and shipped.rules.load(start.position) or shipped.rules.setup(start.seed, start.players)
    return "{}"
  end)
end

--- Begin one decision of the first seat that may act, and its action.
function driver.decide(level, seed)
  job = shipped.work.job(function()
    local rules = shipped.rules
    local seat = rules.to_move(state)[1]
    if not seat then
      return "{}"
    end
    local view, legal = rules.view(state, seat), rules.legal(state, seat)
    local action = shipped.bot.choose(shipped.strategies, level, view, seat, legal, rng.new(seed))
    local after, events = rules.apply(state, seat, action)
    state = assert(after, action)
    return json.encode({ seat = seat, action = action, events = events })
  end)
end

--- The job's result once it has one, else false.
function driver.frame(allowance)
  shipped.work.begin_frame(allowance)
  return shipped.work.resume(job) and assert(job.result, job.error)
end

return driver
