-- A seat's legal actions, each with the hexes that it changes and what else it is worth.
local evaluation = require("games.vivid-memories.bot.evaluation")
local board = require("games.vivid-memories.board")
local fragments = require("games.vivid-memories.fragments")
local reflect_phase = require("games.vivid-memories.reflect_phase")
local reflect_actions = require("games.vivid-memories.reflect_actions")
local remember_phase = require("games.vivid-memories.remember_phase")
local rewiring = require("games.vivid-memories.rewiring")
local work = require("core.work")

local candidates = {}

---@class Candidate: HexChange
---@field action string without the seat
---@field bonus number worth that the hexes do not show

-- A tile's action and its chance of scoring, against the bank action that it covers.
local KEPT_TILE = 2
local REWIRE_TO_COME = 1.5
-- A tile must be flipped before it can score and free its slot.
local FLIP = 0.5
local SPECULATION = 2
-- The least useful bank action is covered first.
local COVER = { speculate = 3, nudge = 2, swap = 1, combine = 0 }

local function points_now(components, player, number)
  local tile = components.tiles[number]
  return evaluation.moment(tile, player.aspiration, evaluation.matches(player.hexes, tile.pattern))
end

local function takes(components, view, player, add)
  local room = #board.BANK_SLOTS - #player.hand
  for _, slot in ipairs(board.BANK_SLOTS) do
    room = room - (player.bank[slot] and 1 or 0)
  end
  remember_phase.each_take(view.line, function(side, letters, taking)
    local bonus = #letters == 1 and REWIRE_TO_COME or 0
    for index = 1, math.min(#taking.emptied, room) do
      bonus = bonus + KEPT_TILE + points_now(components, player, taking.emptied[index])
    end
    reflect_actions.fill(player.hexes, "take " .. side .. " " .. letters .. " ", letters, add(bonus))
  end)
end

local function shifts(view, player, add)
  local hexes, offer = player.hexes, add(0)
  rewiring.each_shift(hexes, view.rewire or rewiring.FORCED, function(colour, from, to)
    local action = "shift " .. colour .. " " .. board.NAME[from] .. " " .. board.NAME[to]
    offer(action, from, fragments.WITHOUT[hexes[from]][colour], to, fragments.WITH[hexes[to]][colour])
  end)
end

local function bankings(components, player, add)
  for _, tile in ipairs(player.hand) do
    local points = points_now(components, player, tile)
    for _, slot in ipairs(board.BANK_SLOTS) do
      if not player.bank[slot] then
        add(points + COVER[slot])("bank " .. tostring(tile) .. " " .. slot)
      end
    end
  end
end

local function reflections(components, view, player, add)
  for _, slot in ipairs(board.BANK_SLOTS) do
    local banked = player.bank[slot]
    if banked and not banked.flipped then
      local offer = add(FLIP + points_now(components, player, banked.tile))
      reflect_actions.tile(player.hexes, banked.tile, components.tiles[banked.tile], offer)
    elseif not reflect_phase.slot_refusal(player, slot) then
      if slot ~= "speculate" then
        reflect_actions.rearrange(player.hexes, slot, add(0))
      elseif view.bag_size > 0 and board.has_empty_hex(player.hexes) then
        add(SPECULATION)("speculate")
      end
    end
  end
end

--- Every legal action but `done` and `pass`.
---@param components Components
---@param view table
---@param player VividPlayer
---@return Candidate[]
function candidates.list(components, view, player)
  local found, count = {}, 0
  local function add(bonus)
    return function(action, hex, contents, other_hex, other_contents)
      work.spend(30)
      count = count + 1
      found[count] = {
        action = action,
        bonus = bonus,
        hex = hex,
        contents = contents,
        other_hex = other_hex,
        other_contents = other_contents,
      }
    end
  end
  if view.phase == "remember" and not view.rewire and board.has_empty_hex(player.hexes) then
    takes(components, view, player, add)
  elseif view.phase == "remember" then
    shifts(view, player, add)
  elseif player.drawn then
    reflect_actions.fill(player.hexes, "put ", player.drawn, add(0))
  elseif #player.hand > 0 then
    bankings(components, player, add)
  else
    reflections(components, view, player, add)
  end
  return found
end

return candidates
