-- The legal actions of the Reflect phase. Each is offered as its text without the seat, and with what it
-- would leave in the one or two hexes that it changes, which is all that a computer player needs to judge it.
local board = require("games.vivid-memories.board")
local fragments = require("games.vivid-memories.fragments")
local reflect_phase = require("games.vivid-memories.reflect_phase")
local work = require("core.work")

local reflect_actions = {}

---@alias Visit fun(action: string, hex: integer?, contents: string?, other_hex: integer?, other_contents: string?)

local NAME, NEIGHBOURS = board.NAME, board.NEIGHBOURS
local DISTINCT, WITH, WITHOUT = fragments.DISTINCT, fragments.WITH, fragments.WITHOUT

--- Each way to put a fragment in an empty hex.
---@param hexes string[]
---@param verb string the action up to its hex
---@param colour string
---@param offer Visit
function reflect_actions.fill(hexes, verb, colour, offer)
  work.spend(500)
  for hex = 1, board.HEXES do
    if hexes[hex] == "" then
      offer(verb .. NAME[hex], hex, colour)
    end
  end
end

--- Each use of a tile that has its action side up.
---@param hexes string[]
---@param number integer
---@param tile {colour: string, split: string}
---@param offer Visit
function reflect_actions.tile(hexes, number, tile, offer)
  reflect_actions.fill(hexes, "add " .. tostring(number) .. " ", tile.colour, offer)
  work.spend(900)
  local verb = "split " .. tostring(number) .. " "
  local first, second = string.sub(tile.split, 1, 1), string.sub(tile.split, 2, 2)
  for hex = 1, board.HEXES do
    local rest = WITHOUT[hexes[hex]][tile.colour]
    if rest and #hexes[hex] < board.CAPACITY then
      offer(verb .. NAME[hex], hex, WITH[WITH[rest][first]][second])
    elseif rest then
      for _, removed in ipairs(DISTINCT[rest]) do
        offer(verb .. NAME[hex] .. " " .. removed, hex, WITH[WITH[WITHOUT[rest][removed]][first]][second])
      end
    end
  end
end

local function combine_pair(hex, pair, rest, offer)
  work.spend(180)
  local verb = "combine " .. NAME[hex] .. " " .. pair .. " "
  for index = 1, #board.COLOURS do
    local colour = board.COLOURS[index]
    offer(verb .. colour, hex, WITH[rest][colour])
  end
end

---@type table<string, fun(hexes: string[], hex: integer, offer: Visit)> the uses of a bank action that begin at a hex
local FROM_HEX = {}

function FROM_HEX.combine(hexes, hex, offer)
  local contents = hexes[hex]
  if #contents == 2 then
    combine_pair(hex, contents, "", offer)
  elseif #contents == 3 then
    for _, kept in ipairs(DISTINCT[contents]) do
      combine_pair(hex, WITHOUT[contents][kept], kept, offer)
    end
  end
end

function FROM_HEX.nudge(hexes, hex, offer)
  local contents, neighbours = hexes[hex], NEIGHBOURS[hex]
  for _, colour in ipairs(DISTINCT[contents]) do
    work.spend(170)
    local verb = "nudge " .. colour .. " " .. NAME[hex] .. " "
    for index = 1, #neighbours do
      local to = neighbours[index]
      local filled = WITH[hexes[to]][colour]
      if filled then
        offer(verb .. NAME[to], hex, WITHOUT[contents][colour], to, filled)
      end
    end
  end
end

function FROM_HEX.swap(hexes, hex, offer)
  local contents, neighbours = hexes[hex], NEIGHBOURS[hex]
  for _, colour in ipairs(DISTINCT[contents]) do
    work.spend(300)
    local verb, rest = "swap " .. colour .. " " .. NAME[hex] .. " ", WITHOUT[contents][colour]
    for index = 1, #neighbours do
      local other = neighbours[index]
      local colours = DISTINCT[other > hex and hexes[other] or ""]
      for place = 1, #colours do
        local received = colours[place]
        if received ~= colour then
          local other_contents = WITH[WITHOUT[hexes[other]][received]][colour]
          offer(verb .. received .. " " .. NAME[other], hex, WITH[rest][received], other, other_contents)
        end
      end
    end
  end
end

--- Each use of combine, nudge or swap.
---@param hexes string[]
---@param slot string
---@param offer Visit
function reflect_actions.rearrange(hexes, slot, offer)
  work.spend(400)
  for hex = 1, board.HEXES do
    FROM_HEX[slot](hexes, hex, offer)
  end
end

--- Offer each legal action of a player who is not done.
---@param state VividState
---@param components Components
---@param player VividPlayer
---@param offer Visit
function reflect_actions.legal(state, components, player, offer)
  if player.drawn then
    reflect_actions.fill(player.hexes, "put ", player.drawn, offer)
    return
  end
  for _, slot in ipairs(board.BANK_SLOTS) do
    local banked = player.bank[slot]
    if #player.hand > 0 then
      for _, tile in ipairs(banked and {} or player.hand) do
        offer("bank " .. tostring(tile) .. " " .. slot)
      end
    elseif banked and not banked.flipped then
      reflect_actions.tile(player.hexes, banked.tile, components.tiles[banked.tile], offer)
    elseif not reflect_phase.slot_refusal(player, slot) then
      if slot ~= "speculate" then
        reflect_actions.rearrange(player.hexes, slot, offer)
      elseif state.bag ~= "" and board.has_empty_hex(player.hexes) then
        offer("speculate")
      end
    end
  end
  if #player.hand == 0 then
    offer("done")
  end
end

return reflect_actions
