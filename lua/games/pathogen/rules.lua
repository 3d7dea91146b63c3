-- The rules of Pathogen. docs/rules-library.md describes the interface.
local actions = require("games.pathogen.actions")
local board = require("games.pathogen.board")
local compass = require("games.pathogen.compass")
local json = require("core.json")
local marks = require("games.pathogen.marks")
local moves = require("games.pathogen.moves")
local notation = require("games.pathogen.notation")
local position = require("games.pathogen.position")
local refusal = require("core.refusal")
local setup = require("games.pathogen.setup")
local tables = require("core.tables")
local winning = require("games.pathogen.winning")
local work = require("core.work")

local PHASE_OF_ACTION = { place = "place", compass = "compass", move = "move", pass = "move", mark = "mark" }
local STILL_DUE = { place = "must-place", compass = "must-set-compass", mark = "must-mark" }

local function legal(state, seat)
  local list, count = {}, 0
  if seat ~= state.turn then
    return list
  end
  local function offer(action)
    count = count + 1
    list[count] = action
  end
  work.spend(2500)
  local phase, side = position.phase(state), board.SIDES[seat]
  if phase == "place" then
    local pawn = assert(actions.next_pawn(state))
    for square = 1, board.SQUARES do
      if not actions.place_refusal(state, pawn, square) then
        offer("place " .. pawn .. " " .. board.NAME[square])
      end
    end
  elseif phase == "compass" then
    for _, cell in ipairs(compass.CELLS) do
      if compass.INNER[cell] then
        offer("compass " .. cell)
      end
    end
  elseif phase == "mark" then
    for _, square in ipairs(marks.allowed(state, side)) do
      offer("mark " .. board.NAME[square])
    end
  elseif phase == "move" then
    moves.each(state, side, function(move)
      offer(notation.write_move(move))
      return false
    end)
    if count == 0 then
      offer("pass")
    end
  end
  return list
end

local function turn_refusal(state, seat, action)
  local phase = position.phase(state)
  if not action then
    return "malformed"
  elseif phase == "over" then
    return "game-over"
  elseif seat ~= state.turn then
    return "not-your-turn"
  elseif PHASE_OF_ACTION[action.kind] ~= phase then
    return STILL_DUE[phase] or (action.kind == "mark" and "must-move" or "setup-over")
  end
  return nil
end

local function outcome(state)
  if not state.result then
    return nil
  end
  local reason = winning.explain(state)
  return { winners = state.result == "draw" and {} or { state.result }, scores = json.object({}), reason = reason }
end

---@param data table the rule data of the game's definition
local function new(data)
  local rules = {
    load = position.load,
    position = position.export,
    view = position.view,
    legal = legal,
    outcome = outcome,
  }

  function rules.setup(seed)
    return setup.start(data.faces, seed)
  end

  function rules.seats()
    return { "red", "blue" }
  end

  function rules.to_move(state)
    return state.turn and { state.turn } or {}
  end

  function rules.actor(state)
    return state.turn or "red"
  end

  function rules.normalise(text)
    local action = notation.parse(text)
    if not action then
      return nil, refusal.new(data, "malformed")
    end
    return notation.write(action)
  end

  function rules.apply(state, seat, text)
    work.spend(2000)
    local action, after, events = notation.parse(text), tables.copy(state), {}
    local code = turn_refusal(state, seat, action)
      or action and actions.HANDLERS[action.kind](after, board.SIDES[seat], action, events)
    if code then
      return nil, refusal.new(data, code)
    end
    return after, events
  end

  return rules
end

return { new = new }
