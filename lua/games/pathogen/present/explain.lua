-- Why a click chooses nothing. It gets the rule that the like drag would get.
local board = require("games.pathogen.board")
local compass = require("games.pathogen.compass")
local guess = require("games.pathogen.present.guess")
local names = require("games.pathogen.present.names")
local pawns = require("games.pathogen.present.pawns")
local places = require("games.pathogen.present.places")
local say = require("core.say")

local explain = {}

local function is_within(under, prefix)
  for _, place in ipairs(under) do
    if string.sub(place, 1, #prefix) == prefix then
      return true
    end
  end
  return false
end

--- The pawn that a click on a square, or beside the map, would send there.
local function pawn_meant(view, square, picks)
  local last = picks[#picks]
  return last and last.kind == "pawn" and last.piece
    or pawns.due(view)
    or pawns.for_square(view, square or "a1")
end

local function map_clicked(view, square, picks)
  if view.phase == "mark" then
    return guess.token_to(view, square)
  end
  return guess.pawn_to(view, pawn_meant(view, square, picks), square, picks)
end

local function own_pawn_clicked(view, pawn, picks)
  local due = pawns.due(view)
  if due then
    return pawn == due and say("mistake.place-it", { pawn = names.pawn(pawn) }) or say("refusal.place-order")
  end
  local last = picks[#picks]
  return guess.due_before_walking(view, picks)
    or guess.why_stuck(view, pawn, last.routes[1])
    or say("mistake.other-pawn", { pawn = names.pawn(last.piece or pawn) })
end

--- Where a pawn could end, a click on another pawn is a click on its square.
local function pawn_clicked(view, pawn, picks)
  local square, is_own = view.pawns[pawn], board.PAWN_SIDE[pawn] == view.turn
  if square and (view.phase == "mark" or view.phase == "place") then
    return map_clicked(view, square, picks)
  elseif is_own then
    return own_pawn_clicked(view, pawn, picks)
  elseif square and not guess.due_before_walking(view, picks) then
    return { join = { say("refusal.not-your-pawn"), say("refusal.ends-on-pawn") }, with = say("between.sentences") }
  end
  return say("refusal.not-your-pawn")
end

local function cell_clicked(view, cell, picks)
  for _, degrees in ipairs(picks[1] and picks[1].asks_turn and { 0, 90, 180, 270 } or {}) do
    if compass.turned(view.compass.red, degrees) == cell then
      return say("mistake.no-route-from-there")
    end
  end
  return guess.lodestone_to(view, cell, picks)
end

--- What lies beside the compass and the map.
---@param piece PathogenPiece|{}
local function side_clicked(view, piece, under)
  if piece.settlement_of or is_within(under, "settlements.") then
    return say("mistake.settlement")
  elseif is_within(under, "tray") then
    return view.phase == "mark" and say("mistake.use-token") or guess.token_to(view, nil)
  elseif piece.id == "tile-box" then
    return say("about.tile-box")
  end
  return is_within(under, "mat.") and say("mistake.mat") or say("mistake.aid")
end

---@param view table
---@param seat string
---@param click Click
---@return string|Phrase|nil
function explain.click(view, seat, click)
  local piece, picks = click.piece or {}, click.picks --[=[@as RouteStep[]]=]
  ---@cast piece PathogenPiece
  local square, cell = places.find(click.places, "square"), places.find(click.places, "cell")
  if view.turn ~= seat then
    return nil
  elseif piece.pawn then
    return pawn_clicked(view, piece.pawn, picks)
  elseif piece.is_tile then
    return say("mistake.between-squares")
  elseif piece.id == "dial" then
    return guess.lodestone_to(view, nil, picks)
  elseif square or is_within(click.places, "map-edge.") then
    return map_clicked(view, square, picks)
  elseif piece.lodestone_of == seat and not picks[1] and (view.phase == "move" or view.phase == "compass") then
    return say("mistake.move-lodestone")
  elseif cell and piece.lodestone_of and piece.lodestone_of ~= seat and not (picks[1] or {}).asks_turn then
    return say("mistake.not-your-lodestone")
  elseif cell then
    return cell_clicked(view, cell, picks)
  elseif piece.lodestone_of or piece.design == "signpost" then
    return guess.meaning(view, seat, { piece = piece, places = {}, picks = picks })
  elseif is_within(click.places, "compass-edge.") then
    return guess.lodestone_to(view, nil, picks)
  end
  return side_clicked(view, piece, click.places)
end

return explain
