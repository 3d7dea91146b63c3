-- The decisions of the `hard` player.
local board = require("games.vivid-memories.board")
local forecast = require("games.vivid-memories.bot.forecast")
local moments = require("games.vivid-memories.bot.moments")
local outlook = require("games.vivid-memories.bot.outlook")
local plans = require("games.vivid-memories.bot.plans")
local position = require("games.vivid-memories.position")
local ranking = require("core.ranking")
local reflect_phase = require("games.vivid-memories.reflect_phase")
local remember_phase = require("games.vivid-memories.remember_phase")
local tables = require("core.tables")
local work = require("core.work")

local hard = {}

-- How many sequences a plan follows. Every action of a turn plans afresh, and these keep it under six seconds.
local WIDTH = { take = 1, shift = 2, bank = 1, reflect = 2 }
-- How many hexes are tried for each take, and how many takes of one fragment have their rewire planned.
local PLACES, REWIRES = 3, 4

-- The chance that a tile of the line goes to somebody who scores it, and that one comes as forecast.
local LINE_TILE, FORECAST_TILE = 0.6, 0.7
-- The share of a tile's worth that counts, by the bank slots that are free for it.
local TILE_SHARE = { 0.63, 0.9, 0.9, 0.9 }
-- A later take may find its best hex gone, and what a rewire gains might be had in Reflect anyway.
local LATER_TAKE, PLANNED_REWIRE = 0.6, 0.8
local LATER_REWIRE = 1.5

-- The least useful bank action is covered first.
local COVER_ORDER = { "speculate", "nudge", "swap", "combine" }

