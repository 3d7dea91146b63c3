-- What a drop that spells no offer was meant to be, so that the player hears which rule it broke.
local board = require("games.pathogen.board")
local compass = require("games.pathogen.compass")
local moves = require("games.pathogen.moves")
local places = require("games.pathogen.present.places")
local say = require("core.say")
local work = require("core.work")

local guess = {}

local STILL_DUE = { place = "must-place", compass = "must-set-compass", mark = "must-mark" }

--- Every order of two legs' steps.
local function orders(sideways, across, upways, along)
  if across == 0 or along == 0 then
    return { string.rep(sideways, across) .. string.rep(upways, along) }
  end
  local list = {}
  for _, rest in ipairs(orders(sideways, across - 1, upways, along)) do
    table.insert(list, sideways .. rest)
  end
  for _, rest in ipairs(orders(sideways, across, upways, along - 1)) do
    table.insert(list, upways .. rest)
  end
  return list
end

local function walk_to(view, pawn, square, chosen)
  local target = chosen.degrees > 0 and chosen.cell .. "/" .. tostring(chosen.degrees) or chosen.cell
  local stays_on_map = false
  for _, route in ipairs(orders(compass.legs(chosen.origin, chosen.cell))) do
    work.spend(500)
    local trail = moves.squares_on_route(view.map, view.pawns[pawn], route)
    stays_on_map = stays_on_map or #trail > #route
    if trail[#route + 1] == square then
      return "move " .. target .. " " .. pawn .. " " .. route
    end
  end
  return stays_on_map and say("mistake.no-route") or say("refusal.off-map")
end

local function pawn_dropped(view, seat, attempt)
  local pawn, square = attempt.piece.pawn, places.find(attempt.places, "square")
  local last = attempt.picks[#attempt.picks]
  if board.PAWN_SIDE[pawn] ~= seat then
    return say("refusal.not-your-pawn")
  elseif view.phase == "place" then
    return square and "place " .. pawn .. " " .. square or nil
  elseif view.phase ~= "move" then
    return say("refusal." .. STILL_DUE[view.phase])
  elseif not last then
    return say("mistake.compass-first")
  elseif last.asks_turn then
    return say("mistake.turn-first")
  elseif last.kind == "end" or last.kind == "way" then
    return say("mistake.way-first")
  elseif not square then
    return #attempt.places == 0 and say("mistake.pawn-is-stuck") or say("refusal.off-map")
  elseif board.colour(view.map, board.NUMBER[square]) ~= board.PAWN_COLOUR[pawn] then
    return say("refusal.wrong-colour")
  end
  return walk_to(view, pawn, square, last.routes[1])
end

local function compass_token_dropped(view, seat, attempt)
  local cell = places.find(attempt.places, "cell")
  if attempt.piece.compass_of ~= seat then
    return say("mistake.not-your-token")
  elseif view.phase == "place" or view.phase == "mark" then
    return say("refusal." .. STILL_DUE[view.phase])
  elseif not cell then
    return say("mistake.not-a-cell")
  elseif view.phase == "compass" then
    return "compass " .. cell
  end
  local code = compass.refusal(view.compass, seat, cell, nil)
  return code and say("refusal." .. code) or say("mistake.no-pawn-can-follow")
end

---@param view table
---@param seat string
---@param attempt Attempt
---@return string|Phrase|nil
function guess.meaning(view, seat, attempt)
  local piece = attempt.piece --[[@as PathogenPiece]]
  if view.turn ~= seat then
    return nil
  elseif piece.pawn then
    return pawn_dropped(view, seat, attempt)
  elseif piece.compass_of then
    return compass_token_dropped(view, seat, attempt)
  elseif piece.taken_from then
    local put_back = places.find(attempt.places, "square") == piece.taken_from
    return not put_back and "mark " .. piece.taken_from or nil
  elseif piece.design == "token." .. board.SIDES[seat].other then
    return say("mistake.not-your-token")
  end
  local square = places.find(attempt.places, "square")
  return piece.design == "token." .. seat and square and "mark " .. square or nil
end

return guess
