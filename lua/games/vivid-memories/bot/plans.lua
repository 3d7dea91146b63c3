-- Plans the several actions of a turn together, following the most promising few sequences a step at a time.
local board = require("games.vivid-memories.board")
local fragments = require("games.vivid-memories.fragments")
local ranking = require("core.ranking")
local reflect_actions = require("games.vivid-memories.reflect_actions")
local rewiring = require("games.vivid-memories.rewiring")
local tables = require("core.tables")
local work = require("core.work")

local plans = {}

-- Steps tried from each sequence: for one tile or bank slot, and for a shift or a drawn fragment.
local STEPS_A_USE, STEPS_ALONE = 3, 5
-- For each sequence that is followed, this many are valued exactly.
local VALUED = 4
-- The share of its hoped gain that a draw from the bag is trusted for.
local SPECULATION = 0.8

---@class BoardJudge
---@field outlook BoardOutlook
---@field moments MomentWorths

---@class PlanStep: HexChange
---@field action string without the seat
---@field use string|integer|nil the bank slot or the tile that it uses up
---@field worth number
---@field bonus number? worth that the board does not show
---@field from TurnPlan

---@class TurnPlan
---@field shape BoardShape
---@field steps PlanStep[]
---@field worth number
---@field bonus number of its steps
---@field left table what may still be done

--- A function that gives about what new contents in one hex would gain.
---@param judge BoardJudge
---@param shape BoardShape
---@return fun(hex: integer, contents: string): number
function plans.gains(judge, shape)
  local of_threads, of_moments, known = judge.outlook.gains(shape), judge.moments.gains(shape.hexes), {}
  for hex = 1, board.HEXES do
    known[hex] = {}
  end
  return function(hex, contents)
    local gain = known[hex][contents]
    if not gain then
      work.spend(100)
      gain = of_threads(hex, contents) + of_moments(hex, contents)
      known[hex][contents] = gain
    end
    return gain
  end
end

---@param judge BoardJudge
---@param shape BoardShape
---@return number
function plans.hoped(judge, shape)
  return judge.outlook.hoped(shape) + judge.moments.hoped(shape.hexes)
end

