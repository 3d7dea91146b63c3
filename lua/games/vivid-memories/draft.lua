-- The next state while an action is being applied. It starts as a shallow copy; its parts are replaced,
-- never changed, because earlier states share them.
local notation = require("games.vivid-memories.notation")
local tables = require("core.tables")

local draft = {}

---@class Draft
---@field state VividState
---@field components Components
---@field events table[]

---@param state VividState
---@param components Components
---@return Draft
function draft.new(state, components)
  local copy = tables.copy(state)
  copy.players = tables.slice(state.players)
  return { state = copy, components = components, events = {} }
end

--- A player of the draft whose fields, and whose hexes and bank, may be changed.
---@param change Draft
---@param number integer
---@return Player
function draft.player(change, number)
  local player = tables.copy(change.state.players[number])
  player.hexes, player.bank = tables.slice(player.hexes), tables.copy(player.bank)
  change.state.players[number] = player
  return player
end

---@param change Draft
---@param kind string
---@param number integer? the seat that it concerns
---@param event table its other keys
function draft.tell(change, kind, number, event)
  event.type, event.seat = kind, number and notation.SEATS[number]
  table.insert(change.events, event)
end

--- A sorted list of numbers with one more in it.
---@param numbers integer[]
---@param number integer
---@return integer[]
function draft.sorted_with(numbers, number)
  local result = tables.appended(numbers, number)
  table.sort(result)
  return result
end

return draft
