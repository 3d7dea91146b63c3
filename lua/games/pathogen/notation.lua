-- Actions as text.
local board = require("games.pathogen.board")
local compass = require("games.pathogen.compass")
local grammar = require("core.grammar")
local strings = require("core.strings")

local notation = {}

local DIRECTIONS = { u = "U", d = "D", l = "L", r = "R" }
local DEGREES = { ["90"] = 90, ["180"] = 180, ["270"] = 270 }
local LONGEST_ROUTE = 8

local function read_route(word)
  local route = ""
  for index = 1, #word do
    local direction = DIRECTIONS[string.sub(word, index, index)]
    if not direction or index > LONGEST_ROUTE then
      return nil
    end
    route = route .. direction
  end
  return route
end

local read_cell = grammar.one_of(compass.CELLS)

local function read_target(word)
  local parts = strings.split(word, "/")
  if read_cell(parts[1]) and (#parts == 1 or (#parts == 2 and DEGREES[parts[2]])) then
    return word
  end
  return nil
end

local PAWN = { "pawn", grammar.one_of(board.PAWNS) }
local SQUARE = { "square", grammar.one_of(board.NAME) }
local FORMS = {
  place = { PAWN, SQUARE },
  compass = { { "cell", read_cell } },
  move = { { "target", read_target }, PAWN, { "route", read_route } },
  mark = { SQUARE },
  pass = {},
}

--- The action's `kind`, and whichever it has of `pawn`, `square`, `cell`, `degrees` and `route`.
---@param text string
---@return table? action nil if the text is malformed
function notation.parse(text)
  local action = grammar.read(FORMS, strings.words(text), 1)
  if action and action.target then
    action.cell = string.sub(action.target, 1, 2)
    action.degrees = DEGREES[string.sub(action.target, 4)]
  end
  return action
end

---@param action table from notation.parse
---@return string
function notation.write(action)
  return grammar.write(FORMS, action)
end

---@param move Move
---@return string
function notation.write_move(move)
  local target = move.degrees and move.cell .. "/" .. tostring(move.degrees) or move.cell
  return "move " .. target .. " " .. move.pawn .. " " .. move.route
end

return notation
