-- The moves and marks of the `hard` player.
local board = require("games.pathogen.board")
local marks = require("games.pathogen.marks")
local notation = require("games.pathogen.notation")
local ranking = require("core.ranking")
local search = require("games.pathogen.bot.search")
local tables = require("core.tables")
local work = require("core.work")

local hard = {}

-- Instructions to search for. Together they keep a turn under six seconds.
local EFFORT = { move = 8000000, marks = 2500000 }

---@param state PathogenState
---@param side table
---@param generator Rng
---@return string action
function hard.move(state, side, generator)
  local tree = search.new(state)
  local lines = search.lines(tree, side)
  for _, line in ipairs(lines) do
    work.spend(40)
    line.worth = line.worth + ranking.jitter(generator)
  end
  local best = search.best(tree, side, lines, EFFORT.move)
  local heading, walk = assert(best.heading), assert(best.walk)
  return notation.write_move({
    cell = heading.cell,
    degrees = heading.degrees,
    origin = heading.origin,
    pawn = assert(best.pawn),
    route = walk.route,
    trail = tables.appended(walk.path, walk.last),
    steps = #walk.path,
  })
end

--- Every different way to finish the marks, each with its squares in a legal `order`.
local function ways_to_mark(state, side)
  local path, done, stacks = state.marking.path, tables.slice(state.marking.done), tables.slice(state.stacks)
  local scratch = { stacks = stacks, pawns = state.pawns, marking = { path = path, done = done } }
  local found, counts, tried = {}, { 0, 0, 0, 0, 0 }, {}
  local function extend(key)
    work.spend(200 + 130 * #path)
    local squares = #done < side.marks and marks.allowed(scratch, side) or {}
    if #squares == 0 then
      found[#found + 1] = { path = path, counts = tables.slice(counts), worth = 0, order = tables.slice(done) }
    end
    for _, square in ipairs(squares) do
      local index = assert(tables.index_of(path, square))
      local next_key = key + 8 ^ index
      if not tried[next_key] then
        tried[next_key], counts[index], stacks[square] = true, counts[index] + 1, stacks[square] + side.sign
        table.insert(done, square)
        extend(next_key)
        table.remove(done)
        counts[index], stacks[square] = counts[index] - 1, stacks[square] - side.sign
      end
    end
  end
  extend(0)
  return found
end

local function best_order(state, side)
  return search.best(search.new(state), side, ways_to_mark(state, side), EFFORT.marks).order
end

-- Each mark works out the same plan from the board before the first, so the last plan is kept to save the time.
local planned_for, planned = nil, {}

local function plan_from_start(state, side)
  work.spend(1500)
  local before = tables.copy(state)
  before.stacks, before.marking = tables.slice(state.stacks), { path = state.marking.path, done = {} }
  for _, square in ipairs(state.marking.done) do
    before.stacks[square] = before.stacks[square] - side.sign
    if math.abs(before.stacks[square]) >= board.SETTLEMENT then
      return {} -- a loaded position need not be one that could be reached
    end
  end
  local parts = { side.name, state.compass.red or "", state.compass.blue, table.concat(state.map) }
  for _, pawn in ipairs(board.PAWNS) do
    table.insert(parts, board.NAME[state.pawns[pawn]])
  end
  local key = table.concat(parts) .. table.concat(before.stacks, ",") .. " " .. table.concat(state.marking.path, ",")
  if key ~= planned_for then
    local order = best_order(before, side)
    planned_for, planned = key, order
  end
  return planned
end

---@param state PathogenState with a marking
---@param side table
---@return string action
function hard.mark(state, side)
  local order, done = plan_from_start(state, side), state.marking.done
  local is_followed = #order > #done
  for index, square in ipairs(done) do
    is_followed = is_followed and order[index] == square
  end
  return "mark " .. board.NAME[(is_followed and order or best_order(state, side))[#done + 1]]
end

return hard
