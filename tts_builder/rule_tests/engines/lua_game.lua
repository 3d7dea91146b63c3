-- The Lua side of lua.py. States stay in Lua; everything else crosses as JSON text.
local json = require("core.json")
local tables = require("core.tables")

local driver = {}
local rules = nil

local REPORT = json.shape({ "position", "seats", "to_move", "legal", "views", "outcome" })

function driver.open(shipped)
  rules = shipped.rules
end

function driver.start(text)
  local start = json.decode(text)
  if start.position then
    return rules.load(start.position)
  end
  return rules.setup(start.seed, start.players or 2, start.options)
end

function driver.actor(state, action)
  return (rules.actor(state, action))
end

--- The next state (the same one if the action is refused), and the events or the refusal.
function driver.attempt(state, seat, action)
  local before = tables.deep_copy(state)
  local after, told = rules.apply(state, seat, action)
  local report = { [after and "events" or "refusal"] = told, state_kept = tables.equal(state, before) }
  return after or state, json.encode(report)
end

--- Everything that can be asked of a state. A seat's actions are one text, a line each, which is quicker.
function driver.observe(state)
  local seats, legal, views = rules.seats(state), {}, { spectator = rules.view(state, nil) }
  for _, seat in ipairs(seats) do
    legal[seat] = table.concat(rules.legal(state, seat), "\n")
    views[seat] = rules.view(state, seat)
  end
  return json.encode(setmetatable({
    position = rules.position(state),
    seats = seats,
    to_move = rules.to_move(state),
    legal = legal,
    views = views,
    outcome = rules.outcome(state),
  }, REPORT))
end

return driver
