-- Plays a stored game on the pretend host, and checks it after every step.
local expected = require("table.proof.expected")
local guide = require("table.proof.guide")
local json = require("core.json")
local rehearsal = require("table.proof.rehearsal")
local rng = require("core.rng")
local session = require("table.game.session")
local work = require("core.work")

local script = {}

---@class Script
---@field name string
---@field saved string a saved state to begin from
---@field steps ScriptStep[]

---@class ScriptStep
---@field gestures Gesture[]? without them, the guide finds those that make `action`
---@field seat string?
---@field action string?
---@field changes Change[] to the expected `position`, `legal` and, if the script has it, `shown`

local MOST_GESTURES = 30

--- By seat, how many different actions the marks and buttons spell.
local function count_offered(app)
  local counts = {}
  for seat, turn in pairs(app.turns) do
    local seen, count = {}, 0
    for _, offer in ipairs(turn.first.offers) do
      work.spend(20)
      if offer.action and not seen[offer.action] then
        seen[offer.action], count = true, count + 1
      end
    end
    counts[seat] = count
  end
  return counts
end

--- What the players would see. A culture's way of writing numbers, or a cut character, shows here.
---@param app App
---@return table
function script.shown(app)
  local pieces, marks = {}, {}
  for index, pose in ipairs(app.running and app.stage.arrangement.poses or {}) do
    local object = app.host.objects[pose.object] or {}
    pieces[index] = { object.design or false, object.hand or object.x or false, object.y or 0, object.z or 0 }
  end
  for index, button in ipairs(app.marks.buttons) do
    marks[index] = { button.name or "", button.label or "", button.tooltip or "" }
  end
  return { pieces = pieces, marks = marks, widgets = app.host.widgets, told = app.host.told }
end

local function first_difference(app, wanted)
  local position = nil
  if app.game then
    work.spend(10000)
    position = json.decode(json.encode(app.kit.rules.position(session.state(app.game))))
  end
  return expected.difference(position, wanted.position, "position")
    or expected.difference(count_offered(app), wanted.legal or {}, "legal")
    or (wanted.shown and expected.difference(script.shown(app), wanted.shown, "shown"))
end

local function make_action(app, step, generator)
  for count = 1, MOST_GESTURES do
    local gesture = guide.next(app, step.seat, { step.action }, generator) or error("no click spells it")
    rehearsal.perform(app, gesture)
    if gesture.plays > 0 then
      return count
    end
  end
  error("its clicks never end")
end

local function take_step(run, step)
  for _, gesture in ipairs(step.gestures or {}) do
    run.app = rehearsal.perform(run.app, gesture)
    run.gestures = run.gestures + 1
  end
  if step.action and not step.gestures then
    run.gestures = run.gestures + make_action(run.app, step, run.generator)
  end
  expected.change(run.wanted, step.changes)
  return first_difference(run.app, run.wanted)
end

---@param kit Kit
---@param stored Script
---@return string? difference the first, or an error; integer gestures how many were made; App app
function script.run(kit, stored)
  local run = { app = rehearsal.begin(kit, stored.saved), wanted = {}, gestures = 0, generator = rng.new(1) }
  for number, step in ipairs(stored.steps) do
    local _, difference = pcall(take_step, run, step)
    if difference then
      local action = step.action and " (" .. step.action .. ")" or ""
      return stored.name .. ", step " .. tostring(number) .. action .. ": " .. difference, run.gestures, run.app
    end
  end
  return nil, run.gestures, run.app
end

return script