local function free_slots(player)
  local free = {}
  for _, slot in ipairs(COVER_ORDER) do
    free[#free + 1] = not player.bank[slot] and slot or nil
  end
  return free
end

local function tile_worth(value, player, tile)
  return value({ { tile = tile, chance = 1 } }).hoped(player.hexes) - value({}).hoped(player.hexes)
end

--- A player's tiles, and a chance of each in the line.
local function claims_with_line(view, player)
  local claims = moments.claims(player)
  for _, place in ipairs(#claims < #board.BANK_SLOTS and view.line or {}) do
    table.insert(claims, { tile = place.tile, chance = LINE_TILE / #view.players })
  end
  return claims
end

---@return Wants
local function wants_of(components, view, player, players_outlook)
  local value, tiles, known = moments.valuer(components, view, player), {}, {}
  local share = TILE_SHARE[#free_slots(player) - #player.hand] or 0
  for _, place in ipairs(view.line) do
    tiles[place.tile] = share * tile_worth(value, player, place.tile)
  end
  local judge = { outlook = players_outlook, moments = value(claims_with_line(view, player)) }
  local gains = plans.gains(judge, players_outlook.shape)
  local function take(letters)
    if not known[letters] then
      local best = plans.places(gains, player.hexes, letters, 1)[1]
      known[letters] = LATER_TAKE * (best and best.worth or 0) + (#letters == 1 and LATER_REWIRE or 0)
    end
    return known[letters]
  end
  return { take = take, tiles = tiles }
end

local function add_rewires(options)
  local singles = {}
  for _, option in ipairs(options) do
    singles[#singles + 1] = option.may_rewire and option or nil
  end
  for _, option in ipairs(ranking.best(singles, REWIRES)) do
    local _, after = plans.rewire(option.judge, option.shape, {}, WIDTH.take)
    option.worth = option.worth + PLANNED_REWIRE * (after - plans.hoped(option.judge, option.shape))
  end
end

local function best_take(components, view, number, player, generator)
  local own, wants = outlook.new(components, view, player), {}
  for index, source in ipairs(view.players) do
    local other = position.load_player(source)
    wants[index] = wants_of(components, view, other, index == number and own or outlook.new(components, view, other))
  end
  local value, foresee, options = moments.valuer(components, view, player), forecast.new(view.line, wants, number), {}
  remember_phase.each_take(view.line, function(side, letters, taking)
    local claims, lead, later_tiles = moments.claims(player), foresee(taking.line)
    for _, tile in ipairs(tables.slice(taking.emptied, 1, #board.BANK_SLOTS - #claims)) do
      lead = lead + wants[number].tiles[tile]
      table.insert(claims, { tile = tile, chance = 1 })
    end
    for _, tile in ipairs(tables.slice(later_tiles, 1, #board.BANK_SLOTS - #claims)) do
      table.insert(claims, { tile = tile, chance = FORECAST_TILE })
    end
    local judge = { outlook = own, moments = value(claims) }
    local before = plans.hoped(judge, own.shape)
    for _, place in ipairs(plans.places(plans.gains(judge, own.shape), player.hexes, letters, PLACES)) do
      local shape = own.change(own.shape, place)
      table.insert(options, {
        action = "take " .. side .. " " .. letters .. " " .. board.NAME[place.hex],
        worth = lead + plans.hoped(judge, shape) - before + ranking.jitter(generator),
        may_rewire = #letters == 1,
        judge = judge,
        shape = shape,
      })
    end
  end)
  add_rewires(options)
  return ranking.best(options, 1)[1].action
end

local function judge_for(components, view, player, claims)
  return { outlook = outlook.new(components, view, player), moments = moments.valuer(components, view, player)(claims) }
end

local function best_shift(components, view, player)
  local judge = judge_for(components, view, player, claims_with_line(view, player))
  local steps = plans.rewire(judge, judge.outlook.shape, view.rewire.shifts, WIDTH.shift)
  return steps[1] and steps[1].action or "done"
end

--- The rest of a Reflect phase, for a player whose whole hand fits in the bank.
local function reflect_plan(components, view, player, width)
  work.spend(500)
  local claims, free, tiles, slots = moments.claims(player), free_slots(player), {}, {}
  for _, claim in ipairs(claims) do
    tiles[#tiles + 1] = not claim.flipped and claim.tile or nil
  end
  for _, slot in ipairs(free) do
    local is_open = not reflect_phase.slot_refusal(player, slot) and (slot ~= "speculate" or view.bag_size > 0)
    slots[#slots + 1] = is_open and slot or nil
  end
  local means = { tiles = tiles, slots = slots, spare = math.min(#slots, #free - #player.hand), drawn = player.drawn }
  return plans.reflect(components, judge_for(components, view, player, claims), means, width)
end

--- The best tile goes on a slot whose action the plan does without.
local function best_banking(components, view, player)
  local value, free, hand = moments.valuer(components, view, player), free_slots(player), {}
  for index, tile in ipairs(player.hand) do
    hand[index] = { tile = tile, worth = tile_worth(value, player, tile) }
  end
  for _, step in ipairs(#hand < #free and reflect_plan(components, view, player, WIDTH.bank) or {}) do
    free = tables.without(free, step.use)
  end
  return "bank " .. tostring(ranking.best(hand, 1)[1].tile) .. " " .. free[1]
end

local function best_reflection(components, view, player)
  local steps = reflect_plan(components, view, player, WIDTH.reflect)
  -- A draw comes first, so that the other actions can make use of it.
  for _, step in ipairs(player.drawn and {} or steps) do
    if step.use == "speculate" and board.has_empty_hex(player.hexes) then
      return step.action
    end
  end
  return steps[1] and steps[1].action or "done"
end

--- An action without its seat; nil in a forced rewire, which is rare and is left to `normal`.
---@param components Components
---@param view table
---@param number integer the seat's
---@param generator Rng
---@return string?
function hard.choose(components, view, number, generator)
  local player = position.load_player(view.players[number])
  if view.phase == "reflect" then
    return #player.hand > 0 and best_banking(components, view, player) or best_reflection(components, view, player)
  elseif view.rewire then
    return not view.rewire.forced and best_shift(components, view, player) or nil
  end
  return board.has_empty_hex(player.hexes) and best_take(components, view, number, player, generator) or nil
end

return hard
