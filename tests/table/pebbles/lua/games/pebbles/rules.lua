-- Pebbles has a little of everything that the table does, and no point.
-- In turn: `walk CELL` to a next cell, `drop CELL`, `show` your card (a reveal), `call N`, `done`.
-- `call 13` makes the next seat `pass`. In even rounds all act at once.
local refusal = require("core.refusal")
local strings = require("core.strings")
local tables = require("core.tables")

local SEATS = { "p1", "p2", "p3" }

local function seats(state)
  return tables.slice(SEATS, 1, #state.players)
end

local function to_move(state)
  local acting = {}
  for number, player in ipairs(state.round <= state.rounds and state.players or {}) do
    if not player.done and (state.round % 2 == 0 or not acting[1]) then
      table.insert(acting, SEATS[number])
    end
  end
  return acting
end

local function legal(state, seat)
  local player = state.players[tables.index_of(SEATS, seat)]
  if not tables.index_of(to_move(state), seat) then
    return {}
  elseif player.stuck then
    return { "pass" }
  end
  local actions = { "done", not player.shown and "show" or nil }
  for cell = 1, 5 do
    actions[#actions + 1] = state.pebbles[cell] < 3 and "drop " .. cell or nil
    actions[#actions + 1] = math.abs(cell - player.cell) == 1 and "walk " .. cell or nil
  end
  for number = 1, 14 do
    table.insert(actions, "call " .. number)
  end
  return actions
end

local function end_turn(state, player)
  player.done, player.stuck = true, nil
  if not to_move(state)[1] then
    state.round = state.round + 1
    for _, each in ipairs(state.players) do
      each.done = nil
    end
  end
end

local function change(state, number, kind, value)
  local player = state.players[number]
  if kind == "walk" then
    player.cell = value
  elseif kind == "drop" then
    state.pebbles[value] = state.pebbles[value] + 1
  elseif kind == "show" then
    player.shown = true
  elseif kind == "call" then
    state.call = value
    state.players[number % #state.players + 1].stuck = value == 13 or nil
  else
    end_turn(state, player)
    return { type = "turn-ended", round = state.round }
  end
  return { type = kind, reveals = kind == "show" or nil }
end

local function new(data)
  local rules = { seats = seats, to_move = to_move, legal = legal, load = tables.deep_copy, position = tables.copy }

  function rules.setup(seed, players, options)
    local state = { round = 1, rounds = options and options.rounds or 2, pebbles = { 0, 0, 0, 0, 0 }, players = {} }
    for number = 1, players do
      state.players[number] = { cell = number * 2 - 1, card = (seed + number) % 3 + 1 }
    end
    return state
  end

  function rules.apply(state, seat, action)
    if not tables.index_of(legal(state, seat), action) then
      return nil, refusal.new(data, tables.index_of(to_move(state), seat) and "illegal" or "not-your-turn")
    end
    local after, words = tables.deep_copy(state), strings.split(action, " ")
    return after, { change(after, tables.index_of(SEATS, seat), words[1], strings.to_integer(words[2] or "")) }
  end

  function rules.view(state, seat)
    local view = tables.deep_copy(state)
    for number, player in ipairs(view.players) do
      player.seat, player.card = SEATS[number], (player.shown or SEATS[number] == seat) and player.card or nil
    end
    return view
  end

  function rules.outcome(state)
    return state.round > state.rounds and { winners = { "p1" }, scores = {}, reason = "time" } or nil
  end

  return rules
end

return { new = new }
