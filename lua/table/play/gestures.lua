-- Clicks on marks and drags of pieces: each narrows a seat's choice, or is refused with the rule that it broke.
local chat = require("table.screen.chat")
local flow = require("table.play.flow")
local places = require("table.scene.places")
local say = require("core.say")
local seating = require("table.game.seating")
local selection = require("table.game.selection")
local session = require("table.game.session")
local stage = require("table.scene.stage")
local tables = require("core.tables")
local turns = require("table.play.turns")
local undo_status = require("table.screen.undo_status")
local work = require("core.work")

local gestures = {}

--- A second click this soon is the other half of a double click.
gestures.DOUBLE_CLICK = 0.3

--- Whether a click should count. It notes the click.
---@param app App
---@param input Input
---@return boolean
function gestures.is_single(app, input)
  local single = input.time - (app.clicked[input.colour] or -1) >= gestures.DOUBLE_CLICK
  if single then
    app.clicked[input.colour] = input.time
  end
  return single
end

--- Whether a seat's choice has changed since the player saw what they clicked.
---@param app App
---@param input Input
---@param seat string
---@return boolean
function gestures.is_stale(app, input, seat)
  return (app.changed[seat] or 0) > input.edition
end

local function go_on(app, colour, turn, chosen)
  seating.focus(app, colour, turn.seat)
  if chosen.ready then
    flow.play(app, turn.seat, chosen.ready)
  else
    turns.choose(app, turn, chosen)
  end
end

--- A click picks what is offered, lets go of a picked piece, or begins again with another.
local function after_click(turn, key, piece)
  local picked = selection.pick(turn.chosen, key)
  local fork, taken = selection.fork(turn.chosen)
  local released = selection.before(turn.chosen, piece) or (fork and selection.key(taken) == key and fork)
  if released and not picked then
    return released
  end
  picked = picked or (fork and selection.pick(fork, key)) or (piece and selection.pick(turn.first, key))
  return picked and selection.onward(picked) or nil
end

local function refuse_outsider(app, colour)
  local playing = seating.seats_of(app, colour)[1]
  chat.tell(app, colour, playing and say("table.refusal.not-yours") or say("table.refusal.no-seat"))
end

--- A click on a mark or on a menu button.
---@param app App
---@param input Input
---@param seat string
---@param key string
function gestures.click(app, input, seat, key)
  local turn = app.turns[seat]
  if not turn or app.request or gestures.is_stale(app, input, seat) then
    return
  elseif not seating.controls(app, input.colour, seat) then
    refuse_outsider(app, input.colour)
    return
  end
  local chosen = after_click(turn, key, key:sub(1, 6) == "piece:" and key:sub(7) or nil)
  if chosen then
    go_on(app, input.colour, turn, chosen)
  end
end

--- While a piece is in the air, the marks show where it may go.
---@param app App
---@param input Input
function gestures.lift(app, input)
  local pose = stage.touch(app.stage, input.objects[1])
  local key = pose and pose.piece.id and not pose.hand and "piece:" .. pose.piece.id
  for _, seat in ipairs(key and seating.seats_of(app, input.colour) or {}) do
    local turn = app.turns[seat]
    local lifted = turn and not selection.before(turn.chosen, pose.piece.id)
    lifted = lifted and (selection.pick(turn.chosen, key) or selection.pick(turn.first, key))
    if lifted and not lifted.ready then
      turn.lifted, app.stale_marks = lifted, true
      return
    end
  end
end

--- Show the marks as they are with nothing in the air.
---@param app App
---@param seats string[]
function gestures.lower(app, seats)
  for _, seat in ipairs(seats) do
    local turn = app.turns[seat]
    if turn and turn.lifted then
      turn.lifted, app.stale_marks = nil, true
    end
  end
end

---@class Drop
---@field pieces Piece[]
---@field moved boolean false if it was only clicked
---@field in_hand boolean? only moved about in its hand zone
---@field places Place[]
---@field targets string[] the keys of the pieces and places under it

