-- The colours of lines, lights and marks. Each shows on both white and black.
local colours = {}

colours.SIDE = { red = "#f5402a", blue = "#2b8cff" }
colours.GOLD = "#ffc21f"
--- Neither side's colour shows on every cell of the compass.
colours.CELL = "#fffbe0"

--- A cell has at most ten routes. Those nearest to a side's colour come last.
colours.ROUTES = {
  "#ff9500", "#e83cc8", "#12b84a", "#8f5bff", "#00bfc8", "#d9bd00", "#b8763a", "#8fbf1f", "#ff8fa8", "#8a93a6",
}

--- For a square's mark: an outline without a fill, which would hide whether the square is white or black.
---@param colour Colour
---@return Colour
function colours.outline(colour)
  return colour .. "00"
end

return colours
