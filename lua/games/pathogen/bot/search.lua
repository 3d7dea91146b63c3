-- Looks several turns ahead: alpha-beta over the few turns of each side that promise most.
local board = require("games.pathogen.board")
local odds = require("games.pathogen.bot.odds")
local ranking = require("core.ranking")
local tables = require("core.tables")
local walks = require("games.pathogen.bot.walks")
local work = require("core.work")

local search = {}

local SETTLEMENT, SIDES = board.SETTLEMENT, board.SIDES
-- Beyond any odds. A win counts once more for each turn that was left to search, so the sooner is preferred.
local WIN = 1e30
-- How many turns are tried, by how many are left to search.
local WIDTHS = { 3, 4, 5, 6, 6, 6, 6, 6 }
-- A side that seems lost tries this many more.
local WAYS_OUT = 6
-- How many of the first turns are kept for each depth.
local FIRST_WIDTHS = { 200, 30, 16, 10, 7, 5, 4, 3 }
-- A side's strength grows by this share for each short walk that a pawn of its has.
local FREEDOM = { red = 0.04, blue = 0.03 }

---@class SearchLine A turn as the search tries it.
---@field path integer[]
---@field counts integer[] the marks on each square of the path
---@field worth number
---@field heading CompassChoice? with `pawn` and `walk`, unless the move has been made
---@field pawn string?
---@field walk PawnWalk?
---@field order integer[]? all the turn's marks in a legal order, if the move has been made

---@class TurnSearch A position that changes as turns are tried.
---@field field OddsField
---@field atlas WalkAtlas
---@field pawns table<string, integer>
---@field compass table<string, string>
---@field effort number estimated instructions, the same whatever was cached
---@field most_effort number

---@param state PathogenState
---@return TurnSearch
function search.new(state)
  return {
    field = odds.field(tables.slice(state.stacks)),
    atlas = walks.atlas(state.map),
    pawns = tables.copy(state.pawns),
    compass = tables.copy(state.compass),
    effort = 0,
    most_effort = math.huge,
  }
end

--- Spread a side's marks over a path, each where the rules let it gain most.
local function mark_greedily(path, length, gains, stacks, side)
  local counts, worth, is_red = { 0, 0, 0, 0, 0 }, 1, side.sign > 0
  for _ = 1, side.marks do
    local best, best_gain, lowest = 0, 0, 9
    for index = 1, length do
      local square, count = path[index], counts[index]
      local gain = gains[square][count + 1]
      if gain then
        local rank = is_red and count or (stacks[square] > count and 0 or 1)
        if rank < lowest or (rank == lowest and gain > best_gain) then
          best, best_gain, lowest = index, gain, rank
        end
      end
    end
    if best == 0 then
      break
    end
    counts[best], worth = counts[best] + 1, worth * best_gain
  end
  return counts, worth
end

