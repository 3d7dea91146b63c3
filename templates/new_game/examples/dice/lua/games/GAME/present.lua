-- The presenter: it says which pieces and buttons the table shows for each state of the game.
-- The names of pieces and places come from pieces.toml, and the sentences from text/play.toml.
local say = require("core.say")
local strings = require("core.strings")
local tables = require("core.tables")

local ROLL_SECONDS = 1.2

local function cards(orders)
  local pieces = {}
  for index, order in ipairs(orders) do
    pieces[index] = { design = "order." .. order }
  end
  return pieces
end

---@param data table
---@param rules table
---@return Presenter
local function new(data, rules)
  local presenter = { scenery = { "mat" } }

  local names = {}
  for _, row in ipairs(data.orders) do
    names[row.spice .. "-" .. row.times] = row.name .. " ×" .. row.times
  end

  --- Returns every public piece except the deck.
  local function open_pieces(view)
    local pieces = { { row = cards(view.discards), place = "mat/discards" } }
    for _, spice in ipairs(data.spices) do
      pieces[#pieces + 1] =
        { id = spice, design = "die." .. spice, place = "mat/die." .. spice, value = view.dice[spice], movable = true }
    end
    for _, seat in ipairs(view.seats) do
      pieces[#pieces + 1] = { design = "purse", place = "mat/purse-" .. seat, value = view.coins[seat] }
      pieces[#pieces + 1] = { fan = cards(view.filled[seat]), place = "mat/filled-" .. seat }
    end
    return pieces
  end

  function presenter.scene(view)
    local deck = { id = "deck", deck = "order", count = view.deck_size, place = "mat/deck" }
    local labels = { { place = "mat/deck-size", text = tostring(view.deck_size), size = 0.8 } }
    return { pieces = tables.appended(open_pieces(view), deck), labels = labels }
  end

  function presenter.secret(view, seat)
    local hand = cards(view.hand)
    for index, card in ipairs(hand) do
      card.id, card.order = seat .. "-hand-" .. index, view.hand[index]
    end
    return { hand = hand }
  end

  local function step_of(view, action, kind, word)
    if kind == "bid" then
      return { number = tonumber(word), label = say("button.bid", { coins = word }) }
    elseif kind == "reroll" then
      return { piece = word, label = say("button.reroll") }
    end
    local coins = word and rules.payment(view.dice, word)
    return { menu = action, label = say("button." .. kind, { order = names[word or ""], coins = coins }) }
  end

  function presenter.offers(view, _, legal, offer)
    for _, action in ipairs(legal) do
      local words = strings.split(action, " ")
      local step = step_of(view, action, words[1], words[2])
      offer({ action = action, steps = { step }, auto = #legal == 1 and action == "pass" })
    end
  end

  --- An order dragged out of a hand is swapped or filled, and a die is rolled. The rules refuse an illegal action.
  function presenter.guess(view, _, attempt)
    local piece = attempt.piece
    if piece.order then
      return (view.phase == "bid" and "swap " or "fill ") .. piece.order
    end
    return view.dice[piece.id or ""] and "reroll " .. piece.id or nil
  end

  function presenter.goal()
    return say("goal")
  end

  function presenter.prompt(view)
    if view.phase == "sell" then
      return view.rerolled and say("prompt.fill") or say("prompt.sell")
    end
    return view.buyer and say("prompt.raise", { who = { seat = view.buyer }, coins = view.price }) or say("prompt.open")
  end

  --- This gets the views of the player who draws, and only that player reads the result.
  local function drawn_order(_, after)
    return say("log.drew", { order = names[after.hand[#after.hand]] })
  end

  local function beat_of(event, after)
    if event.type == "drew" then
      return { whispers = { [event.seat] = drawn_order } }
    end
    local values = tables.copy(event)
    values.who, values.order = event.seat and { seat = event.seat }, names[event.order or ""]
    values.dice = { join = {} }
    for index, spice in ipairs(data.spices) do
      values.dice.join[index] = after.dice[spice]
    end
    local beat = { log = say("log." .. event.type, values) }
    if event.type == "rolled" or event.type == "reroll" then
      beat.view, beat.roll, beat.seconds = after, event.spice and { event.spice } or data.spices, ROLL_SECONDS
    end
    return beat
  end

  function presenter.story(events, _, after)
    local beats = {}
    for _, event in ipairs(events) do
      if event.type ~= "turn-ended" and event.type ~= "game-over" then
        beats[#beats + 1] = beat_of(event, after)
      end
    end
    return beats
  end

  function presenter.status(view)
    local heads, coins = { say("status.round", { round = view.round, rounds = data.rounds }) }, { say("status.coins") }
    for index, seat in ipairs(view.seats) do
      heads[index + 1], coins[index + 1] = { seat = seat }, view.coins[seat]
    end
    return { heads, coins }
  end

  function presenter.result()
    return say("result")
  end

  --- Lays out the real cards, for players who turn the rules off and go on by hand.
  function presenter.free_play(position)
    local pieces, hands = open_pieces(position), {}
    for _, card in ipairs(cards(position.deck)) do
      pieces[#pieces + 1] = { design = card.design, place = "mat/deck", face_down = true }
    end
    for _, seat in ipairs(position.seats) do
      hands[seat] = {}
      for index, order in ipairs(position.hands[seat]) do
        hands[seat][index] = "order." .. order
      end
    end
    return { pieces = pieces }, hands
  end

  return presenter
end

return { new = new }
