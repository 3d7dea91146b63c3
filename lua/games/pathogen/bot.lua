-- Pathogen's computer players. docs/bots.md says how they think and how well they play.
local board = require("games.pathogen.board")
local moves = require("games.pathogen.moves")
local notation = require("games.pathogen.notation")
local evaluation = require("games.pathogen.bot.evaluation")
local hard_turns = require("games.pathogen.bot.hard")
local position = require("games.pathogen.position")
local ranking = require("core.ranking")
local rng = require("core.rng")
local tables = require("core.tables")
local turns = require("games.pathogen.bot.turns")
local work = require("core.work")

local EASY_LOOKS_AT = 3
local NORMAL_LOOKS_AT = 8
-- When each of those would lose at once, it looks on for a turn that does not.
local NORMAL_LOOKS_FOR_SAFETY_AT = 20
-- It looks at no further turn after this many tests for a win, which keeps a turn to about two seconds.
local MOST_TESTS = { move = 450, mark = 150 }

local LOSS = 1000
local REPLY_WEIGHT = 0.2
local MOBILITY_WEIGHT = { estimated = 0.5, judged = 0.2 }

--- Give each turn the state in which it would likely end, and a first estimate of its worth.
local function estimate(state, side, candidates, generator)
  local mark_worth = evaluation.mark_worth(state.stacks, side)
  for _, turn in ipairs(candidates) do
    local after, worth = turns.finish(state.map, side, turn, mark_worth)
    if state.marking then
      local square = turn.done[#turn.done]
      worth = worth + mark_worth(square, state.stacks[square] * side.sign)
    end
    worth = worth + MOBILITY_WEIGHT.estimated * evaluation.mobility(after, side, mark_worth)
    turn.after, turn.worth = after, worth + ranking.jitter(generator)
  end
  return candidates
end

local function best_reply_worth(state, rival, replies)
  local mark_worth, best = evaluation.mark_worth(state.stacks, rival), 0
  for _, reply in ipairs(replies) do
    local _, worth = turns.finish(state.map, rival, reply, mark_worth)
    best = math.max(best, worth)
  end
  return best
end

--- The worth of the state that a turn leaves, and whether the rival then wins at once.
local function judge(after, side, is_move, effort)
  local rival = board.SIDES[side.other]
  local theirs, needed = evaluation.prospects(after.stacks, rival)
  local worth = evaluation.prospects(after.stacks, side) - evaluation.CAUTION * theirs
  local threatened = needed <= rival.marks
  if not threatened and not is_move then
    return worth, false
  end
  local replies = turns.list(after, rival)
  if threatened and turns.find_win(after.map, rival, replies, effort) then
    return worth - LOSS, true
  end
  -- Marks change neither the compass nor the pawns, so only a move weighs what those allow.
  if is_move then
    local mobility = evaluation.mobility(after, side, evaluation.mark_worth(after.stacks, side))
    worth = worth + MOBILITY_WEIGHT.judged * mobility - REPLY_WEIGHT * best_reply_worth(after, rival, replies)
  end
  return worth, false
end

local function winning_turn(state, side, candidates, effort)
  local _, needed = evaluation.prospects(state.stacks, side)
  return needed <= side.marks and turns.find_win(state.map, side, candidates, effort)
end

local function best_turn(state, side, generator)
  local candidates, phase, effort = turns.list(state, side), position.phase(state), { tests = 0 }
  local win = winning_turn(state, side, candidates, effort)
  if win then
    return win
  end
  local judged, has_safe_turn = {}, false
  for rank, turn in ipairs(ranking.best(estimate(state, side, candidates, generator), NORMAL_LOOKS_FOR_SAFETY_AT)) do
    if (rank > NORMAL_LOOKS_AT and has_safe_turn) or (rank > 1 and effort.tests > MOST_TESTS[phase]) then
      break
    end
    local worth, loses = judge(turn.after, side, phase == "move", effort)
    judged[rank] = { action = turn.action, worth = worth + turn.worth / 100 }
    has_safe_turn = has_safe_turn or not loses
  end
  return ranking.best(judged, 1)[1]
end

--- How much freedom a setup action gives: the steps open to a pawn, or the moves denied to red.
local function setup_worth(state, action)
  if action.kind == "compass" then
    local trial, count = tables.copy(state), 0
    trial.compass = { blue = action.cell }
    moves.each(trial, board.SIDES.red, function(move)
      count = count + move.steps
      return false
    end)
    return -count
  end
  local steps, count = board.steps(state.map), 0
  for _, direction in ipairs(board.DIRECTIONS) do
    local first = steps[direction][board.NUMBER[action.square]]
    count = count + (first and 2 or 0) + (first and steps[direction][first] and 1 or 0)
  end
  return count
end

local function normal(view, seat, legal, generator)
  local state = position.load(view)
  if view.phase == "move" or view.phase == "mark" then
    return best_turn(state, board.SIDES[seat], generator).action
  end
  local candidates = {}
  for index, text in ipairs(legal) do
    work.spend(650)
    candidates[index] = { action = text, worth = setup_worth(state, notation.parse(text)) + ranking.jitter(generator) }
  end
  return ranking.best(candidates, 1)[1].action
end

local function easy(view, seat, legal, generator)
  if view.phase ~= "move" and view.phase ~= "mark" then
    return rng.choice(generator, legal)
  end
  local state, side = position.load(view), board.SIDES[seat]
  local candidates = ranking.sample(generator, turns.list(state, side), EASY_LOOKS_AT)
  return ranking.best(estimate(state, side, candidates, generator), 1)[1].action
end

local function hard(view, seat, legal, generator)
  local state, side = position.load(view), board.SIDES[seat]
  if view.phase == "mark" then
    return hard_turns.mark(state, side)
  elseif view.phase ~= "move" then
    return normal(view, seat, legal, generator)
  end
  -- The search tries one way to mark each path, and could miss a win that needs another.
  local win = winning_turn(state, side, turns.list(state, side), { tests = 0 })
  return win and win.action or hard_turns.move(state, side, generator)
end

return {
  new = function()
    return { easy = easy, normal = normal, hard = hard }
  end,
}
