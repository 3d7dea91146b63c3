-- The odds of each side, quick enough for a search. A side's strength is a sum over all its ways to win, each
-- weighing the product of its squares' weights, so two half-open lines count for more than one.
local board = require("games.pathogen.board")
local work = require("core.work")

local odds = {}

local FILE, RANK, TILE, NEIGHBOURS = board.FILE, board.RANK, board.TILE, board.NEIGHBOURS
local SETTLEMENT, SQUARES, WIDTH = board.SETTLEMENT, board.SQUARES, board.WIDTH

---@param sign integer
---@param weights number[] from an opposing settlement up to one of the side's own
---@return table<integer, number>
local function by_stack(sign, weights)
  local result = {}
  for index, weight in ipairs(weights) do
    result[(index - SETTLEMENT - 1) * sign] = weight
  end
  return result
end

-- What a square weighs in a line, and as its tile's settlement. Tuned by playing the search against itself.
local LINE = {
  red = by_stack(1, { 0.001, 0.0014, 0.0027, 0.0055, 0.011, 0.022, 0.056, 0.62, 0.62, 0.63, 0.63, 0.64, 0.64 }),
  blue = by_stack(-1, { 0.001, 0.0078, 0.013, 0.022, 0.038, 0.065, 0.11, 0.53, 0.55, 0.57, 0.6, 0.63, 0.66 }),
}
local SITE = {
  red = by_stack(1, { 0, 0, 0, 0, 0, 0, 0.00027, 0.00089, 0.003, 0.0098, 0.032, 0.11, 1.5 }),
  blue = by_stack(-1, { 0, 0, 0, 0, 0, 0, 0.0033, 0.0059, 0.011, 0.019, 0.034, 0.061, 1.3 }),
}
-- No share of a side's strength is taken as certain, because `shares` counts a few paths twice.
local MOST_SHARE = 0.95

---@class WaysToWin One side's weights on a board that a search changes in place.
---@field line table<integer, number> by stack
---@field site table<integer, number> by stack
---@field files number[][] each square's weight in a line, by file and rank
---@field ranks number[][] the same by rank and file
---@field tiles number[] the sum of each tile's weights as a site
---@field settled integer[] the settlements on each tile

---@class OddsField
---@field stacks integer[]
---@field red WaysToWin
---@field blue WaysToWin

---@param stacks integer[]
---@param side table
---@return WaysToWin
local function new_ways(stacks, side)
  local line, site = LINE[side.name], SITE[side.name]
  local files, ranks, tiles, settled = {}, {}, { 0, 0, 0, 0 }, { 0, 0, 0, 0 }
  for lane = 1, WIDTH do
    files[lane], ranks[lane] = {}, {}
  end
  for square = 1, SQUARES do
    local stack, tile = stacks[square], TILE[square]
    files[FILE[square]][RANK[square]], ranks[RANK[square]][FILE[square]] = line[stack], line[stack]
    tiles[tile] = tiles[tile] + site[stack]
    settled[tile] = settled[tile] + (stack == SETTLEMENT * side.sign and 1 or 0)
  end
  return { line = line, site = site, files = files, ranks = ranks, tiles = tiles, settled = settled }
end

---@param stacks integer[] kept, and changed by `odds.add`
---@return OddsField
function odds.field(stacks)
  work.spend(2800)
  return { stacks = stacks, red = new_ways(stacks, board.SIDES.red), blue = new_ways(stacks, board.SIDES.blue) }
end

---@param field OddsField
---@param seat string
---@return WaysToWin
local function ways_of(field, seat)
  return seat == "red" and field.red or field.blue
end

--- Change a square's stack.
---@param field OddsField
---@param square integer
---@param change integer
function odds.add(field, square, change)
  local old, file, rank, tile = field.stacks[square], FILE[square], RANK[square], TILE[square]
  local new, red, blue = old + change, field.red, field.blue
  local for_red, for_blue = red.line[new], blue.line[new]
  field.stacks[square] = new
  red.files[file][rank], red.ranks[rank][file] = for_red, for_red
  blue.files[file][rank], blue.ranks[rank][file] = for_blue, for_blue
  red.tiles[tile] = red.tiles[tile] + red.site[new] - red.site[old]
  blue.tiles[tile] = blue.tiles[tile] + blue.site[new] - blue.site[old]
  if new == SETTLEMENT or old == SETTLEMENT then
    red.settled[tile] = red.settled[tile] + (change > 0 and 1 or -1)
  elseif new == -SETTLEMENT or old == -SETTLEMENT then
    blue.settled[tile] = blue.settled[tile] + (change < 0 and 1 or -1)
  end
end

