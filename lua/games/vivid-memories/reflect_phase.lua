-- The Reflect phase: what each action does. reflect_actions.lua lists the legal ones.
local board = require("games.vivid-memories.board")
local next_state = require("games.vivid-memories.next_state")
local fragments = require("games.vivid-memories.fragments")
local rewiring = require("games.vivid-memories.rewiring")
local rounds = require("games.vivid-memories.rounds")
local strings = require("core.strings")
local tables = require("core.tables")

local reflect_phase = {}

local WITH, WITHOUT = fragments.WITH, fragments.WITHOUT

--- Why a bank slot's action is not available, if it is not.
---@param player VividPlayer
---@param slot string
---@return string? code
function reflect_phase.slot_refusal(player, slot)
  if player.bank[slot] then
    return "slot-covered"
  elseif tables.index_of(player.used, slot) then
    return "action-used"
  end
  return nil
end

local function use_slot(player, slot)
  player.used = tables.appended(player.used, slot)
  table.sort(player.used, strings.less)
end

local function slot_of(player, tile)
  for _, slot in ipairs(board.BANK_SLOTS) do
    if player.bank[slot] and player.bank[slot].tile == tile then
      return slot
    end
  end
  return nil
end

local function tile_refusal(player, tile)
  local slot = slot_of(player, tile)
  if not slot then
    return "not-in-bank"
  end
  return player.bank[slot].flipped and "tile-flipped" or nil
end

local function flip(change, number, player, tile)
  player.bank[slot_of(player, tile)] = { tile = tile, flipped = true }
  next_state.add_event(change, "flipped", number, { tile = tile })
end

-- A handler changes the next state, or returns a refusal's code.
local handlers = {}

function handlers.bank(change, number, player, action)
  if not tables.index_of(player.hand, action.tile) then
    return "not-in-hand"
  elseif player.bank[action.slot] then
    return "slot-covered"
  end
  player.hand = tables.without(player.hand, action.tile)
  player.bank[action.slot] = { tile = action.tile, flipped = false }
  next_state.add_event(change, "banked", number, { tile = action.tile, slot = action.slot })
  rounds.discard_if_covered(change, number)
  return nil
end

function handlers.add(change, number, player, action)
  local hex = board.NUMBER[action.hex]
  if player.hexes[hex] ~= "" then
    return "hex-not-empty"
  end
  local colour = change.components.tiles[action.tile].colour
  player.hexes[hex] = colour
  next_state.add_event(change, "added", number, { tile = action.tile, colour = colour, hex = action.hex })
  flip(change, number, player, action.tile)
  return nil
end

function handlers.split(change, number, player, action)
  local hex, tile = board.NUMBER[action.hex], change.components.tiles[action.tile]
  local full, rest = #player.hexes[hex] == board.CAPACITY, WITHOUT[player.hexes[hex]][tile.colour]
  if not rest then
    return "no-fragment"
  elseif full ~= (action.removed ~= nil) then
    return full and "split-needs-removal" or "split-no-removal"
  elseif full and not WITHOUT[rest][action.removed] then
    return "no-fragment"
  end
  player.hexes[hex] = fragments.sorted((full and WITHOUT[rest][action.removed] or rest) .. tile.split)
  next_state.add_event(change, "split", number, {
    tile = action.tile,
    colour = tile.colour,
    hex = action.hex,
    into = tile.split,
    removed = action.removed,
  })
  flip(change, number, player, action.tile)
  return nil
end

function handlers.combine(change, number, player, action)
  local hex = board.NUMBER[action.hex]
  local rest = WITHOUT[player.hexes[hex]][string.sub(action.fragments, 1, 1)]
  rest = rest and WITHOUT[rest][string.sub(action.fragments, 2, 2)]
  if not rest then
    return "no-fragment"
  end
  player.hexes[hex] = WITH[rest][action.colour]
  local event = { hex = action.hex, fragments = action.fragments, colour = action.colour }
  next_state.add_event(change, "combined", number, event)
  return nil
end

function handlers.speculate(change, number, player)
  local state = change.state
  if not board.has_empty_hex(player.hexes) then
    return "no-empty-hex"
  elseif state.bag == "" then
    return "bag-empty"
  end
  player.drawn = string.sub(state.bag, 1, 1)
  state.bag = string.sub(state.bag, 2)
  next_state.add_event(change, "drew", number, { colour = player.drawn, reveals = true })
  return nil
end

function handlers.put(change, number, player, action)
  local hex = board.NUMBER[action.hex]
  if not player.drawn then
    return "nothing-drawn"
  elseif player.hexes[hex] ~= "" then
    return "hex-not-empty"
  end
  next_state.add_event(change, "put", number, { colour = player.drawn, hex = action.hex })
  player.hexes[hex] = player.drawn
  player.drawn = nil
  return nil
end

function handlers.nudge(change, number, player, action)
  local from, to = board.NUMBER[action.from], board.NUMBER[action.to]
  local code = rewiring.step_refusal(player.hexes, action.colour, from, to)
  if code then
    return code
  end
  rewiring.step(player.hexes, action.colour, from, to)
  next_state.add_event(change, "nudged", number, { colour = action.colour, from = action.from, to = action.to })
  return nil
end

function handlers.swap(change, number, player, action)
  local hexes, hex, other = player.hexes, board.NUMBER[action.hex], board.NUMBER[action.other_hex]
  local rest, other_rest = WITHOUT[hexes[hex]][action.colour], WITHOUT[hexes[other]][action.other_colour]
  if not board.TOUCHES[hex][other] then
    return "not-neighbours"
  elseif not rest or not other_rest then
    return "no-fragment"
  elseif action.colour == action.other_colour then
    return "swap-same-colour"
  end
  hexes[hex], hexes[other] = WITH[rest][action.other_colour], WITH[other_rest][action.colour]
  next_state.add_event(change, "swapped", number, {
    colour = action.colour,
    hex = action.hex,
    other_colour = action.other_colour,
    other_hex = action.other_hex,
  })
  return nil
end

function handlers.done(change, number, player)
  player.done = true
  next_state.add_event(change, "turn-ended", number, {})
  for _, other in ipairs(change.state.players) do
    if not other.done then
      return nil
    end
  end
  rounds.finish(change)
  return nil
end

local function unavailable(player, action)
  local kind = action.kind
  if player.done then
    return "already-done"
  elseif not handlers[kind] then
    return "not-remember"
  elseif #player.hand > 0 and kind ~= "bank" then
    return "bank-first"
  elseif player.drawn and kind ~= "put" then
    return "put-first"
  elseif kind == "add" or kind == "split" then
    return tile_refusal(player, action.tile)
  elseif tables.index_of(board.BANK_SLOTS, kind) then
    return reflect_phase.slot_refusal(player, kind)
  end
  return nil
end

---@param change NextState
---@param number integer the seat that acts
---@param action table
---@return string? code
function reflect_phase.apply(change, number, action)
  local code = unavailable(change.state.players[number], action)
  if code then
    return code
  end
  local player = next_state.player(change, number)
  if tables.index_of(board.BANK_SLOTS, action.kind) then
    use_slot(player, action.kind)
  end
  return handlers[action.kind](change, number, player, action)
end

return reflect_phase
