-- Threads: areas of one colour that join core memory slots.
local board = require("games.vivid-memories.board")
local fragments = require("games.vivid-memories.fragments")
local work = require("core.work")

local threads = {}

local NEIGHBOURS = board.NEIGHBOURS

-- A hex weighs UNIT + 2^(number - 1). The lightest part then has the fewest hexes, no other weighs the
-- same, and the low bits of its weight say which hexes it has.
local UNIT = 2 ^ board.HEXES
local UNREACHED = 2 ^ 40

---@class Area
---@field hexes integer[]
---@field has table<integer, boolean>

--- The connected hexes that hold `colour`, from one that does.
---@param hexes string[]
---@param colour string
---@param start integer
---@return Area
function threads.area(hexes, colour, start)
  local members, has, head, count = { start }, { [start] = true }, 1, 1
  while head <= count do
    work.spend(90)
    for _, neighbour in ipairs(NEIGHBOURS[members[head]]) do
      if not has[neighbour] and fragments.WITHOUT[hexes[neighbour]][colour] then
        count = count + 1
        members[count], has[neighbour] = neighbour, true
      end
    end
    head = head + 1
  end
  return { hexes = members, has = has }
end

-- Let each hex of the area be reached from its neighbours, until nothing gets lighter.
local function spread(lightest, area, weights)
  local changed = true
  while changed do
    work.spend(80 * #area.hexes)
    changed = false
    for _, hex in ipairs(area.hexes) do
      for _, neighbour in ipairs(NEIGHBOURS[hex]) do
        if area.has[neighbour] and lightest[hex] + weights[neighbour] < lightest[neighbour] then
          lightest[neighbour], changed = lightest[hex] + weights[neighbour], true
        end
      end
    end
  end
end

-- Every subset of a set of anchors, each written as a sum of powers of two, from none to all.
local function subsets(set)
  local found, count, bit = { 0 }, 1, 1
  while bit <= set do
    if set % (2 * bit) >= bit then
      for index = 1, count do
        found[count + index] = found[index] + bit
      end
      count = 2 * count
    end
    bit = 2 * bit
  end
  return found
end

-- The Dreyfus-Wagner algorithm: lightest[set][hex] is the lightest part with that hex and that set of anchors.
local function lightest_weight(area, weights, anchors)
  local root, lightest, single = table.remove(anchors), {}, {}
  for index, anchor in ipairs(anchors) do
    single[2 ^ (index - 1)] = anchor
  end
  local all = 2 ^ #anchors - 1
  for set = 1, all do
    local parts, best = subsets(set), {}
    work.spend(100 + (20 + 8 * #parts) * #area.hexes)
    for _, hex in ipairs(area.hexes) do
      best[hex] = single[set] == hex and 0 or UNREACHED
      for index = 2, #parts / 2 do
        local part = parts[index]
        best[hex] = math.min(best[hex], lightest[part][hex] + lightest[set - part][hex] - weights[hex])
      end
    end
    spread(best, area, weights)
    lightest[set] = best
  end
  return all == 0 and 0 or lightest[all][root]
end

--- The smallest connected part of an area that has all of `ends`.
---@param area Area
---@param ends integer[]
---@return table<integer, boolean>
function threads.smallest_part(area, ends)
  work.spend(900)
  local weights, part, anchors = {}, {}, {}
  for _, hex in ipairs(area.hexes) do
    weights[hex] = UNIT + 2 ^ (hex - 1)
  end
  -- Ends are in every part, so they weigh nothing, and one that touches an earlier end needs no search.
  for _, hex in ipairs(ends) do
    local attached = false
    for _, neighbour in ipairs(NEIGHBOURS[hex]) do
      attached = attached or part[neighbour]
    end
    if not attached then
      table.insert(anchors, hex)
    end
    part[hex], weights[hex] = true, 0
  end
  local bits = lightest_weight(area, weights, anchors) % UNIT
  for hex = 1, board.HEXES do
    if bits % 2 ^ hex >= 2 ^ (hex - 1) then
      part[hex] = true
    end
  end
  return part
end

---@class Thread
---@field hexes string[] the smallest part
---@field joined integer[] slots
---@field empty integer[] those of them that are not filled yet

--- The threads of one colour that score, by their lowest slot.
---@param components Components
---@param player VividPlayer
---@param filled table<integer, any> the filled slots, as a set
---@param colour string
---@return Thread[]
function threads.find(components, player, filled, colour)
  local slots, found, seen = components.boards[player.board].slots_of[colour], {}, {}
  for _, first in ipairs(slots) do
    local start = components.slots[first].hex
    if not seen[first] and fragments.WITHOUT[player.hexes[start]][colour] then
      local area, joined, empty, ends = threads.area(player.hexes, colour, start), {}, {}, {}
      work.spend(40 * #slots)
      for _, slot in ipairs(slots) do
        local hex = components.slots[slot].hex
        if area.has[hex] then
          seen[slot] = true
          table.insert(joined, slot)
          table.insert(ends, hex)
          if not filled[slot] then
            table.insert(empty, slot)
          end
        end
      end
      if #joined >= 2 and #empty >= 1 then
        table.insert(found, { hexes = board.names(threads.smallest_part(area, ends)), joined = joined, empty = empty })
      end
    end
  end
  return found
end

return threads
