-- Answers a test's questions about the table, through the global `tableProbe`. It changes nothing.
-- Only scripts on the host's computer can ask, and the host has the saved state anyway.
local application = require("table.app")
local guide = require("table.proof.guide")
local json = require("core.json")
local places = require("table.scene.places")
local rng = require("core.rng")
local session = require("table.game.session")
local tables = require("core.tables")

local probe = {}

local ANSWERS = {}

function ANSWERS.settled(app)
  return application.is_settled(app)
end

function ANSWERS.position(app)
  return app.game and app.kit.rules.position(session.state(app.game))
end

function ANSWERS.seats(app)
  return json.object(tables.copy(app.seats))
end

function ANSWERS.record(app)
  return app.game and session.record(app.game)
end

local function single_actions(offers)
  local actions = {}
  for _, offer in ipairs(offers) do
    if offer.action then
      actions[offer.action] = true
    end
  end
  return tables.sorted_keys(actions)
end

--- The single actions that the marks and buttons spell, by seat.
function ANSWERS.offered(app)
  local offered = json.object({})
  for seat, turn in pairs(app.turns) do
    offered[seat] = single_actions(turn.first.offers)
  end
  return offered
end

--- Those that go on from a seat's half-made choice.
function ANSWERS.reachable(app, question)
  local turn = app.turns[question.seat]
  return single_actions(turn and turn.chosen.offers or {})
end

function ANSWERS.refusal(app, question)
  return session.refusal(app.game, question.seat, question.action)
end

local function guid_of(app, id)
  local object = app.host.object(id)
  return object and object.guid
end

function ANSWERS.pieces(app)
  local pieces = {}
  for index, pose in ipairs(app.running and app.stage.arrangement.poses or {}) do
    pieces[index] = { id = pose.piece.id, design = pose.design, place = pose.piece.place, hand = pose.hand }
    pieces[index].guid = guid_of(app, pose.object)
  end
  return pieces
end

function ANSWERS.marks(app)
  local marks = {}
  for _, button in ipairs(app.marks and app.marks.buttons or {}) do
    if button.key then
      table.insert(marks, { name = button.name, button = app.host.button_index(button.name) })
    end
  end
  return marks
end

function ANSWERS.place(app, question)
  return app.stage.arrangement and places.locate(app.stage.arrangement, question.place)
end

function ANSWERS.gesture(app, question)
  local gesture = guide.next(app, question.seat, question.actions, rng.new(question.seed))
  if gesture then
    gesture.button = gesture.mark and app.host.button_index(gesture.mark)
    gesture.guid = gesture.drag and guid_of(app, app.stage.arrangement.by_id[gesture.drag].object)
  end
  return gesture
end

---@param app App
---@param question string JSON: an object whose `ask` names an answer
---@return string JSON
function probe.answer(app, question)
  local fields = json.decode(question)
  return json.encode(app and ANSWERS[fields.ask](app, fields))
end

return probe
