-- Asks the shipped presenter about a position, in JSON.
local json = require("core.json")

local shipped
local asking = {}

function asking.open(parts)
  shipped = parts
end

local function next_steps(offers, picks)
  local offered, seen = {}, {}
  for _, offer in ipairs(offers) do
    local step = offer.steps[#picks + 1]
    for index, pick in ipairs(picks) do
      step = offer.steps[index] == pick and step or nil
    end
    if step and not seen[step] then
      offered[#offered + 1], seen[step] = step, true
    end
  end
  return offered
end

--- What a seat is shown before each click of a legal action, and that action as a hint.
function asking.along(position, seat, action)
  local rules, presenter = shipped.rules, shipped.presenter
  local state = rules.load(json.decode(position))
  local view, offers, steps = rules.view(state, seat), {}, nil
  presenter.offers(view, seat, rules.legal(state, seat), function(offer)
    offers[#offers + 1] = offer.steps and offer
    steps = steps or (offer.action == action and offer.steps)
  end)
  local shown, picks = {}, {}
  for index, step in ipairs(steps or { {} }) do
    local offered = next_steps(offers, picks)
    shown[index] = {
      step = { hex = step.hex, letter = step.letter, menu = step.menu, label = step.label },
      prompt = presenter.prompt(view, seat, picks, offered),
      labels = (presenter.preview(view, seat, picks, offered) or {}).labels or {},
      lessons = presenter.lessons(view, seat, picks, offered),
    }
    picks = { table.unpack(steps or {}, 1, index) }
  end
  return json.encode({ clicks = shown, hint = presenter.hint(view, seat, action) })
end

function asking.camera(position, seat)
  local view = shipped.rules.view(shipped.rules.load(json.decode(position)), nil)
  return json.encode(shipped.presenter.camera(view, seat))
end

return asking
