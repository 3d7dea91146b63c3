-- Between the state and its exchange form.
local board = require("games.pathogen.board")
local compass = require("games.pathogen.compass")
local json = require("core.json")
local winning = require("games.pathogen.winning")
local work = require("core.work")

local position = {}

local BY_SIDE = json.shape({ "red", "blue" })
local BY_PAWN = json.shape(board.PAWNS)
local KEYS = { "map", "tokens", "settlements", "pawns", "compass", "turn", "marking", "result" }
local POSITION = json.shape(KEYS, { "map_tiles", "phase", "lockdown", "marks_left", "winning" })

---@param state PathogenState
---@return "over"|"place"|"compass"|"mark"|"move"
function position.phase(state)
  if state.result then
    return "over"
  elseif not state.pawns.angel then
    return "place"
  elseif not state.compass.blue then
    return "compass"
  end
  return state.marking and "mark" or "move"
end

local function numbers(names)
  local squares = {}
  for index, name in ipairs(names) do
    squares[index] = board.NUMBER[name]
  end
  return squares
end

---@param source table a canonical position, or a view
---@return PathogenState
function position.load(source)
  work.spend(1500)
  local stacks, pawns = {}, {}
  for square = 1, board.SQUARES do
    local name = board.NAME[square]
    stacks[square] = (source.tokens.red[name] or 0) - (source.tokens.blue[name] or 0)
  end
  for _, seat in ipairs({ "red", "blue" }) do
    for _, square in ipairs(numbers(source.settlements[seat])) do
      stacks[square] = board.SETTLEMENT * board.SIDES[seat].sign
    end
  end
  for _, pawn in ipairs(board.PAWNS) do
    pawns[pawn] = source.pawns[pawn] and board.NUMBER[source.pawns[pawn]]
  end
  return {
    map = source.map,
    map_tiles = source.map_tiles,
    stacks = stacks,
    pawns = pawns,
    compass = { red = source.compass.red, blue = source.compass.blue },
    turn = source.turn,
    marking = source.marking and { path = numbers(source.marking.path), done = numbers(source.marking.done) },
    result = source.result,
  }
end

---@param state PathogenState
---@return table
function position.export(state)
  work.spend(1200)
  local tokens, settlements = { red = json.object({}), blue = json.object({}) }, { red = {}, blue = {} }
  for square = 1, board.SQUARES do
    local stack = state.stacks[square]
    if stack ~= 0 then
      local seat, height = stack > 0 and "red" or "blue", math.abs(stack)
      if height == board.SETTLEMENT then
        table.insert(settlements[seat], board.NAME[square])
      else
        tokens[seat][board.NAME[square]] = height
      end
    end
  end
  local pawns = {}
  for _, pawn in ipairs(board.PAWNS) do
    pawns[pawn] = state.pawns[pawn] and board.NAME[state.pawns[pawn]]
  end
  return setmetatable({
    map = state.map,
    map_tiles = state.map_tiles,
    tokens = setmetatable(tokens, BY_SIDE),
    settlements = setmetatable(settlements, BY_SIDE),
    pawns = setmetatable(pawns, BY_PAWN),
    compass = setmetatable({ red = state.compass.red, blue = state.compass.blue }, BY_SIDE),
    turn = state.turn,
    marking = state.marking and { path = board.names(state.marking.path), done = board.names(state.marking.done) },
    result = state.result,
  }, POSITION)
end

--- Nothing is secret, so every seat has the same view.
---@param state PathogenState
---@return table
function position.view(state)
  local view = position.export(state)
  view.phase = position.phase(state)
  view.lockdown = state.compass.blue == compass.CENTRE
  view.marks_left = state.marking and board.SIDES[state.turn].marks - #state.marking.done or 0
  view.winning = {}
  if state.result then
    local _, squares = winning.explain(state)
    view.winning = squares
  end
  return view
end

return position
