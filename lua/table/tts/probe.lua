-- Answers a test's questions about the table, through the global `tableProbe`. It changes nothing.
-- Only scripts on the host's computer can ask, and the host has the saved state anyway.
local gesture_solver = require("table.self_test.gesture_solver")
local history = require("table.game.history")
local json = require("core.json")
local places = require("table.scene.places")
local rng = require("core.rng")
local selection = require("table.game.selection")
local tables = require("core.tables")

local probe = {}

---@alias Answer fun(app: App, question: table, objects: RealObjects, marks: RealMarks, optional: OptionalCalls): any

---@type table<string, Answer>
local ANSWERS = {}

function ANSWERS.settled(app, _, _, _, optional)
  return app.is_settled() and not optional.is_busy()
end

function ANSWERS.position(app)
  local game = app.game()
  return game and game.mod.rules.position(game.state)
end

function ANSWERS.seats(app)
  return json.object(tables.copy(app.players()))
end

function ANSWERS.record(app)
  local game = app.game()
  return game and history.record(game)
end

--- The seat of each action of the record.
function ANSWERS.actors(app)
  local seats, game = {}, assert(app.game())
  for _ = #history.record(game).actions, 1, -1 do
    table.insert(seats, 1, game.seat)
    game = assert(game.previous)
  end
  return seats
end

--- In the order of the offers. Sorting is much quicker outside Lua.
local function single_actions(offers)
  local actions, count, is_listed = {}, 0, {}
  for _, offer in ipairs(offers) do
    if offer.action and not is_listed[offer.action] then
      count = count + 1
      actions[count], is_listed[offer.action] = offer.action, true
    end
  end
  return actions
end

--- The single actions that the marks and buttons spell, by seat.
function ANSWERS.offered(app)
  local offered = json.object({})
  for seat, turn in pairs(app.turns()) do
    offered[seat] = single_actions(turn.unpicked.offers)
  end
  return offered
end

--- Those that go on from a seat's half-made choice.
function ANSWERS.reachable(app, question)
  local turn = app.turns()[question.seat]
  return single_actions(turn and turn.chosen.offers or {})
end

--- What the host's menu would start.
function ANSWERS.form(app)
  local form = { seats = {}, players = json.object(app.form.players()), options = json.object({}) }
  form.shared = app.share_screen()
  for number, seat in ipairs(app.definition.seats) do
    form.seats[number] = { seat.id, seat.colour }
  end
  for number, option in ipairs(app.definition.options) do
    form.options[option.id] = app.form.choice(number).value
  end
  for _, person in ipairs(app.people()) do
    form.host = form.host or (person.host and person.colour or nil)
  end
  return form
end

--- The ids of the buttons that a dialog would offer.
function ANSWERS.dialog(app, question)
  local ids = {}
  for index, button in ipairs(app.read_screen(question.viewer).buttons) do
    ids[index] = button.id
  end
  return ids
end

--- What these elements should read. One that should be hidden is left out.
function ANSWERS.widgets(app, question)
  local texts = json.object({})
  for _, id in ipairs(question.ids) do
    texts[id] = app.widget(id) and app.widget(id).text
  end
  return texts
end

function ANSWERS.refusal(app, question)
  return history.refusal(app.game() or error("no game has begun"), question.seat, question.action)
end

function ANSWERS.pieces(app, _, objects)
  local pieces = {}
  for index, pose in ipairs(app.is_in_mode("playing") and app.arrangement().poses or {}) do
    pieces[index] = { id = pose.piece.id, design = pose.design, place = pose.piece.place, hand = pose.hand }
    pieces[index].value, pieces[index].count = pose.value and pose.piece.value, pose.piece.table_cards
    pieces[index].guid = objects.guid(pose.object)
  end
  return pieces
end

function ANSWERS.marks(app, _, _, marks)
  local found = {}
  for _, button in ipairs(app.buttons()) do
    found[#found + 1] = button.key and { name = button.name, button = marks.button_index(button.name) }
  end
  return found
end

function ANSWERS.targets(app, _, _, marks)
  local found = {}
  for _, button in ipairs(app.targets()) do
    local is_first = button.name == "target " .. button.key -- a hex has three
    found[#found + 1] = is_first and { name = button.key, button = marks.button_index(button.name) } or nil
  end
  return found
end

function ANSWERS.picks(app, question)
  local turn = app.turns()[question.seat]
  return turn and selection.keys(turn.chosen) or {}
end

function ANSWERS.place(app, question)
  return places.locate(app.arrangement(), question.place)
end

function ANSWERS.gesture(app, question, objects, marks)
  local gesture = gesture_solver.next(app, question.seat, question.actions, rng.new(question.seed)) ---@type table?
  if gesture then
    gesture.button = gesture.mark and marks.button_index(gesture.mark)
    gesture.guid = gesture.drag and objects.guid(app.arrangement().by_id[gesture.drag].object)
  end
  return gesture
end

---@param app App? nil until the script has loaded
---@param text string JSON: an object whose `ask` names an answer
---@return string JSON
function probe.answer(app, objects, marks, optional, text)
  local question = json.decode(text)
  local answer = ANSWERS[question.ask] or error("the probe has no answer named " .. tostring(question.ask))
  return json.encode(app and answer(app, question, objects, marks, optional))
end

return probe
