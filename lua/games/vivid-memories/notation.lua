-- Actions as text.
local board = require("games.vivid-memories.board")
local fragments = require("games.vivid-memories.fragments")
local grammar = require("core.grammar")
local strings = require("core.strings")
local tables = require("core.tables")

local notation = {}

notation.SEATS = { "p1", "p2", "p3", "p4" }
notation.SEAT_NUMBER = tables.indexes(notation.SEATS)

local ENDS = { l = "L", r = "R" }

local function read_end(word)
  return ENDS[word]
end

local function read_tile(word)
  if #word > 3 or strings.starts_with(word, "0") then
    return nil
  end
  return strings.to_integer(word)
end

local function letters_reader(fewest, most)
  return function(word)
    local sorted = fragments.sorted(word)
    if #sorted == #word and #word >= fewest and #word <= most then
      return sorted
    end
    return nil
  end
end

local read_colour, read_hex = grammar.one_of(board.COLOURS), grammar.one_of(board.NAME)
local COLOUR, HEX, TILE = { "colour", read_colour }, { "hex", read_hex }, { "tile", read_tile }
local FROM, TO = { "from", read_hex }, { "to", read_hex }

local FORMS = {
  take = { { "side", read_end }, { "fragments", letters_reader(1, 5) }, HEX },
  shift = { COLOUR, FROM, TO },
  done = {},
  pass = {},
  bank = { TILE, { "slot", grammar.one_of(board.BANK_SLOTS) } },
  add = { TILE, HEX },
  split = { TILE, HEX, { "removed", read_colour, optional = true } },
  combine = { HEX, { "fragments", letters_reader(2, 2) }, COLOUR },
  speculate = {},
  put = { HEX },
  nudge = { COLOUR, FROM, TO },
  swap = { COLOUR, HEX, { "other_colour", read_colour }, { "other_hex", read_hex } },
}

--- The action's `seat`, its `kind`, and the fields that FORMS names.
---@param text string
---@return table? action nil if the text is malformed
function notation.parse(text)
  local words = strings.words(text)
  local action = grammar.read(FORMS, words, 2)
  if not action or not notation.SEAT_NUMBER[words[1]] then
    return nil
  end
  action.seat = words[1]
  if action.kind == "swap" and board.NUMBER[action.hex] > board.NUMBER[action.other_hex] then
    action.hex, action.other_hex = action.other_hex, action.hex
    action.colour, action.other_colour = action.other_colour, action.colour
  end
  return action
end

---@param action table as from notation.parse
---@return string
function notation.write(action)
  return action.seat .. " " .. grammar.write(FORMS, action)
end

return notation
