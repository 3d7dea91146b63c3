-- What the hexes of one colour promise: threads that are complete, and less for each hex that one lacks.
local board = require("games.vivid-memories.board")
local paths = require("core.paths")
local work = require("core.work")

local thread_worth = {}

-- A path costs 1 a hex and this much more for each that lacks the colour, so one number holds both counts.
local GAP = 32
-- Paths to a third slot mostly run beside the first, and a thread counts its hexes once.
local BRANCH_SHARE = 0.6

---@class ThreadEnd A slot of the colour.
---@field hex integer
---@field empty integer 1 or 0
---@field bonus number what filling it is worth, beyond the thread's own points

--- The cheapest link between each two ends, cheapest first.
local function links_between(ends, held)
  work.spend(330)
  local costs, links, count = {}, {}, 0
  for hex = 1, board.HEXES do
    costs[hex] = held % 2 == 1 and 1 or GAP + 1
    held = (held - held % 2) / 2
  end
  for one = 1, #ends - 1 do
    local totals = paths.cheapest(board.NEIGHBOURS, costs, { ends[one].hex })
    for other = one + 1, #ends do
      work.spend(35 + 6 * count)
      local link, place = { one = one, other = other, cost = totals[ends[other].hex] }, count + 1
      while place > 1 and links[place - 1].cost > link.cost do
        links[place] = links[place - 1]
        place = place - 1
      end
      links[place], count = link, count + 1
    end
  end
  return links
end

local function joined(one, other, cost, hope)
  local length, gaps = cost % GAP, math.floor(cost / GAP)
  local thread = { empty = one.empty + other.empty, bonus = one.bonus + other.bonus }
  thread.chance = one.chance * other.chance
  for _ = 1, gaps do
    thread.chance = thread.chance * hope
  end
  local so_far = one.length + other.length
  thread.length = so_far == 0 and length or so_far + BRANCH_SHARE * (length - 1)
  thread.worth = thread.chance * (thread.empty * thread.length + thread.bonus)
  return thread
end

--- Joins ends link by link, and gives the best total on the way.
---@param ends ThreadEnd[]
---@param held integer the hexes that hold the colour, as a sum of 2^(hex - 1)
---@param hope number the chance of filling one gap in time
---@return number
function thread_worth.of(ends, held, hope)
  local thread_of, total, best = {}, 0, 0
  for index, slot in ipairs(ends) do
    thread_of[index] = { empty = slot.empty, bonus = slot.bonus, chance = 1, length = 0, worth = 0 }
  end
  for _, link in ipairs(links_between(ends, held)) do
    local one, other = thread_of[link.one], thread_of[link.other]
    if one ~= other then
      work.spend(130 + 10 * #ends)
      local thread = joined(one, other, link.cost, hope)
      for index = 1, #ends do
        if thread_of[index] == one or thread_of[index] == other then
          thread_of[index] = thread
        end
      end
      total = total - one.worth - other.worth + thread.worth
      best = math.max(best, total)
    end
  end
  return best
end

return thread_worth
