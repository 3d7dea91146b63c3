-- What each click that would finish an action adds to the seat's Reward: numbers on its board, and a sentence.
local forecast = require("games.vivid-memories.present.forecast")
local fragments = require("games.vivid-memories.fragments")
local intent = require("games.vivid-memories.present.intent")
local names = require("games.vivid-memories.present.names")
local notation = require("games.vivid-memories.notation")
local rounds = require("games.vivid-memories.rounds")
local say = require("core.say")
local tables = require("core.tables")
local work = require("core.work")

local preview = {}

local INK, WHITE, GAIN, LOSS = "#3b2b3a", "#ffffff", "#14602c", "#b3202c"

---@class Outlook
---@field gains { step: VividStep, points: integer }[] of the finishing clicks that change the score
---@field is_final boolean whether any click finishes the action

-- The prompt and the overlay ask about the same choice, one after the other.
local last = {}

--- The actions that a click would finish. A split in a full hex needs one more, so it stands for each removal.
local function finished_by(view, seat, picks, step)
  local actions = { intent.of(view, seat, picks, step) }
  if not actions[1] and #picks == 1 and picks[1].begins == "tile" then
    local contents = view.players[notation.SEAT_NUMBER[seat]].hexes[step.hex]
    for index, removed in ipairs(fragments.DISTINCT[fragments.WITHOUT[contents][step.letter]]) do
      actions[index] = intent.of(view, seat, tables.appended(picks, step), { hex = step.hex, letter = removed })
    end
  end
  return actions
end

---@return Outlook
local function outlook(components, view, seat, picks, offered)
  if last.view == view and last.offered == offered and last.picks == picks then
    return last.outlook
  end
  local result, after, now = { gains = {}, is_final = false }, nil, 0
  for _, step in ipairs(offered) do
    work.spend(400)
    local best = nil
    for _, action in ipairs(finished_by(view, seat, picks, step)) do
      if not after then
        after = forecast.new(components, view, notation.SEAT_NUMBER[seat])
        now, result.is_final = after({}).total, true
      end
      best = math.max(best or -math.huge, after(action).total - now)
    end
    result.gains[#result.gains + 1] = best and best ~= 0 and { step = step, points = best } or nil
  end
  last = { view = view, offered = offered, picks = picks, outlook = result }
  return result
end

--- On the fragment to click, or where the moved one would land, so that no piece hides it.
---@param step VividStep
---@return Label
local function label_of(number, contents, step, points)
  local label = { place = names.hex(number, step.hex), text = forecast.signed(points), size = 0.36 }
  label.colour = points > 0 and GAIN or LOSS
  if contents then
    local spot = step.letter and string.find(contents, step.letter, 1, true) or #contents + 1
    label.place, label.size = label.place .. "." .. tostring(spot), 0.7
  end
  if step.letter then
    label.colour = step.letter == "y" and INK or WHITE
  end
  return label
end

---@param components Components
---@param view table
---@param seat string
---@param picks VividStep[]
---@param offered VividStep[]
---@return Scene?
function preview.overlay(components, view, seat, picks, offered)
  local number, labels, taken = notation.SEAT_NUMBER[seat], {}, {}
  for _, gain in ipairs(outlook(components, view, seat, picks, offered).gains) do
    work.spend(200)
    local label = gain.step.hex and label_of(number, view.players[number].hexes[gain.step.hex], gain.step, gain.points)
    if label and not taken[label.place] then
      labels[#labels + 1], taken[label.place] = label, true
    end
  end
  return labels[1] and { labels = labels } or nil
end

--- What ending the turn would come to, if that is the choice.
local function standing(components, view, seat, picks, offered)
  local may_end = picks[1] and picks[1].begins == "done"
  for _, step in ipairs(offered) do
    may_end = may_end or step.begins == "done"
  end
  if not may_end then
    return nil
  end
  local stage = view.phase == "reflect" and view.round == rounds.LAST and "last" or view.phase
  local points = forecast.new(components, view, notation.SEAT_NUMBER[seat])({}).total
  return say("forecast.standing." .. stage, { points = points })
end

--- What the prompt adds about points, if anything.
---@param components Components
---@param view table
---@param seat string
---@param picks VividStep[]
---@param offered VividStep[]
---@return Text?
function preview.sentence(components, view, seat, picks, offered)
  local found = outlook(components, view, seat, picks, offered)
  if not found.is_final then
    return standing(components, view, seat, picks, offered)
  elseif not found.gains[1] then
    return say("forecast.nothing." .. view.phase)
  elseif found.gains[1].step.hex then
    return say("forecast.numbers." .. view.phase)
  end
  local buttons = {}
  for index, gain in ipairs(found.gains) do
    buttons[index] = { join = { gain.step.label, forecast.signed(gain.points) }, with = " " }
  end
  return say("forecast.buttons", { buttons = { join = buttons } })
end

return preview
