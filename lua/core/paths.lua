-- Cheapest paths over a small graph whose nodes, numbered from 1, each cost something to enter.
local work = require("core.work")

local paths = {}

paths.UNREACHABLE = 1000000

--- For each node, the least total cost of the nodes on a path to it from any source, both ends included.
---@param neighbours integer[][]
---@param costs number[] none negative
---@param sources integer[]
---@return number[]
function paths.cheapest(neighbours, costs, sources)
  work.spend(6 * #costs + 60)
  local totals, queue, queued, count = {}, {}, {}, #sources
  for node = 1, #costs do
    totals[node] = paths.UNREACHABLE
  end
  for index = 1, count do
    local source = sources[index]
    totals[source], queue[index], queued[source] = costs[source], source, true
  end
  local head = 1
  while head <= count do
    if head % 8 == 1 then
      work.spend(8 * 62)
    end
    local node = queue[head]
    local total, around = totals[node], neighbours[node]
    queued[node], head = false, head + 1
    for index = 1, #around do
      local other = around[index]
      if total + costs[other] < totals[other] then
        totals[other] = total + costs[other]
        if not queued[other] then
          count = count + 1
          queue[count], queued[other] = other, true
        end
      end
    end
  end
  return totals
end

return paths
