-- Calls of the rules that `verify` does not make.
local json = require("core.json")

local driver = {}
local rules = nil

function driver.open(shipped)
  rules = shipped.rules
end

function driver.saved_state(position)
  return json.encode(rules.load(json.decode(position)))
end

function driver.apply_to_saved(saved, seat, action)
  local after = assert(rules.apply(json.decode(saved), seat, action))
  return json.encode(after), json.encode(rules.position(after))
end

function driver.normalise(text)
  local action, refusal = rules.normalise(text)
  return action or false, refusal and refusal.code
end

return driver
