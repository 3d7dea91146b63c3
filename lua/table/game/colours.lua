-- TTS's player colours, and the colour that a presenter asks for.
local colours = {}

colours.SPECTATOR, colours.GAME_MASTER = "Grey", "Black"
--- TTS's UI takes this as the colour of the host and of promoted players.
colours.ADMIN = "Admin"

--- Lighter than TTS's own, to be read on a dark panel.
colours.TINTS = {
  White = "#ffffff", Brown = "#b07a48", Red = "#f0483e", Orange = "#f8853c", Yellow = "#f0e040",
  Green = "#48c848", Teal = "#30c8b4", Blue = "#409cff", Purple = "#b866f8", Pink = "#f880d4",
}
colours.ACCENT, colours.HINT, colours.LANGUAGE = "#ffd34d", "#5cffb0", "#9fe3f0"

--- A presenter may spell the field either way, so nothing else reads it.
---@param item Coloured
---@param default Colour
---@return Colour
function colours.of(item, default)
  return item.colour or item.color or default
end

---@param colour string a player's
function colours.has_no_seat(colour)
  return colour == colours.SPECTATOR or colour == colours.GAME_MASTER
end

return colours