local function has_moved(seen, pose)
  if not pose or pose.hand then
    return true
  end
  local reach = math.max(0.3, 0.4 * math.min(pose.width, pose.depth))
  return (seen.x - pose.x) ^ 2 + (seen.z - pose.z) ^ 2 > reach ^ 2
end

---@return Drop
local function read_drop(app, objects)
  local drop, x, z = { pieces = {}, moved = false }, 0, 0
  for index, seen in ipairs(objects) do
    work.spend(200)
    local pose = stage.touch(app.stage, seen)
    drop.pieces[index] = pose and pose.piece or { design = seen.design }
    drop.moved = drop.moved or has_moved(seen, pose)
    drop.in_hand = drop.in_hand or (pose and pose.hand and pose.hand == seen.hand)
    x, z = x + seen.x / #objects, z + seen.z / #objects
  end
  local names, pieces = places.under(app.stage.arrangement, x, z)
  drop.places, drop.targets = names, selection.targets(drop.pieces, names, pieces)
  return drop
end

local function after_drop(turn, drop)
  if drop.moved then
    local chosen = selection.drag(turn.chosen, turn.first, drop.pieces, drop.targets)
    return chosen and selection.onward(chosen)
  end
  local id = drop.pieces[1].id
  local key = id and "piece:" .. id
  if id and (turn.chosen.by_key[key] or selection.before(turn.chosen, id)) then
    return after_click(turn, key, id)
  end
  for _, place in ipairs(drop.places) do -- a click on a piece that stands on a mark is a click on the mark
    local chosen = after_click(turn, "place:" .. place, nil)
    if chosen then
      return chosen
    end
  end
  return id and after_click(turn, key, id)
end

--- Ask the presenter what was meant, and the rules what is wrong with it.
local function guess(app, colour, seat, drop)
  local turn, presenter = app.turns[seat], app.kit.presenter
  local picks = turn and turn.chosen.picks or {}
  local attempt = { piece = drop.pieces[1], places = drop.moved and drop.places or {}, picks = picks }
  local view = presenter.guess and #drop.pieces == 1 and session.view(app.game, seat)
  work.spend(12000)
  local meant = view and presenter.guess(view, seat, attempt) or nil
  local refusal = type(meant) == "string" and session.refusal(app.game, seat, meant)
  if type(meant) == "string" and not refusal and drop.moved then
    flow.play(app, seat, { action = meant })
  elseif refusal and refusal.code ~= "malformed" then
    chat.tell(app, colour, { languages = refusal.text })
  elseif app.ending then
    chat.tell(app, colour, say("table.refusal.over"))
  elseif not tables.index_of(app.to_move, seat) then
    chat.tell(app, colour, say("table.refusal.out-of-turn"))
  else
    chat.tell(app, colour, type(meant) == "table" and meant or say("table.refusal.unmarked"))
  end
end

--- Pieces dropped together by one player. They go back unless the choice that they make moves them.
---@param app App
---@param input Input
function gestures.drop(app, input)
  local colour, drop = input.colour, read_drop(app, input.objects)
  local seats = seating.seats_of(app, colour)
  app.stale_pieces, app.stale_marks = true, true
  gestures.lower(app, seats)
  if drop.in_hand or not (drop.moved or gestures.is_single(app, input)) then
    return
  elseif not seats[1] then
    refuse_outsider(app, colour)
    return
  elseif app.request or app.story or gestures.is_stale(app, input, seats[1]) then
    chat.tell(app, colour, app.request and undo_status.awaited(app) or say("table.refusal.busy"))
    return
  end
  for _, seat in ipairs(seats) do
    local chosen = app.turns[seat] and after_drop(app.turns[seat], drop)
    if chosen then
      go_on(app, colour, app.turns[seat], chosen)
      return
    end
  end
  guess(app, colour, seats[1], drop)
end

return gestures
