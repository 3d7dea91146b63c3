-- Clicks on marks and drags of pieces: each narrows a seat's choice, or is refused with the rule that it broke.
local history = require("table.game.history")
local places = require("table.scene.places")
local say = require("core.say")
local selection = require("table.game.selection")
local tables = require("core.tables")
local work = require("core.work")

---@class Drop
---@field pieces Piece[]
---@field moved boolean false if it was only clicked
---@field in_hand boolean? only moved about in its hand zone
---@field places Place[]
---@field targets string[] the keys of the pieces and places under it

--- A click picks what is offered, lets go of a picked piece, or begins again with another.
---@param turn Turn
local function after_click(turn, key, piece)
  local picked = selection.pick(turn.chosen, key)
  local fork, taken = selection.before_switch(turn.chosen)
  local released = selection.before_piece(turn.chosen, piece) or (taken and selection.key(taken) == key and fork)
  if released and not picked then
    return released
  end
  picked = picked or (fork and selection.pick(fork, key)) or (piece and selection.pick(turn.unpicked, key))
  return picked and selection.skip_all(picked) or nil
end

---@param turn Turn
---@param drop Drop
local function after_drop(turn, drop)
  if drop.moved then
    local chosen = selection.drag(turn.chosen, turn.unpicked, drop.pieces, drop.targets)
    return chosen and selection.skip_all(chosen)
  end
  local id = drop.pieces[1].id
  local key = id and "piece:" .. id
  if id and (turn.chosen.by_key[key] or selection.before_piece(turn.chosen, id)) then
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

local function has_moved(seen, home)
  if not home or home.hand then
    return true
  end
  local reach = math.max(0.3, 0.4 * math.min(home.width, home.depth))
  return (seen.x - home.x) ^ 2 + (seen.z - home.z) ^ 2 > reach ^ 2
end

---@param reconciler Reconciler
---@param objects Observed[]
---@return Drop
local function read_drop(reconciler, objects)
  local drop, x, z = { pieces = {}, moved = false }, 0, 0
  for index, seen in ipairs(objects) do
    work.spend(200)
    local home = reconciler.note_handled(seen)
    drop.pieces[index] = home and home.piece or { design = seen.design }
    drop.moved = drop.moved or has_moved(seen, home)
    drop.in_hand = drop.in_hand or (home and home.hand and home.hand == seen.hand)
    x, z = x + seen.x / #objects, z + seen.z / #objects
  end
  local names, pieces = places.under(reconciler.arrangement(), x, z)
  drop.places, drop.targets = names, selection.targets(drop.pieces, names, pieces)
  return drop
end

---@param current CurrentGame
---@param seating Seating
---@param shown_seat ShownSeat
---@param turns Turns
---@param playback Playback
---@param chat Chat
---@param reconciler Reconciler
---@param flow Flow
---@param undo Undo
---@param queue InputQueue
return function(current, seating, shown_seat, turns, playback, chat, reconciler, flow, undo, queue)
  ---@class Gestures
  local gestures = {}

  ---@param chosen Selection
  local function go_on(colour, seat, chosen)
    shown_seat.turn_to(colour, seat)
    if chosen.ready then
      flow.play(seat, chosen.ready)
    else
      turns.choose(seat, chosen)
    end
  end

  local function refuse_outsider(colour)
    chat.tell(colour, shown_seat.seats_of(colour)[1] and say("table.refusal.not-yours") or say("table.refusal.no-seat"))
  end

  --- A click on a mark or on a choice button.
  ---@param input Queued
  function gestures.click(input, key)
    local seat = input.seat
    local turn = turns.all()[seat]
    if not turn or undo.request() or queue.is_outdated(input, seat) then
      return
    elseif not seating.controls(input.colour, seat) then
      refuse_outsider(input.colour)
      return
    end
    local chosen = after_click(turn, key, key:sub(1, 6) == "piece:" and key:sub(7) or nil)
    if chosen then
      go_on(input.colour, seat, chosen)
    end
  end

  --- While a piece is in the air, the marks show where it may go.
  ---@param input Queued
  function gestures.lift(input)
    local home = reconciler.note_handled(input.objects[1])
    local id = home and not home.hand and home.piece.id
    for _, seat in ipairs(id and shown_seat.seats_of(input.colour) or {}) do
      local turn, key = turns.all()[seat], "piece:" .. id
      local is_unpicked = turn and not selection.before_piece(turn.chosen, id or nil)
      local lifted = is_unpicked and (selection.pick(turn.chosen, key) or selection.pick(turn.unpicked, key))
      if lifted and not lifted.ready then
        turns.lift(seat, lifted)
        return
      end
    end
  end

  --- Ask the presenter what was meant, and the rules what is wrong with it.
  ---@param drop Drop
  local function guess(colour, seat, drop)
    local game, turn = current.game(), turns.all()[seat]
    local picks, interpret = turn and turn.chosen.picks or {}, #drop.pieces == 1 and game.mod.presenter.guess
    local attempt = { piece = drop.pieces[1], places = drop.moved and drop.places or {}, picks = picks }
    local view = interpret and history.view(game, seat)
    work.spend(12000)
    local meant = interpret and view and interpret(view, seat, attempt) or nil
    local refusal = type(meant) == "string" and history.refusal(game, seat, meant)
    if type(meant) == "string" and not refusal and drop.moved then
      flow.play(seat, { action = meant })
    elseif refusal and refusal.code ~= "malformed" then
      chat.tell(colour, { languages = refusal.text })
    elseif playback.ending() then
      chat.tell(colour, say("table.refusal.over"))
    elseif not tables.index_of(game.to_move, seat) then
      chat.tell(colour, say("table.refusal.out-of-turn"))
    else
      chat.tell(colour, type(meant) == "table" and meant or say("table.refusal.unmarked"))
    end
  end

  --- Pieces dropped together by one player. They go back unless the choice that they make moves them.
  ---@param input Queued
  function gestures.drop(input)
    local colour, drop = input.colour, read_drop(reconciler, input.objects)
    local seats = shown_seat.seats_of(colour)
    for _, seat in ipairs(seats) do
      turns.lift(seat, nil)
    end
    if drop.in_hand or not (drop.moved or queue.is_single_click(input)) then
      return
    elseif not seats[1] then
      refuse_outsider(colour)
      return
    elseif undo.request() or playback.story() or queue.is_outdated(input, seats[1]) then
      chat.tell(colour, undo.request() and undo.awaited() or say("table.refusal.busy"))
      return
    end
    for _, seat in ipairs(seats) do
      local chosen = turns.all()[seat] and after_drop(turns.all()[seat], drop)
      if chosen then
        go_on(colour, seat, chosen)
        return
      end
    end
    guess(colour, seats[1], drop)
  end

  return gestures
end
