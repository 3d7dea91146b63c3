-- The colours of lines, lights and marks. Each shows on both white and black.
local colours = {}

colours.SIDE = { red = "#f5402a", blue = "#2b8cff" }
colours.GOLD = "#ffc21f"
--- Neither side's colour shows on every cell of the compass.
colours.CELL = "#fffbe0"

--- A cell has at most ten routes. Each has a hue, which is deeper for the pawn that ends on white.
colours.ROUTES = {
  w = { "#cc6200", "#b81a9c", "#6a35e8", "#008d96", "#9c8700", "#0a8f36", "#85491a", "#63880a", "#c94a6c", "#5c657a" },
  b = { "#ffa824", "#ff6ade", "#ad85ff", "#24d6e0", "#ecd21c", "#30d86c", "#cf9459", "#a8d830", "#ff9db4", "#a0a9bd" },
}

--- For thin figures, by side and then by the colour of the square under them.
colours.FIGURES = { red = { w = "#a81000", b = "#ffb4a0" }, blue = { w = "#0a3fa8", b = "#b0dcff" } }

--- For a square's mark: an outline without a fill, which would hide whether the square is white or black.
---@param colour Colour
---@return Colour
function colours.outline(colour)
  return colour .. "00"
end

return colours
