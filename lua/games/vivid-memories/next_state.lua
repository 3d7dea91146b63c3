-- The next state while an action is being applied. It starts as a shallow copy; its parts are replaced,
-- never changed, because earlier states share them.
local notation = require("games.vivid-memories.notation")
local tables = require("core.tables")

local next_state = {}

---@class NextState
---@field state VividState
---@field components Components
---@field events table[]

---@param state VividState
---@param components Components
---@return NextState
function next_state.new(state, components)
  local copy = tables.copy(state)
  copy.players = tables.slice(state.players)
  return { state = copy, components = components, events = {} }
end

--- A player of the next state whose fields, and whose hexes and bank, may be changed.
---@param change NextState
---@param number integer
---@return VividPlayer
function next_state.player(change, number)
  local player = tables.copy(change.state.players[number])
  player.hexes, player.bank = tables.slice(player.hexes), tables.copy(player.bank)
  change.state.players[number] = player
  return player
end

---@param change NextState
---@param kind string
---@param number integer? the seat that it concerns
---@param event table its other keys
function next_state.add_event(change, kind, number, event)
  event.type, event.seat = kind, number and notation.SEATS[number]
  table.insert(change.events, event)
end

--- A sorted list of numbers with one more in it.
---@param numbers integer[]
---@param number integer
---@return integer[]
function next_state.sorted_with(numbers, number)
  local result = tables.appended(numbers, number)
  table.sort(result)
  return result
end

return next_state
