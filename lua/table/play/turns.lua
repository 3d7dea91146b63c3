-- What each seat that a person plays may do now, and how far its choice has got.
local say = require("core.say")
local seating = require("table.game.seating")
local selection = require("table.game.selection")
local session = require("table.game.session")
local tables = require("core.tables")
local work = require("core.work")

local turns = {}

---@class Turn
---@field seat string
---@field view table
---@field legal string its legal actions, joined
---@field first Selection
---@field chosen Selection
---@field lifted Selection? what the marks show while a piece is being dragged
---@field prompt Text
---@field preview Scene?
---@field page integer of a long menu
---@field automatic Offer?
---@field since number seconds

local CONTINUE = { menu = "table-continue", label = say("table.button.continue") }

--- From now on, clicks that were made for this seat before are stale.
---@param app App
---@param seat string
function turns.outdate(app, seat)
  app.changed[seat] = app.edition + 1
  app.stale_marks, app.stale_panels = true, true
end

---@param app App
---@param seat string
function turns.finish(app, seat)
  app.turns[seat] = nil
  turns.outdate(app, seat)
end

local function describe(app, turn)
  local presenter, chosen = app.kit.presenter, turn.chosen
  local picks, offered = chosen.picks, tables.without(chosen.offered, selection.CONFIRM)
  work.spend(6000)
  turn.prompt = presenter.prompt(turn.view, turn.seat, picks, offered)
  work.spend(12000)
  turn.preview = presenter.preview and presenter.preview(turn.view, turn.seat, picks, offered) or nil
end

---@param app App
---@param turn Turn
---@param chosen Selection not ready
function turns.choose(app, turn, chosen)
  turn.chosen, turn.lifted, turn.page = chosen, nil, 0
  describe(app, turn)
  turns.outdate(app, turn.seat)
  app.unsaved = true
end

local function begin(app, seat, view, legal, joined)
  local turn, offers, count = { seat = seat, view = view, legal = joined, since = app.now }, {}, 0
  work.spend(8000)
  app.kit.presenter.offers(view, seat, legal, function(offer)
    work.spend(350)
    if offer.auto then
      offer = { action = offer.action, actions = offer.actions, steps = { CONTINUE }, auto = true }
      turn.automatic = offer
    elseif not offer.steps[1] then
      error("the presenter offers an action without steps: " .. tostring(offer.action))
    end
    count = count + 1
    offers[count] = offer
  end)
  turn.first = selection.start(offers)
  turn.automatic = count == 1 and turn.automatic or nil
  app.turns[seat] = turn
  turns.choose(app, turn, turn.first)
end

--- Pick again what was picked before, as far as it is still offered. It never finishes an action.
---@param app App
---@param seat string
---@param keys string[]
function turns.restore(app, seat, keys)
  local turn = app.turns[seat]
  if turn and keys[1] then
    local chosen = turn.first
    for _, key in ipairs(keys) do
      local further = selection.pick(chosen, key)
      if not further or further.ready then
        break
      end
      chosen = further
    end
    turns.choose(app, turn, chosen)
  end
end

---@param turn Turn
---@return string[]
function turns.keys(turn)
  local keys = {}
  for index, pick in ipairs(turn.chosen.picks) do
    keys[index] = selection.key(pick)
  end
  return keys
end

local function refresh_seat(app, seat)
  local legal = app.kit.rules.legal(session.state(app.game), seat)
  local turn, view, joined = app.turns[seat], session.view(app.game, seat), table.concat(legal, "\n")
  if turn and turn.legal == joined then
    turn.view = view
    describe(app, turn)
  else
    begin(app, seat, view, legal, joined)
    turns.restore(app, seat, turn and turns.keys(turn) or {})
  end
end

--- Keep each panel on a seat that has something to do.
---@param app App
function turns.refocus(app)
  for _, colour in ipairs(seating.colours(app.kit)) do
    work.spend(150 * #app.game.seats)
    for _, seat in ipairs(seating.seats_of(app, colour)) do
      if app.turns[seat] then
        seating.focus(app, colour, seat)
        break
      end
    end
  end
end

--- Bring every seat's turn and secret up to date with the state.
---@param app App
function turns.refresh(app)
  local secret = app.kit.presenter.secret
  app.to_move = session.to_move(app.game)
  for _, seat in ipairs(app.game.seats) do
    local human = not seating.is_bot(app.seats[seat])
    if human and tables.index_of(app.to_move, seat) then
      refresh_seat(app, seat)
    elseif app.turns[seat] then
      turns.finish(app, seat)
    end
    local view = human and secret and (app.turns[seat] and app.turns[seat].view or session.view(app.game, seat))
    app.secrets[seat] = view and secret(view, seat) or nil
  end
  turns.refocus(app)
end

return turns