--- The empty hexes, each with about what some fragments would gain there, best first.
---@param gains fun(hex: integer, contents: string): number
---@param hexes string[]
---@param letters string
---@param count integer
---@return {hex: integer, contents: string, worth: number}[]
function plans.places(gains, hexes, letters, count)
  work.spend(400)
  local found = {}
  for hex = 1, board.HEXES do
    found[#found + 1] = hexes[hex] == "" and { hex = hex, contents = letters, worth = gains(hex, letters) } or nil
  end
  return ranking.best(found, count)
end

--- A list, and a visitor of actions that keeps the `count` most promising in it as steps.
local function collector(plan, gains, use, count)
  local kept, least = {}, -math.huge
  return kept, function(action, hex, contents, other_hex, other_contents)
    work.spend(30)
    local worth = plan.worth + gains(hex, contents) + (other_hex and gains(other_hex, other_contents) or 0)
    if worth > least then
      local place = math.min(#kept + 1, count)
      while place > 1 and kept[place - 1].worth < worth do
        kept[place], place = kept[place - 1], place - 1
      end
      work.spend(40 + 10 * count)
      kept[place] = {
        action = action,
        hex = hex,
        contents = contents,
        other_hex = other_hex,
        other_contents = other_contents,
        use = use,
        worth = worth,
        from = plan,
      }
      least = kept[count] and kept[count].worth or least
    end
  end
end

--- `rules.steps` lists the steps from a plan, `rules.left` says what remains after one, and `rules.final` values a
--- plan that stops there, or gives nil if it may not stop.
local function search(judge, shape, left, rules, width)
  local start = { shape = shape, steps = {}, worth = plans.hoped(judge, shape), bonus = 0, left = left }
  local beam, best, best_worth = { start }, start, rules.final(start) or -math.huge
  while #beam > 0 do
    local steps, grown, seen = {}, {}, {}
    for _, plan in ipairs(beam) do
      for _, step in ipairs(rules.steps(plan)) do
        steps[#steps + 1] = step
      end
    end
    for _, step in ipairs(ranking.best(steps, VALUED * width)) do
      work.spend(250)
      local from = step.from
      local plan = { shape = judge.outlook.change(from.shape, step), bonus = from.bonus + (step.bonus or 0) }
      plan.left, plan.steps = rules.left(from.left, step), tables.appended(from.steps, step)
      local key = table.concat(plan.shape.hexes, " ") .. (plan.left.name or "")
      if not seen[key] then
        seen[key], plan.worth, grown[#grown + 1] = true, plans.hoped(judge, plan.shape) + plan.bonus, plan
        local worth = rules.final(plan)
        -- Without a margin, a step that changes nothing could win by rounding.
        if worth and worth > best_worth + 0.001 then
          best, best_worth = plan, worth
        end
      end
    end
    beam = ranking.best(grown, width)
  end
  return best.steps, best_worth
end

--- The best way to go on with a rewire that is not forced.
---@param judge BoardJudge
---@param shape BoardShape
---@param shifts string[][] those made so far
---@param width integer how many sequences to follow
---@return PlanStep[] steps
---@return number worth of the board after them
function plans.rewire(judge, shape, shifts, width)
  local rules = {}
  function rules.steps(plan)
    local hexes = plan.shape.hexes
    if #plan.left.shifts >= board.CAPACITY then
      return {} -- one hex can neither give nor take more
    end
    local kept, offer = collector(plan, plans.gains(judge, plan.shape), nil, STEPS_ALONE)
    rewiring.each_shift(hexes, plan.left, function(colour, from, to)
      work.spend(25)
      local action = "shift " .. colour .. " " .. board.NAME[from] .. " " .. board.NAME[to]
      offer(action, from, fragments.WITHOUT[hexes[from]][colour], to, fragments.WITH[hexes[to]][colour])
    end)
    return kept
  end
  function rules.left(left, step)
    local shift = { board.NAME[step.hex], board.NAME[step.other_hex] }
    return { forced = false, shifts = tables.appended(left.shifts, shift) }
  end
  function rules.final(plan)
    return plan.worth
  end
  return search(judge, shape, { forced = false, shifts = shifts }, rules, width)
end

---@class ReflectMeans What a player may still do in Reflect.
---@field tiles integer[] not flipped
---@field slots string[] bank actions
---@field spare integer how many of `slots` may be used; tiles will cover the others
---@field drawn string?
---@field name string? the same for the same means

--- What a fragment of any colour gains in its best hex, on average.
local function speculation(plan, gains)
  local sum = 0
  for _, colour in ipairs(board.COLOURS) do
    sum = sum + plans.places(gains, plan.shape.hexes, colour, 1)[1].worth
  end
  local bonus = SPECULATION * sum / #board.COLOURS
  return { action = "speculate", use = "speculate", bonus = bonus, worth = plan.worth + bonus, from = plan }
end

--- The best actions for the rest of a Reflect phase.
---@param components Components
---@param judge BoardJudge
---@param means ReflectMeans
---@param width integer how many sequences to follow
---@return PlanStep[]
function plans.reflect(components, judge, means, width)
  local rules = {}
  function rules.steps(plan)
    local left, hexes, steps = plan.left, plan.shape.hexes, {}
    if not left.drawn and #left.tiles == 0 and left.spare == 0 then
      return steps
    end
    local gains = plans.gains(judge, plan.shape)
    local function collect(use, visit)
      local kept, offer = collector(plan, gains, use, left.drawn and STEPS_ALONE or STEPS_A_USE)
      visit(offer)
      for _, step in ipairs(kept) do
        steps[#steps + 1] = step
      end
    end
    if left.drawn then
      collect(nil, function(offer)
        reflect_actions.fill(hexes, "put ", left.drawn, offer)
      end)
      return steps
    end
    for _, tile in ipairs(left.tiles) do
      collect(tile, function(offer)
        reflect_actions.tile(hexes, tile, components.tiles[tile], offer)
      end)
    end
    for _, slot in ipairs(left.spare > 0 and left.slots or {}) do
      if slot ~= "speculate" then
        collect(slot, function(offer)
          reflect_actions.rearrange(hexes, slot, offer)
        end)
      elseif board.has_empty_hex(hexes) then
        steps[#steps + 1] = speculation(plan, gains)
      end
    end
    return steps
  end
  function rules.left(left, step)
    local tiles, slots = tables.without(left.tiles, step.use), tables.without(left.slots, step.use)
    local name = table.concat(tiles, " ") .. table.concat(slots)
    return { tiles = tiles, slots = slots, spare = left.spare - (#left.slots - #slots), name = name }
  end
  function rules.final(plan)
    if plan.left.drawn then
      return nil
    end
    return judge.outlook.rewarded(plan.shape) + judge.moments.rewarded(plan.shape.hexes, plan.left.tiles) + plan.bonus
  end
  return (search(judge, judge.outlook.shape, means, rules, width))
end

return plans
