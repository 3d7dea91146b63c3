-- A computer's action in the table's words, with a reason that is worked out and so is true.
local board = require("games.pathogen.board")
local evaluation = require("games.pathogen.bot.evaluation")
local moves = require("games.pathogen.moves")
local names = require("games.pathogen.present.names")
local notation = require("games.pathogen.notation")
local position = require("games.pathogen.position")
local say = require("core.say")
local tables = require("core.tables")
local turns = require("games.pathogen.bot.turns")
local work = require("core.work")

local hint = {}

local CLOSE = 2 -- marks from a win

local function sentences(list)
  return { join = list, with = say("between.sentences") }
end

--- The fewest marks that could give a side a line or its settlements, wherever its pawns are.
local function needed(stacks, side)
  local _, count = evaluation.prospects(stacks, side)
  return count
end

local function count_moves(state, side)
  local count = 0
  moves.each(state, side, function()
    count = count + 1
    return false
  end)
  return count
end

local function place_hint(state, action)
  local steps, ways = board.steps(state.map), 0
  for _, direction in ipairs(board.DIRECTIONS) do
    ways = ways + (steps[direction][board.NUMBER[action.square]] and 1 or 0)
  end
  return say("hint.place", { pawn = names.pawn(action.pawn), square = action.square, count = ways })
end

local function compass_hint(state, action)
  local after = tables.copy(state)
  after.compass = { blue = action.cell }
  return say("hint.compass", { cell = names.cell(action.cell), count = count_moves(after, board.SIDES.red) })
end

--- What has become better for a side from some stacks to others; nil if nothing has.
local function gain(before, after, side)
  local rival = board.SIDES[side.other]
  local ours, theirs = { from = needed(before, side), to = needed(after, side) }, { rival = names.side(side.other) }
  theirs.from, theirs.to = needed(before, rival), needed(after, rival)
  local parts = { ours.to < ours.from and say("hint.nearer", ours) or nil }
  parts[#parts + 1] = theirs.to > theirs.from and say("hint.further", theirs) or nil
  work.spend(900)
  for square = 1, board.SQUARES do
    if #parts < 2 and after[square] ~= before[square] and after[square] == board.SETTLEMENT * side.sign then
      table.insert(parts, 1, say("hint.settle", { square = board.NAME[square] }))
    end
  end
  return parts[1] and { join = parts, with = say("hint.and") } or nil
end

---@param turn BotTurn
local function move_reason(state, side, turn)
  local rival, values = board.SIDES[side.other], { rival = names.side(side.other) }
  local after = turns.finish(state.map, side, turn, evaluation.mark_worth(state.stacks, side))
  local replies, better = turns.list(after, rival), gain(state.stacks, after.stacks, side)
  if needed(state.stacks, rival) <= CLOSE and not turns.find_win(state.map, rival, replies, { tests = 0 }) then
    return say("hint.safe", values)
  elseif better then
    return say("hint.marks-can", { gain = better })
  end
  values.count = #replies
  local can_mark = table.concat(state.stacks, " ") ~= table.concat(after.stacks, " ")
  return can_mark and say("hint.ground", values) or say("hint.replies", values)
end

---@param turn BotTurn
local function mark_reason(state, side, turn)
  local square, better = turn.done[#turn.done], gain(state.stacks, turn.stacks, side)
  local own = turn.stacks[square] * side.sign
  if better then
    return say("hint.mark-will", { gain = better })
  elseif own <= 0 then
    return say("hint.remove", { rival = names.side(side.other) })
  end
  return own == 1 and say("hint.hold") or say("hint.stack", { count = own })
end

local function what_to_do(action, turn)
  if action.kind == "mark" then
    return say("hint.mark", { square = action.square })
  end
  local values = { cell = names.cell(action.cell), degrees = action.degrees, pawn = names.pawn(action.pawn) }
  values.route, values.square = names.route(action.route), board.NAME[turn.pawns[action.pawn]]
  return action.degrees and say("hint.rotate-and-move", values) or say("hint.move", values)
end

---@param view table
---@param seat string
---@param text string a legal action
---@return Text
function hint.of_action(view, seat, text)
  local state, side, action = position.load(view), board.SIDES[seat], assert(notation.parse(text))
  if action.kind == "pass" then
    return say("prompt.pass")
  elseif action.kind == "place" then
    return place_hint(state, action)
  elseif action.kind == "compass" then
    return compass_hint(state, action)
  end
  local turn = nil
  for _, each in ipairs(turns.list(state, side)) do
    turn = each.action == text and each or turn
  end
  local wins = turns.find_win(state.map, side, { assert(turn) }, { tests = 0 })
  local reason = action.kind == "mark" and mark_reason or move_reason
  return sentences({ what_to_do(action, turn), wins and say("hint.wins") or reason(state, side, turn) })
end

return hint
