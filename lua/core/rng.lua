-- A seeded generator (L'Ecuyer's pair), the twin of rules_ref/rng.py.
-- Every product stays below 2^53, so Python, Lua 5.2 and MoonSharp draw the same numbers.
local rng = {}

---@class Rng Two integers that can be saved as they are. Drawing changes them.
---@field a integer
---@field b integer

rng.MAX_SEED = 2 ^ 32

local MIXER = 67108859

---@param seed integer from 0 to 2^32
---@return Rng
function rng.new(seed)
  -- Unmixed, every small seed would begin with a draw near the maximum.
  local previous, mixed = 0, seed % MIXER
  for round = 1, 8 do
    previous = mixed
    mixed = (mixed * mixed + seed + round * 7654321) % MIXER
  end
  return { a = previous + 1, b = mixed + 1 }
end

---@param generator Rng
---@return integer draw from 0 to 2147483561
function rng.next(generator)
  generator.a = generator.a * 40014 % 2147483563
  generator.b = generator.b * 40692 % 2147483399
  return (generator.a - generator.b) % 2147483562
end

---@param generator Rng
---@param count integer
---@return integer draw from 0 to count - 1
function rng.below(generator, count)
  return rng.next(generator) % count
end

---@generic T
---@param generator Rng
---@param items T[] not empty
---@return T
function rng.choice(generator, items)
  return items[rng.next(generator) % #items + 1]
end

--- A shuffled copy (Fisher-Yates, from the last item down).
---@generic T
---@param generator Rng
---@param items T[]
---@return T[]
function rng.shuffled(generator, items)
  local result, count = {}, #items
  for index = 1, count do
    result[index] = items[index]
  end
  for index = count, 2, -1 do
    local other = rng.next(generator) % index + 1
    result[index], result[other] = result[other], result[index]
  end
  return result
end

return rng
