-- The compass: a 5x5 grid without its corners.
local compass = {}

compass.CENTRE = "c3"
compass.DEGREES = { 90, 180, 270 }

compass.CELLS = {} ---@type string[]
compass.X = {} ---@type table<string, integer> from -2 to 2
compass.Y = {} ---@type table<string, integer>
compass.INNER = {} ---@type table<string, boolean>

local function cell_at(x, y)
  return string.sub("abcde", x + 3, x + 3) .. tostring(y + 3)
end

for x = -2, 2 do
  for y = -2, 2 do
    if math.abs(x) + math.abs(y) < 4 then
      local cell = cell_at(x, y)
      table.insert(compass.CELLS, cell)
      compass.X[cell], compass.Y[cell] = x, y
      compass.INNER[cell] = math.abs(x) < 2 and math.abs(y) < 2
    end
  end
end

--- Where a token on `cell` is after the compass turns clockwise.
---@param cell string
---@param degrees integer?
---@return string
function compass.turned(cell, degrees)
  local x, y = compass.X[cell], compass.Y[cell]
  for _ = 1, (degrees or 0) / 90 do
    x, y = y, -x
  end
  return cell_at(x, y)
end

--- Why `seat` may not move its token to `cell`, if it may not.
---@param tokens {red: string?, blue: string?}
---@param seat string
---@param cell string
---@param degrees integer?
---@return string? code
function compass.refusal(tokens, seat, cell, degrees)
  if seat == "blue" and not tokens.red then
    return "no-origin"
  elseif seat == "blue" and not compass.INNER[cell] then
    return "inner-only"
  elseif tokens.blue == compass.CENTRE and not compass.INNER[cell] then
    return "lockdown"
  elseif cell == tokens.red or cell == tokens.blue then
    return "cell-taken"
  elseif degrees and (seat ~= "blue" or cell ~= compass.CENTRE) then
    return "cannot-turn"
  end
  return nil
end

--- The two legs of every shortest route: a horizontal direction and its steps, then a vertical one.
---@param origin string
---@param cell string
---@return string, integer, string, integer
function compass.legs(origin, cell)
  local across, along = compass.X[cell] - compass.X[origin], compass.Y[cell] - compass.Y[origin]
  return across < 0 and "L" or "R", math.abs(across), along < 0 and "D" or "U", math.abs(along)
end

return compass
