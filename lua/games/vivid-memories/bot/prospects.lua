-- What one colour promises on a board: the points to expect of its threads, and each slot's chance of being filled.
-- Unlike thread_worth.lua, it knows that a gap is harder to fill in a hex that holds something else.
local board = require("games.vivid-memories.board")
local paths = require("core.paths")
local work = require("core.work")

local prospects = {}

--- What a hex is to a colour. A layout has one of these for each hex, as the digits of a number in base 3.
prospects.EMPTY, prospects.BLOCKED, prospects.HELD = 0, 1, 2
prospects.DIGIT = { 1 } ---@type integer[] by hex
for hex = 2, board.HEXES do
  prospects.DIGIT[hex] = 3 * prospects.DIGIT[hex - 1]
end

-- A path costs 1 a hex and this much for each unit of difficulty, so one number holds both counts.
local UNIT = 32
local COST = { [prospects.EMPTY] = 1 + 2 * UNIT, [prospects.BLOCKED] = 1 + 3 * UNIT, [prospects.HELD] = 1 }
-- Paths to a third slot mostly run beside the first, and a thread counts its hexes once.
local BRANCH_SHARE = 0.6

---@class Prospect
---@field worth number
---@field chances number[] by end

---@class Survey: Prospect
---@field but fun(hex: integer, digit: integer): Prospect about what it would be with one hex changed

--- Joins the ends link by link, cheapest first, and counts what each link adds by the chance of making it.
---@return Prospect
local function join(ends, links, costs, chance_of)
  local count = #ends
  work.spend(60 + 32 * count * count)
  local group, empty, length, sure, chances, worth = {}, {}, {}, {}, {}, 0
  for index = 1, count do
    group[index], empty[index], length[index], sure[index], chances[index] = index, ends[index].empty, 0, 1, 0
  end
  for _ = 2, count do
    local link, cost = links[1], math.huge
    for index = 1, #links do
      if costs[index] < cost and group[links[index][1]] ~= group[links[index][2]] then
        link, cost = links[index], costs[index]
      end
    end
    local one, other, hexes = group[link[1]], group[link[2]], cost % UNIT
    local chance, so_far = chance_of[(cost - hexes) / UNIT], length[one] + length[other]
    local apart = empty[one] * length[one] + empty[other] * length[other]
    length[one] = so_far == 0 and hexes or so_far + BRANCH_SHARE * (hexes - 1)
    empty[one], sure[one] = empty[one] + empty[other], sure[one] * sure[other] * chance
    worth = worth + sure[one] * (empty[one] * length[one] - apart)
    for index = 1, count do
      if chances[index] == 0 and (index == link[1] or index == link[2]) then
        chances[index] = chance
      end
      if group[index] == other then
        group[index] = one
      end
    end
  end
  return { worth = worth, chances = chances }
end

local function survey(ends, links, layout, chance_of)
  work.spend(350 + 15 * #links)
  local costs, totals, link_costs = {}, {}, {}
  for hex = 1, board.HEXES do
    local digit = layout % 3
    costs[hex], layout = COST[digit], (layout - digit) / 3
  end
  local function from(index)
    totals[index] = totals[index] or paths.cheapest(board.NEIGHBOURS, costs, { ends[index].hex })
    return totals[index]
  end
  for index, link in ipairs(links) do
    link_costs[index] = from(link[1])[ends[link[2]].hex]
  end
  local prospect, known = join(ends, links, link_costs, chance_of), {}

  -- A hex that gets dearer is taken to have no way round it, which saves a new search for paths.
  local function changed(hex, digit)
    work.spend(40 + 30 * #links)
    local new, differs, change = {}, false, COST[digit] - costs[hex]
    for index = 1, #links do
      local old, through = link_costs[index], from(links[index][1])[hex] + from(links[index][2])[hex] - costs[hex]
      new[index] = (through == old or through + change < old) and through + change or old
      differs = differs or new[index] ~= old
    end
    return differs and join(ends, links, new, chance_of) or prospect
  end

  local function but(hex, digit)
    local key = 3 * hex + digit
    known[key] = known[key] or changed(hex, digit)
    return known[key]
  end
  return { worth = prospect.worth, chances = prospect.chances, but = but }
end

--- A function that surveys a layout, and remembers those that it has seen.
---@param ends {hex: integer, empty: integer}[] the colour's slots
---@param hope number the chance of overcoming one unit of difficulty in time
---@return fun(layout: integer): Survey
function prospects.surveyor(ends, hope)
  work.spend(550)
  local links, chance_of, known = {}, { [0] = 1 }, {}
  for one = 1, #ends - 1 do
    for other = one + 1, #ends do
      table.insert(links, { one, other })
    end
  end
  for units = 1, 3 * board.HEXES do
    chance_of[units] = chance_of[units - 1] * hope
  end
  return function(layout)
    known[layout] = known[layout] or survey(ends, links, layout, chance_of)
    return known[layout]
  end
end

return prospects
