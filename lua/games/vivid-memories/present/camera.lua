-- What a player's camera starts on.
local line_pegs = require("games.vivid-memories.present.line_pegs")
local names = require("games.vivid-memories.present.names")
local notation = require("games.vivid-memories.notation")

local camera = {}

--- A seat's own board and shelf with the line's tiles, or without a seat all that is in play.
---@param view table
---@param seat string?
---@return Place[]
function camera.places(view, seat)
  local places = {}
  for number = 1, #view.players do
    if not seat or seat == notation.SEATS[number] then
      table.insert(places, names.mat(view, "board." .. tostring(number)))
      table.insert(places, names.mat(view, "shelf." .. tostring(number)))
    end
  end
  for _, mat in ipairs(seat and {} or { "line", "scores", "stores" }) do
    table.insert(places, names.mat(view, mat))
  end
  for _, peg in ipairs(seat and { line_pegs.dealt(view) } or {}) do
    table.insert(places, "line/tile." .. tostring(peg))
    table.insert(places, "line/cloud." .. tostring(peg))
  end
  return places
end

return camera
