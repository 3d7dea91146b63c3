-- A whole turn as one line of the log.
local board = require("games.pathogen.board")
local compass = require("games.pathogen.compass")
local memory = require("games.pathogen.present.memory")
local names = require("games.pathogen.present.names")
local say = require("core.say")

local log = {}

local function setup_parts(view, seat)
  local parts = {}
  for index, pawn in ipairs(board.SIDES[seat].walkers) do
    parts[index] = say("log.placed", { pawn = names.pawn(pawn), square = view.pawns[pawn] })
  end
  parts[3] = view.compass[seat] and say("log.lodestone", { cell = names.cell(view.compass[seat]) })
  return parts
end

---@param turn RememberedTurn
local function turn_parts(turn)
  local parts, marks, lodestone, walk = {}, {}, turn.lodestone, turn.walk
  local function add(part)
    parts[#parts + 1] = part or nil
  end
  for index, marked in ipairs(turn.marks) do
    marks[index] = { join = { marked.square }, with = " " }
    for _, kind in ipairs(memory.KINDS) do
      marks[index].join[#marks[index].join + 1] = memory.count(marked, kind)
    end
  end
  if lodestone and walk then
    local from, to = walk.squares[1], walk.squares[#walk.squares]
    add(turn.rotation and say("log.rotated", { degrees = turn.rotation.degrees }))
    add(say("log.lodestone", { cell = names.cell(lodestone.to) }))
    add(turn.seat == "blue" and lodestone.to == compass.CENTRE and say("log.lockdown"))
    add(turn.seat == "blue" and lodestone.from == compass.CENTRE and say("log.lockdown-ends"))
    add(say("log.moved", { pawn = names.pawn(walk.pawn), route = names.route(walk.route), from = from, to = to }))
  end
  add(marks[1] and say("log.marks", { marks = { join = marks } }))
  add(turn.settled[1] and say("log.settled", { squares = { join = turn.settled } }))
  add(turn.lost and say("log.marks-lost", { count = turn.lost }))
  return parts
end

--- For the turn that a seat has just ended, unless it passed.
---@param before table
---@param after table
---@param seat string
---@return Phrase
function log.of_turn(before, after, seat)
  local is_setup = before.phase == "place" or before.phase == "compass"
  local parts = is_setup and setup_parts(after, seat) or turn_parts(after.memory.turn)
  return say("log.turn", { who = { seat = seat }, parts = { join = parts, with = say("between.clauses") } })
end

return log
