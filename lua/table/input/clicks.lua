-- Clicks on the table and on choice buttons. Each narrows a seat's choice, or is answered with the rule against it.
local places = require("table.scene.places")
local say = require("core.say")
local selection = require("table.game.selection")
local tables = require("core.tables")
local work = require("core.work")

---@class Clicked what a click was on
---@field key string?
---@field piece Piece?
---@field places Place[] the place itself, or those under the piece
---@field box Box?

---@param offer Offer
local function effect_of(offer)
  return offer.action or table.concat(offer.actions, "\n")
end

--- Whether a click on a piece plainly takes the place of the choice so far, which is one piece of its kind.
---@param arrangement Arrangement
---@param picks Step[]
local function replaces_pick(arrangement, picks, piece)
  local first, designs = arrangement.by_id[picks[1] and picks[1].piece or ""], arrangement.layout.designs
  local is_only = true
  for index = 2, #picks do
    is_only = is_only and picks[index].skip == true
  end
  return is_only and first and designs[first.design].component == designs[piece.design].component
end

--- It picks what is offered, or lets go of what is picked.
---@param chosen Selection
local function after_key(chosen, key, id)
  local picked = selection.pick(chosen, key)
  local fork, taken = selection.before_switch(chosen)
  local released = selection.before_piece(chosen, id) or (taken and selection.key(taken) == key and fork)
  if released and not picked then
    return released
  end
  picked = picked or (fork and selection.pick(fork, key))
  return picked and selection.skip_all(picked) or nil
end

---@param arrangement Arrangement
---@param turn Turn
---@param clicked Clicked
---@return Selection?, string? key
local function after_click(arrangement, turn, clicked)
  local key, piece = clicked.key, clicked.piece
  local chosen = key and after_key(turn.chosen, key, piece and piece.id)
  local last = turn.chosen.picks[#turn.chosen.picks]
  if not chosen and last and last.place and selection.key(last) == key and not last.skip then
    return turn.chosen.parent, key
  elseif chosen or not piece then
    return chosen, key
  end
  for _, place in ipairs(clicked.places) do -- a click on a piece that stands on a mark is a click on the mark
    chosen = after_key(turn.chosen, "place:" .. place, nil)
    if chosen then
      return chosen, "place:" .. place
    end
  end
  chosen = key and replaces_pick(arrangement, turn.chosen.picks, piece) and selection.pick(turn.unpicked, key)
  return chosen and selection.skip_all(chosen) or nil, key
end

--- Whether a click means what it did in the choice that its player saw.
---@param seen Selection?
---@param chosen Selection
local function was_offered(seen, key, chosen)
  if not (seen and seen.by_key[key]) then
    return false
  end
  local effect = chosen.ready and effect_of(chosen.ready)
  for _, offer in ipairs(effect and seen.offers or {}) do
    work.spend(25)
    if effect_of(offer) == effect then
      return true
    end
  end
  return not effect
end

---@param seating Seating
---@param shown_seat ShownSeat
---@param turns Turns
---@param playback Playback
---@param chat Chat
---@param reconciler Reconciler
---@param flow Flow
---@param undo Undo
---@param queue InputQueue
---@param double_clicks DoubleClicks
---@param refusals Refusals
return function(seating, shown_seat, turns, playback, chat, reconciler, flow, undo, queue, double_clicks, refusals)
  ---@class Clicks
  local clicks = {}

  --- Make a choice a seat's own, or play it if it is complete.
  ---@param chosen Selection
  function clicks.go_on(colour, seat, chosen)
    shown_seat.turn_to(colour, seat)
    if chosen.ready then
      flow.play(seat, chosen.ready)
    else
      turns.choose(seat, chosen)
    end
  end

  --- Why a colour can do nothing at the table just now.
  ---@return Text?
  function clicks.obstacle(colour)
    if not shown_seat.seats_of(colour)[1] then
      return say("table.refusal.no-seat")
    end
    local story = playback.story()
    if story and story.long then
      return story.paused and say("table.refusal.paused") or say("table.refusal.watch")
    end
    return undo.request() and undo.awaited() or story and say("table.refusal.busy") or nil
  end

  ---@param input Queued
  ---@param clicked Clicked
  ---@return string? seat, Selection?, string? key
  local function interpret(input, clicked)
    local seats = shown_seat.seats_of(input.colour)
    if input.seat and seating.controls(input.colour, input.seat) then
      seats = { input.seat }
    end
    for _, seat in ipairs(seats) do
      if turns.all()[seat] then
        local chosen, key = after_click(reconciler.arrangement(), turns.all()[seat], clicked)
        if chosen then
          return seat, chosen, key
        end
      end
    end
    return seats[1], nil, nil
  end

  ---@param input Queued
  ---@param clicked Clicked
  local function answer(input, clicked)
    local colour, obstacle, seat, chosen, key = input.colour, clicks.obstacle(input.colour), nil, nil, nil
    if not obstacle then
      seat, chosen, key = interpret(input, clicked)
    end
    if clicked.box and not double_clicks.counts(input, clicked.box, chosen and chosen.ready and effect_of(chosen.ready))
    then
      return
    elseif not seat then
      chat.tell(colour, obstacle or "")
    elseif not chosen then
      local out_of_turn = input.seat and say("table.refusal.not-yours") or say("table.refusal.wait")
      chat.tell(colour, refusals.of_click(seat, clicked.piece, clicked.places, out_of_turn))
    elseif queue.is_outdated(input, seat) and not was_offered(input.seen[seat], key, chosen) then
      chat.tell(colour, say("table.refusal.busy"))
    else
      clicks.go_on(colour, seat, chosen)
    end
  end

  --- A piece that was picked up and put down again, or a button over a locked one.
  ---@param input Queued
  ---@param pose Pose
  function clicks.on_piece(input, pose)
    local id, under = pose.piece.id, places.under(reconciler.arrangement(), pose.x, pose.z)
    for _, place in ipairs(id and tables.copy(under) or {}) do -- a board's own slots are not under it
      under = place:sub(1, #id + 1) == id .. "/" and tables.without(under, place) or under
    end
    answer(input, { key = id and "piece:" .. id, piece = pose.piece, places = under, box = pose })
  end

  --- A mark, a target or a choice button.
  ---@param input Queued
  function clicks.on_key(input, key)
    local arrangement, kind, name = reconciler.arrangement(), key:sub(1, 5), key:sub(7)
    local pose = kind == "piece" and arrangement.by_id[name]
    if pose and not pose.hand then
      clicks.on_piece(input, pose)
    else
      local box = kind == "place" and places.find(arrangement, name) or nil
      answer(input, { key = key, piece = pose and pose.piece or nil, places = { box and name }, box = box })
    end
  end

  return clicks
end
