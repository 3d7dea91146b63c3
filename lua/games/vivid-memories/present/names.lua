-- The names of places and pieces, which the scene, the offers and the stories share.
local names = {}

--- The fragments' colours in art/vivid-memories/palette.py.
names.TINTS = { b = "#2f7fd6", g = "#3fa550", p = "#8c52c7", r = "#e03c3c", y = "#f9c623" }

---@param number integer a seat
---@param slot string
---@return Place
function names.on_board(number, slot)
  return "board." .. tostring(number) .. "/" .. slot
end

---@param number integer
---@param hex string
---@return Place
function names.hex(number, hex)
  return names.on_board(number, "hex." .. hex)
end

--- Where a mat lies, which depends on how many play.
---@param view table
---@param mat string
---@return Place
function names.mat(view, mat)
  return "for" .. tostring(#view.players) .. "." .. mat
end

---@param tile integer|string
---@return string
function names.tile(tile)
  return "tile." .. tostring(tile)
end

--- What the ids of the fragments in a hex begin with. On the line, they begin with their tile's.
---@param number integer
---@param hex string
---@return string
function names.holder(number, hex)
  return tostring(number) .. hex
end

--- A fragment keeps its id while others of its hex or tile come and go, so that only they seem to move.
---@param holder string
---@param colour string
---@param nth integer among those of its colour
---@return string
function names.fragment(holder, colour, nth)
  return holder .. "." .. colour .. tostring(nth)
end

---@param number integer
---@return string
function names.drawn(number)
  return "drawn." .. tostring(number)
end

return names
