-- Setup, and the steps between phases, in which nobody chooses anything.
local board = require("games.vivid-memories.board")
local next_state = require("games.vivid-memories.next_state")
local fragments = require("games.vivid-memories.fragments")
local notation = require("games.vivid-memories.notation")
local rng = require("core.rng")
local scoring = require("games.vivid-memories.scoring")
local tables = require("core.tables")
local work = require("core.work")

local rounds = {}

rounds.LAST = 3

local FRAGMENTS_OF_A_COLOUR = { [2] = 11, [3] = 17, [4] = 20 }

--- Discard a hand that has no free bank slot left.
---@param change NextState
---@param number integer
function rounds.discard_if_covered(change, number)
  local player = change.state.players[number]
  for _, slot in ipairs(board.BANK_SLOTS) do
    if not player.bank[slot] then
      return
    end
  end
  for _, tile in ipairs(player.hand) do
    next_state.add_event(change, "discarded", number, { tile = tile })
  end
  next_state.player(change, number).hand = {}
end

---@param change NextState
function rounds.begin_reflect(change)
  change.state.phase = "reflect"
  next_state.add_event(change, "reflect-began", nil, { round = change.state.round })
  for number = 1, #change.state.players do
    rounds.discard_if_covered(change, number)
  end
end

local function prepare(change)
  work.spend(3000)
  local state, line, tiles, dealt = change.state, {}, {}, {}
  local per_tile = #state.players == 2 and 4 or 5
  for place = 1, math.min(#state.players + 2, #state.deck) do
    if state.bag ~= "" then
      tiles[place], dealt[place] = state.deck[place], fragments.sorted(string.sub(state.bag, 1, per_tile))
      line[place] = { tile = tiles[place], fragments = dealt[place] }
      state.bag = string.sub(state.bag, per_tile + 1)
    end
  end
  state.deck = tables.slice(state.deck, #line + 1)
  state.line, state.phase = line, "remember"
  next_state.add_event(change, "dealt", nil, {
    round = state.round,
    first = notation.SEATS[state.first],
    tiles = tiles,
    fragments = dealt,
    reveals = true,
  })
  if #line == 0 then
    rounds.begin_reflect(change)
  end
end

--- Reward, and then the next round or the end of the game.
---@param change NextState
function rounds.finish(change)
  local state = change.state
  next_state.add_event(change, "reward-began", nil, { round = state.round })
  for number = 1, #state.players do
    scoring.reward(change, number, state.round == rounds.LAST)
  end
  if state.round < rounds.LAST then
    state.round, state.first = state.round + 1, state.turn
    prepare(change)
    return
  end
  state.phase, state.winner = "over", scoring.winner(state, change.components)
  local reason = scoring.reason(state, change.components)
  next_state.add_event(change, "game-over", nil, { winners = { notation.SEATS[state.winner] }, reason = reason })
end

local function new_player(number, aspiration)
  local hexes = {}
  for hex = 1, board.HEXES do
    hexes[hex] = ""
  end
  return {
    board = number,
    aspiration = aspiration,
    score = 0,
    hexes = hexes,
    slots = {},
    hand = {},
    bank = {},
    used = {},
    done = false,
    cherished = {},
  }
end

---@param components Components
---@param seed integer
---@param seats integer
---@param options table complete
---@return VividState
function rounds.setup(components, seed, seats, options)
  work.spend(7000)
  local generator, players, deck, bag = rng.new(seed), {}, {}, {}
  local aspirations = rng.shuffled(generator, board.COLOURS)
  for number = 1, seats do
    players[number] = new_player(number, aspirations[number])
  end
  for tile = 1, #components.tiles do
    deck[tile] = tile
  end
  local each = FRAGMENTS_OF_A_COLOUR[seats]
  for index = 1, each * #board.COLOURS do
    bag[index] = board.COLOURS[math.ceil(index / each)]
  end
  local state = { options = options, round = 1, players = players }
  state.deck = rng.shuffled(generator, deck)
  state.bag = table.concat(rng.shuffled(generator, bag))
  state.first = rng.below(generator, seats) + 1
  state.turn = state.first
  local change = next_state.new(state, components)
  prepare(change)
  return change.state
end

return rounds
