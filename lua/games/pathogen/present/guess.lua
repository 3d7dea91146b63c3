-- What a drop that spells no offer was meant to be, so that the player hears which rule it broke.
local board = require("games.pathogen.board")
local compass = require("games.pathogen.compass")
local moves = require("games.pathogen.moves")
local names = require("games.pathogen.present.names")
local places = require("games.pathogen.present.places")
local position = require("games.pathogen.position")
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

--- Each way that a pawn could try to follow a route to a cell: where it would end, and why it may not.
---@return { ends: string?, code: string? }[]
local function tries(view, pawn, cell, degrees)
  local state, side, list = position.load(view), board.SIDES[view.turn], {}
  work.spend(2500)
  for index, route in ipairs(orders(compass.legs(compass.turned(view.compass[side.other], degrees), cell))) do
    work.spend(1200)
    local move = { cell = cell, degrees = degrees > 0 and degrees or nil, pawn = pawn, route = route }
    local _, code = moves.check(state, side, move)
    list[index] = { ends = moves.squares_on_route(view.map, view.pawns[pawn], route)[#route + 1], code = code }
  end
  return list
end

local function can_follow(view, cell)
  for _, pawn in ipairs(board.SIDES[view.turn].walkers) do
    for _, try in ipairs(tries(view, pawn, cell, 0)) do
      if not try.code then
        return true
      end
    end
  end
  return false
end

--- Why a pawn cannot go to the chosen cell at all; nil if it can.
---@param view table
---@param pawn string
---@param chosen Route
---@return Phrase?
function guess.why_stuck(view, pawn, chosen)
  local rules, is_told = { say("mistake.pawn-is-stuck", { pawn = names.pawn(pawn) }) }, {}
  for _, try in ipairs(tries(view, pawn, chosen.cell, chosen.degrees)) do
    if not try.code then
      return nil
    elseif not is_told[try.code] then
      is_told[try.code] = true
      table.insert(rules, say("refusal." .. try.code))
    end
  end
  return { join = rules, with = say("between.sentences") }
end

local function walk_to(view, pawn, square, chosen)
  for _, try in ipairs(tries(view, pawn, chosen.cell, chosen.degrees)) do
    if try.ends == square and try.code then
      return say("refusal." .. try.code)
    end
  end
  return guess.why_stuck(view, pawn, chosen) or say("mistake.no-route", { pawn = names.pawn(pawn) })
end

--- What must be done before a pawn can be sent anywhere; nil if nothing.
---@param view table
---@param picks RouteStep[]
---@return Phrase?
function guess.due_before_walking(view, picks)
  local last = picks[#picks]
  if view.phase ~= "move" then
    return say("refusal." .. STILL_DUE[view.phase])
  elseif not last then
    return say("mistake.compass-first")
  elseif last.asks_turn then
    return say("mistake.turn-first")
  end
  return (last.kind == "end" or last.kind == "way") and say("mistake.way-first") or nil
end

--- A pawn is put on a square, or off the map if there is none.
---@param view table
---@param pawn string
---@param square string?
---@param picks RouteStep[]
---@return string|Phrase
function guess.pawn_to(view, pawn, square, picks)
  local last = picks[#picks]
  if board.PAWN_SIDE[pawn] ~= view.turn then
    return say("refusal.not-your-pawn")
  elseif view.phase == "place" then
    return square and "place " .. pawn .. " " .. square or say("mistake.not-a-square")
  elseif view.phase == "move" and not square then
    return say("refusal.off-map")
  end
  local due = guess.due_before_walking(view, picks)
  if due or not square then
    return due or say("refusal.off-map")
  elseif last.kind == "pawn" and last.piece ~= pawn then
    return say("mistake.other-pawn", { pawn = names.pawn(last.piece) })
  elseif board.colour(view.map, board.NUMBER[square]) ~= board.PAWN_COLOUR[pawn] then
    return say("refusal.wrong-colour")
  end
  return walk_to(view, pawn, square, last.routes[1])
end

--- The mover's lodestone is put on a cell, or off the cells if there is none.
---@param view table
---@param cell string?
---@param picks RouteStep[]
---@return string|Phrase
function guess.lodestone_to(view, cell, picks)
  local seat = view.turn
  if view.phase == "place" or view.phase == "mark" then
    return say("refusal." .. STILL_DUE[view.phase])
  elseif not cell then
    return say("mistake.not-a-cell")
  elseif view.phase == "compass" then
    return "compass " .. cell
  end
  local code = compass.refusal(view.compass, seat, cell, nil)
  if code then
    return say("refusal." .. code)
  elseif picks[1] and (picks[1].place == "cell." .. cell or can_follow(view, cell)) then
    -- Only the centre, with its question, stops a click from trying another cell.
    return say("mistake.centre-chosen")
  end
  return say("mistake.no-pawn-can-follow")
end

--- One of the mover's tokens is put on a square, or off the map if there is none.
---@param view table
---@param square string?
---@return string|Phrase
function guess.token_to(view, square)
  if view.phase == "mark" then
    return square and "mark " .. square or say("refusal.off-path")
  end
  return say("refusal." .. (STILL_DUE[view.phase] or "must-move"))
end

---@param view table
---@param seat string
---@param attempt Attempt
---@return string|Phrase|nil
function guess.meaning(view, seat, attempt)
  local piece, picks = attempt.piece --[[@as PathogenPiece]], attempt.picks --[=[@as RouteStep[]]=]
  local square = places.find(attempt.places, "square")
  if view.turn ~= seat then
    return nil
  elseif piece.pawn then
    return guess.pawn_to(view, piece.pawn, square, picks)
  elseif piece.lodestone_of == seat then
    return guess.lodestone_to(view, places.find(attempt.places, "cell"), picks)
  elseif piece.lodestone_of then
    return say("mistake.not-your-lodestone")
  elseif piece.taken_from then
    return square == piece.taken_from and say("mistake.token-put-back") or "mark " .. piece.taken_from
  elseif piece.design == "token." .. seat then
    return guess.token_to(view, square)
  elseif piece.design == "signpost" then
    return say("mistake.signpost")
  end
  return piece.settlement_of and say("mistake.settlement") or say("mistake.not-your-token")
end

return guess
