-- Choosing among a computer player's candidates: tables with a numeric `worth`.
local rng = require("core.rng")
local work = require("core.work")

local ranking = {}

--- The `count` candidates of most worth, best first. Equals keep their order.
---@param candidates table[]
---@param count integer
---@return table[]
function ranking.best(candidates, count)
  local best, kept = {}, 0
  for index = 1, #candidates do
    local candidate, place = candidates[index], kept + 1
    while place > 1 and best[place - 1].worth < candidate.worth do
      best[place] = best[place - 1]
      place = place - 1
    end
    work.spend(32 + 14 * (kept + 1 - place))
    best[place] = candidate
    kept = math.min(kept + 1, count)
    best[kept + 1] = nil
  end
  return best
end

--- `count` random items, some perhaps twice.
---@generic T
---@param generator Rng
---@param items T[] not empty
---@param count integer
---@return T[]
function ranking.sample(generator, items, count)
  local sample = {}
  for index = 1, count do
    sample[index] = rng.choice(generator, items)
  end
  return sample
end

--- A little random worth, too small to matter, so that equal candidates take turns.
---@param generator Rng
---@return number
function ranking.jitter(generator)
  return rng.next(generator) % 1000 / 1000000
end

return ranking