--- A turn for each legal move, with an estimate of its worth.
---@param self TurnSearch
---@param side table
---@return SearchLine[]
function search.lines(self, side)
  local stacks, atlas, rivals = self.field.stacks, self.atlas, SIDES[side.other].walkers
  local rival, other_rival, wall = self.pawns[rivals[1]], self.pawns[rivals[2]], -SETTLEMENT * side.sign
  local gains_of, gains = odds.mark_gains(self.field, side), { [rival] = {}, [other_rival] = {} }
  local headings = walks.headings(side, self.compass[side.name], self.compass[side.other])
  local found, count, freedom, share = {}, 0, atlas.freedom, FREEDOM[side.name]
  for _, pawn in ipairs(side.walkers) do
    local start = self.pawns[pawn]
    local known, free_before = atlas.known[start], 1 + share * freedom[start]
    work.spend(25 * #headings)
    for _, heading in ipairs(headings) do
      for _, walk in ipairs(known[heading.key] or atlas.find(start, heading)) do
        local path, last = walk.path, walk.last
        local length, is_open = #path, last ~= rival and last ~= other_rival and stacks[last] ~= wall
        for index = 1, length do
          local square = path[index]
          is_open = is_open and (index == 1 or stacks[square] ~= wall)
          gains[square] = gains[square] or gains_of(square)
        end
        work.spend(130 + 95 * length)
        if is_open then
          local counts, worth = mark_greedily(path, length, gains, stacks, side)
          worth = worth * (1 + share * freedom[last]) / free_before
          count = count + 1
          found[count] = { path = path, counts = counts, worth = worth, heading = heading, pawn = pawn, walk = walk }
        end
      end
    end
  end
  self.effort = self.effort + 5500 + 550 * count
  return found
end

local function strength(self, side)
  local freedom, pawns, share = self.atlas.freedom, self.pawns, FREEDOM[side.name]
  return odds.strength(self.field, side)
    * (1 + share * freedom[pawns[side.walkers[1]]])
    * (1 + share * freedom[pawns[side.walkers[2]]])
end

local function mark(field, line, sign)
  local path, counts = line.path, line.counts
  for index = 1, #path do
    if counts[index] > 0 then
      odds.add(field, path[index], counts[index] * sign)
    end
  end
end

---@type fun(self: TurnSearch, side: table, depth: integer, alpha: number, beta: number): number
local best_worth = nil

--- The worth to a side of one turn and the `depth` - 1 after it: red's odds, or for blue their negative.
local function try(self, side, line, depth, alpha, beta)
  work.spend(depth == 1 and 1650 or 650)
  self.effort = self.effort + (depth == 1 and 2000 or 1000)
  local field, pawns, compass, heading = self.field, self.pawns, self.compass, line.heading
  local red_cell, blue_cell, start = compass.red, compass.blue, heading and pawns[line.pawn]
  if heading then
    pawns[line.pawn], compass[side.name], compass[side.other] = line.walk.last, heading.cell, heading.origin
  end
  mark(field, line, side.sign)
  local worth = WIN * depth
  if not odds.has_won(field, side) then
    worth = depth == 1 and side.sign * strength(self, SIDES.red) / strength(self, SIDES.blue)
      or -best_worth(self, SIDES[side.other], depth - 1, -beta, -alpha)
  end
  mark(field, line, -side.sign)
  if heading then
    pawns[line.pawn], compass.red, compass.blue = start, red_cell, blue_cell
  end
  return worth
end

local PASS = { path = {}, counts = {}, worth = 1 }

function best_worth(self, side, depth, alpha, beta)
  local lines, best = ranking.best(search.lines(self, side), WIDTHS[depth] + WAYS_OUT), -math.huge
  lines[1] = lines[1] or PASS
  for rank, line in ipairs(lines) do
    if best >= beta or (rank > WIDTHS[depth] and best > -WIN) or self.effort > self.most_effort then
      break
    end
    best = math.max(best, try(self, side, line, depth, math.max(alpha, best), beta))
  end
  return best
end

--- The best of some turns, searching ever deeper until about `effort` instructions are spent.
---@param self TurnSearch
---@param side table
---@param lines SearchLine[] not empty
---@param effort number
---@return SearchLine
function search.best(self, side, lines, effort)
  local chosen = lines[1]
  self.most_effort = effort
  for depth, width in ipairs(FIRST_WIDTHS) do
    local best, searched = nil, {}
    lines = ranking.best(lines, #lines)
    for rank, line in ipairs(lines) do
      if #lines == 1 or (rank > width and best and best.worth > -WIN) then
        break
      end
      local worth = try(self, side, line, depth, best and depth > 2 and best.worth or -math.huge, math.huge)
      if self.effort > effort then
        return best and best.worth > -WIN and best or chosen
      end
      line.worth, searched[rank] = worth, line
      best = (not best or worth > best.worth) and line or best
    end
    -- When all seems lost, the turn that looked best before is as likely as any to meet a mistake.
    if not best or best.worth <= -WIN then
      return best or chosen
    elseif best.worth >= WIN then
      return best
    end
    chosen, lines = best, searched
  end
  return chosen
end

return search
