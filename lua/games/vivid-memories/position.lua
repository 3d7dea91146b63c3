-- Between the state and its exchange form.
local board = require("games.vivid-memories.board")
local json = require("core.json")
local notation = require("games.vivid-memories.notation")
local tables = require("core.tables")
local work = require("core.work")

local position = {}

---@class VividPlayer As in a position, but for `hexes`.
---@field board integer
---@field aspiration string
---@field score integer
---@field hexes string[] the fragments in each hex, by its number; "" for none
---@field slots integer[]
---@field hand integer[]
---@field bank table<string, {tile: integer, flipped: boolean}>
---@field used string[]
---@field drawn string?
---@field done boolean
---@field cherished integer[]

---@class VividState Never changed once made, so states share their parts.
---@field options {core_points: integer[], core_scoring: string}
---@field round integer
---@field phase "remember"|"reflect"|"over"
---@field first integer
---@field turn integer
---@field bag string
---@field deck integer[]
---@field line {tile: integer, fragments: string}[]
---@field rewire {forced: boolean, shifts: string[][]}?
---@field players VividPlayer[]
---@field winner integer?

local BANK = json.shape(board.BANK_SLOTS)
local PLAYER = json.shape({
  "board", "aspiration", "score", "hexes", "slots", "hand", "bank", "used", "drawn", "done", "cherished",
})
local POSITION = json.shape(
  { "options", "round", "phase", "first", "turn", "line", "rewire", "players", "winner" },
  { "bag", "deck", "bag_size", "deck_size" }
)

---@param source table a player of a position or a view
---@return VividPlayer
function position.load_player(source)
  work.spend(500)
  local player = setmetatable(tables.copy(source), nil)
  player.hexes = {}
  for hex = 1, board.HEXES do
    player.hexes[hex] = source.hexes[board.NAME[hex]] or ""
  end
  player.bank = setmetatable(tables.copy(source.bank), nil)
  return player
end

---@param source table a canonical position
---@return VividState
function position.load(source)
  local state = setmetatable(tables.copy(source), nil)
  state.players = {}
  for number, player in ipairs(source.players) do
    state.players[number] = position.load_player(player)
  end
  return state
end

local function export_player(player)
  work.spend(500)
  local exported, hexes = setmetatable(tables.copy(player), PLAYER), json.object({})
  for hex = 1, board.HEXES do
    if player.hexes[hex] ~= "" then
      hexes[board.NAME[hex]] = player.hexes[hex]
    end
  end
  exported.hexes = hexes
  exported.bank = setmetatable(tables.copy(player.bank), BANK)
  return exported
end

---@param state VividState
---@return table
function position.export(state)
  local exported = setmetatable(tables.copy(state), POSITION)
  exported.players = {}
  for number, player in ipairs(state.players) do
    exported.players[number] = export_player(player)
  end
  return exported
end

---@param state VividState
---@param seat string? nil for a spectator
---@return table
function position.view(state, seat)
  local view = position.export(state)
  view.bag, view.bag_size = nil, #state.bag
  view.deck, view.deck_size = nil, #state.deck
  for number, player in ipairs(view.players) do
    if notation.SEATS[number] ~= seat and state.phase ~= "over" then
      player.aspiration = nil
    end
  end
  return view
end

return position