--- The total weight of the lines that cross the lanes and never turn back. Written out, since a search does little
--- else. `reached` is given, for each lane, the weight of the lines from the first edge to each of its squares.
local function sweep(lanes, first, step, reached)
  local lane = lanes[first]
  local a, b, c, d, e, f = lane[1], lane[2], lane[3], lane[4], lane[5], lane[6]
  if reached then
    reached[first] = lane
  end
  for number = first + step, first + 4 * step, step do
    lane = lanes[number]
    local wa, wb, wc, wd, we, wf = lane[1], lane[2], lane[3], lane[4], lane[5], lane[6]
    local down_f = wf * f
    local down_e = we * (e + down_f)
    local down_d = wd * (d + down_e)
    local down_c = wc * (c + down_d)
    local down_b = wb * (b + down_c)
    local up_a = wa * a
    local up_b = wb * (b + up_a)
    local up_c = wc * (c + up_b)
    local up_d = wd * (d + up_c)
    local up_e = we * (e + up_d)
    a = up_a + wa * down_b
    b = up_b + wb * down_c
    c = up_c + wc * down_d
    d = up_d + wd * down_e
    e = up_e + we * down_f
    f = wf * (f + up_e)
    if reached then
      reached[number] = { a, b, c, d, e, f }
    end
  end
  lane = lanes[first + 5 * step]
  a, b, c, d, e, f = a * lane[1], b * lane[2], c * lane[3], d * lane[4], e * lane[5], f * lane[6]
  if reached then
    reached[first + 5 * step] = { a, b, c, d, e, f }
  end
  return a + b + c + d + e + f
end

local function by_settling(ways)
  local tiles = ways.tiles
  return tiles[1] * tiles[2] * tiles[3] * tiles[4]
end

--- About 450 instructions, which the caller spends.
---@param field OddsField
---@param side table
---@return number
function odds.strength(field, side)
  local ways = ways_of(field, side.name)
  return sweep(ways.files, 1, 1, false) + sweep(ways.ranks, 1, 1, false) + by_settling(ways)
end

--- A function that gives what a square's lines, and a unit of its weight as a site, make up of a side's strength.
local function shares(ways)
  local left, right, below, above, settling = {}, {}, {}, {}, by_settling(ways)
  local total = sweep(ways.files, 1, 1, left) + sweep(ways.ranks, 1, 1, below) + settling
  sweep(ways.files, WIDTH, -1, right)
  sweep(ways.ranks, WIDTH, -1, above)
  return function(square)
    local file, rank = FILE[square], RANK[square]
    local through = left[file][rank] * right[file][rank] + below[rank][file] * above[rank][file]
    local share = through / ways.files[file][rank] / total
    return share < MOST_SHARE and share or MOST_SHARE, settling > 0 and settling / ways.tiles[TILE[square]] / total or 0
  end
end

--- A function that lists, for each mark that a square has room for, about how it multiplies the side's odds.
---@param field OddsField
---@param side table
---@return fun(square: integer): number[]
function odds.mark_gains(field, side)
  work.spend(2300)
  local ours, theirs, sign = ways_of(field, side.name), ways_of(field, side.other), side.sign
  local our_shares, their_shares = shares(ours), shares(theirs)
  local our_line, our_site, their_line, their_site = ours.line, ours.site, theirs.line, theirs.site
  return function(square)
    work.spend(230)
    local stack, gains, before = field.stacks[square], {}, 1
    if stack == SETTLEMENT or stack == -SETTLEMENT then
      return gains
    end
    local room = SETTLEMENT - stack * sign - (ours.settled[TILE[square]] > 0 and 1 or 0)
    local line, site = our_shares(square)
    local rival_line, rival_site = their_shares(square)
    local rest, rival_rest = 1 - line - site * our_site[stack], 1 - rival_line - rival_site * their_site[stack]
    line, rival_line = line / our_line[stack], rival_line / their_line[stack]
    rival_rest = rival_rest > 0.01 and rival_rest or 0.01
    for count = 1, room < side.marks and room or side.marks do
      local new = stack + count * sign
      local after = (rest + line * our_line[new] + site * our_site[new])
        / (rival_rest + rival_line * their_line[new] + rival_site * their_site[new])
      gains[count], before = after / before, after
    end
    return gains
  end
end

local function crosses(stacks, sign, place, stride)
  local pending, count, seen = {}, 0, {}
  for square = 1, 1 + (WIDTH - 1) * stride, stride do
    if stacks[square] * sign > 0 then
      count = count + 1
      pending[count], seen[square] = square, true
    end
  end
  while count > 0 do
    work.spend(45)
    local around = NEIGHBOURS[pending[count]]
    count = count - 1
    for index = 1, #around do
      local square = around[index]
      if stacks[square] * sign > 0 and not seen[square] then
        if place[square] == WIDTH then
          return true
        end
        count = count + 1
        pending[count], seen[square] = square, true
      end
    end
  end
  return false
end

--- As `winning.find`, at a fraction of its cost, since it need not say how.
---@param field OddsField
---@param side table
---@return boolean
function odds.has_won(field, side)
  local settled = ways_of(field, side.name).settled
  return settled[1] * settled[2] * settled[3] * settled[4] > 0
    or crosses(field.stacks, side.sign, FILE, 1)
    or crosses(field.stacks, side.sign, RANK, WIDTH)
end

return odds
