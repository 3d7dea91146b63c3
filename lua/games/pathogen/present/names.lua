-- What players call things. The notation's names of cells are never shown, as they look like squares.
local say = require("core.say")

local names = {}

local ARROWS = { U = "↑", D = "↓", L = "←", R = "→" }
local HOURS = { d5 = 1, e4 = 2, e3 = 3, e2 = 4, d1 = 5, c1 = 6, b1 = 7, a2 = 8, a3 = 9, a4 = 10, b5 = 11, c5 = 12 }

--- Such as "2 o'clock" or "the inner top left".
---@param cell string
---@return Phrase
function names.cell(cell)
  return HOURS[cell] and say("cell.hour", { hour = HOURS[cell] }) or say("cell." .. cell)
end

---@param pawn string
---@return Phrase
function names.pawn(pawn)
  return say("pawn." .. pawn)
end

---@param side string
---@return Phrase
function names.side(side)
  return say("side." .. side)
end

--- Such as "right, right, down".
---@param directions string
---@return Phrase
function names.route(directions)
  local words = {}
  for index = 1, #directions do
    words[index] = say("direction." .. string.sub(directions, index, index))
  end
  return { join = words }
end

--- A route in a few characters, for a button: "→ → ↓".
---@param directions string
---@return Phrase
function names.short_route(directions)
  local signs = {}
  for index = 1, #directions do
    signs[index] = ARROWS[string.sub(directions, index, index)]
  end
  return { join = signs, with = " " }
end

return names
