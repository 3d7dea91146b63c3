-- The rules. The state is plain data, so saving and loading a position only copy it.
local grammar = require("core.grammar")
local refusal = require("core.refusal")
local rng = require("core.rng")
local strings = require("core.strings")
local tables = require("core.tables")

local SEATS = { "p1", "p2", "p3", "p4" }
local PHASE_OF = { bid = "bid", pass = "bid", swap = "bid", reroll = "sell", fill = "sell" }

--- Returns the seat that is some places clockwise from another.
local function seat_after(state, seat, places)
  return state.seats[(tables.index_of(state.seats, seat) + places - 1) % #state.seats + 1]
end

---@param data table the `[data]` of game.toml, and the rows of orders.csv as `data.orders`
local function new(data)
  local rules = { load = tables.deep_copy, position = tables.deep_copy }

  local orders, names = {}, {}
  for index, row in ipairs(data.orders) do
    names[index] = row.spice .. "-" .. row.times
    orders[names[index]] = row
  end
  local forms = {
    bid = { { "coins", strings.to_integer } },
    pass = {},
    swap = { { "order", grammar.one_of(names) } },
    reroll = { { "spice", grammar.one_of(data.spices) } },
    fill = { { "order", grammar.one_of(names) } },
  }

  local function begin_round(state)
    state.round, state.phase, state.bids, state.rerolled = state.round + 1, "bid", {}, false
    state.turn = seat_after(state, "p1", state.round - 1)
    for _, spice in ipairs(data.spices) do
      state.dice[spice] = table.remove(state.rolls)
    end
  end

  --- Every roll of the game is made here and kept secret, so that undo cannot be used to roll again.
  function rules.setup(seed, players)
    local generator, deck = rng.new(seed), {}
    for _, name in ipairs(names) do
      for _ = 1, orders[name].count do
        deck[#deck + 1] = name
      end
    end
    local state = { seats = tables.slice(SEATS, 1, players or 2), deck = rng.shuffled(generator, deck), round = 0 }
    state.rolls, state.dice, state.discards, state.hands, state.filled, state.coins = {}, {}, {}, {}, {}, {}
    for index = 1, data.rounds * (#data.spices + 1) do
      state.rolls[index] = rng.below(generator, 6) + 1
    end
    for _, seat in ipairs(state.seats) do
      state.hands[seat], state.filled[seat], state.coins[seat] = {}, {}, data.coins
      for index = 1, data.hand_size do
        state.hands[seat][index] = table.remove(state.deck)
      end
    end
    begin_round(state)
    return state
  end

  --- The highest bid so far, and its seat. `bids` has one for each seat that has spoken, and 0 is a pass.
  local function best_bid(state)
    local coins, seat = 0, nil
    for index, bid in ipairs(state.bids) do
      if bid > coins then
        coins, seat = bid, seat_after(state, "p1", state.round + index - 2)
      end
    end
    return coins, seat
  end

  --- What an order pays for these dice. The presenter shows it on the order's button.
  function rules.payment(dice, order)
    local coins = dice[orders[order].spice] * orders[order].times
    for _, spice in ipairs(data.spices) do
      coins = coins + dice[spice]
    end
    return coins
  end

  function rules.to_move(state)
    return state.phase ~= "over" and { state.turn } or {}
  end

  function rules.legal(state, seat)
    if seat ~= rules.to_move(state)[1] then
      return {}
    end
    local actions, hand, bidding = {}, state.hands[seat], state.phase == "bid"
    for coins = best_bid(state) + 1, bidding and hand[1] and state.coins[seat] or 0 do
      actions[#actions + 1] = "bid " .. coins
    end
    actions[#actions + 1] = bidding and "pass" or nil
    for index, order in ipairs(hand) do
      if tables.index_of(hand, order) == index and (state.deck[1] or not bidding) then
        actions[#actions + 1] = (bidding and "swap " or "fill ") .. order
      end
    end
    for _, spice in ipairs(not (bidding or state.rerolled) and data.spices or {}) do
      actions[#actions + 1] = "reroll " .. spice
    end
    return actions
  end

  ---@return string? code of a sentence under `refusal.` in text/play.toml
  local function broken_rule(state, seat, action)
    if not action then
      return "malformed"
    elseif state.phase == "over" then
      return "game-over"
    elseif seat ~= state.turn then
      return "not-your-turn"
    elseif PHASE_OF[action.kind] ~= state.phase then
      return "time-to-" .. state.phase
    elseif action.order and not tables.index_of(state.hands[seat], action.order) then
      return "not-in-hand"
    elseif action.coins then
      return (not state.hands[seat][1] and "no-orders")
        or (action.coins <= best_bid(state) and "too-low")
        or (action.coins > state.coins[seat] and "too-high")
        or nil
    end
    return (action.kind == "swap" and not state.deck[1] and "deck-empty")
      or (action.kind == "reroll" and state.rerolled and "rerolled")
      or nil
  end

  --- Everyone may see an event, so it does not say which order was drawn.
  local function lay_down(state, order, pile, events)
    local hand = state.hands[state.turn]
    table.remove(hand, tables.index_of(hand, order))
    table.insert(pile, order)
    if state.deck[1] then
      hand[#hand + 1] = table.remove(state.deck)
      events[#events + 1] = { type = "drew", seat = state.turn, reveals = true }
    end
  end

  local function end_round(state, events)
    if state.round < data.rounds then
      begin_round(state)
      events[#events + 1] = { type = "rolled", round = state.round, reveals = true }
    else
      state.phase = "over"
      events[#events + 1] = { type = "game-over", winners = rules.outcome(state).winners, reason = "coins" }
    end
  end

  local function speak(state, coins, events)
    table.insert(state.bids, coins)
    events[#events + 1] = { type = "turn-ended", seat = state.turn }
    local price, buyer = best_bid(state)
    if #state.bids < #state.seats then
      state.turn = seat_after(state, state.turn, 1)
    elseif buyer then
      state.phase, state.turn, state.coins[buyer] = "sell", buyer, state.coins[buyer] - price
      events[#events + 1] = { type = "bought", seat = buyer, coins = price }
    else
      events[#events + 1] = { type = "unsold" }
      end_round(state, events)
    end
  end

  function rules.apply(state, seat, text)
    local action = grammar.read(forms, strings.words(text), 1)
    local code = broken_rule(state, seat, action)
    if code or not action then
      return nil, refusal.new(data, code or "malformed")
    end
    state = tables.deep_copy(state)
    local event = { type = action.kind, seat = seat, coins = action.coins, order = action.order, spice = action.spice }
    local events = { event }
    if action.kind == "reroll" then
      state.dice[action.spice], state.rerolled = table.remove(state.rolls), true
      event.value, event.reveals = state.dice[action.spice], true
    elseif action.kind == "fill" then
      event.coins, event.reveals = rules.payment(state.dice, action.order), true
      state.coins[seat] = state.coins[seat] + event.coins
      lay_down(state, action.order, state.filled[seat], events)
      events[#events + 1] = { type = "turn-ended", seat = seat }
      end_round(state, events)
    else
      if action.order then
        lay_down(state, action.order, state.discards, events)
      end
      speak(state, action.coins or 0, events)
    end
    return state, events
  end

  function rules.outcome(state)
    if state.phase ~= "over" then
      return nil
    end
    local most, winners = 0, {}
    for _, seat in ipairs(state.seats) do
      most = math.max(most, state.coins[seat])
    end
    for _, seat in ipairs(state.seats) do
      winners[#winners + 1] = state.coins[seat] == most and seat or nil
    end
    return { winners = winners, scores = tables.copy(state.coins), reason = "coins" }
  end

  --- The deck's order, the rolls to come and the other hands stay secret.
  function rules.view(state, seat)
    local view = tables.copy(state)
    view.deck, view.rolls, view.hands = nil, nil, nil
    view.deck_size, view.hand = #state.deck, state.hands[seat or ""] or {}
    view.price, view.buyer = best_bid(state)
    return view
  end

  function rules.seats(state)
    return state.seats
  end

  function rules.actor(state)
    return state.turn
  end

  return rules
end

return { new = new }
