-- The rules of Vivid Memories. docs/rules-library.md describes the interface.
local next_state = require("games.vivid-memories.next_state")
local notation = require("games.vivid-memories.notation")
local position = require("games.vivid-memories.position")
local read_components = require("games.vivid-memories.components").new
local reflect_phase = require("games.vivid-memories.reflect_phase")
local reflect_actions = require("games.vivid-memories.reflect_actions")
local refusal = require("core.refusal")
local remember_phase = require("games.vivid-memories.remember_phase")
local rounds = require("games.vivid-memories.rounds")
local scoring = require("games.vivid-memories.scoring")
local tables = require("core.tables")
local work = require("core.work")

local PHASES = { remember = remember_phase, reflect = reflect_phase }

local function may_act(state, number)
  if state.phase == "reflect" then
    return not state.players[number].done
  end
  return state.phase == "remember" and state.turn == number
end

local function seats(state)
  return tables.slice(notation.SEATS, 1, #state.players)
end

local function to_move(state)
  local acting = {}
  for number = 1, #state.players do
    if may_act(state, number) then
      table.insert(acting, notation.SEATS[number])
    end
  end
  return acting
end

local function seat_refusal(state, seat, action)
  if not action then
    return "malformed"
  elseif state.phase == "over" then
    return "game-over"
  elseif not tables.index_of(seats(state), seat) then
    return "unknown-seat"
  end
  return action.seat ~= seat and "wrong-seat" or nil
end

---@param data table the rule data of the game's definition
local function new(data)
  local components = read_components(data)
  local rules = {
    load = position.load,
    position = position.export,
    view = position.view,
    seats = seats,
    to_move = to_move,
  }

  function rules.setup(seed, players, options)
    local chosen, defaults = options or {}, data.default_options
    return rounds.setup(components, seed, players or 2, {
      core_points = tables.slice(chosen.core_points or defaults.core_points),
      core_scoring = chosen.core_scoring or defaults.core_scoring,
    })
  end

  function rules.legal(state, seat)
    local number, list, count = tables.index_of(seats(state), seat), {}, 0
    if not number or not may_act(state, number) then
      return list
    end
    work.spend(600)
    local prefix = seat .. " "
    local function offer(action)
      count = count + 1
      list[count] = prefix .. action
    end
    if state.phase == "remember" then
      remember_phase.legal(state, state.players[number], offer)
    else
      reflect_actions.legal(state, components, state.players[number], offer)
    end
    return list
  end

  function rules.actor(_, text)
    local action = notation.parse(text)
    if not action then
      return nil, refusal.new(data, "malformed")
    end
    return action.seat
  end

  function rules.normalise(text)
    local action = notation.parse(text)
    if not action then
      return nil, refusal.new(data, "malformed")
    end
    return notation.write(action)
  end

  function rules.apply(state, seat, text)
    work.spend(2000)
    local action, change = notation.parse(text), next_state.new(state, components)
    local code = seat_refusal(state, seat, action)
      or PHASES[state.phase].apply(change, notation.SEAT_NUMBER[seat], action)
    if code then
      return nil, refusal.new(data, code)
    end
    return change.state, change.events
  end

  function rules.outcome(state)
    if not state.winner then
      return nil
    end
    local scores = {}
    for number, player in ipairs(state.players) do
      scores[notation.SEATS[number]] = player.score
    end
    return { winners = { notation.SEATS[state.winner] }, scores = scores, reason = scoring.reason(state, components) }
  end

  return rules
end

return { new = new }
