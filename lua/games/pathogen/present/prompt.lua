-- What a player is told while choosing.
local board = require("games.pathogen.board")
local names = require("games.pathogen.present.names")
local pawns = require("games.pathogen.present.pawns")
local places = require("games.pathogen.present.places")
local say = require("core.say")

local prompt = {}

local function offers_kind(offered, kind)
  for _, step in ipairs(offered) do
    if step.kind == kind then
      return true
    end
  end
  return false
end

local function place_prompt(view)
  local pawn = assert(pawns.due(view))
  return say("prompt.place-on-" .. board.PAWN_COLOUR[pawn], { pawn = names.pawn(pawn) })
end

local function mark_prompt(view, seat, offered)
  local values = { count = view.marks_left }
  if offers_kind(offered, "all") then
    return say("prompt.mark-forced", values)
  elseif seat == "red" then
    return say("prompt.mark-evenly", values)
  end
  local must_clear = offered[1] and view.tokens.red[places.find({ offered[1].place }, "square")]
  return must_clear and say("prompt.mark-clear", values) or say("prompt.mark-freely", values)
end

local function move_prompt(view, seat, picks, offered)
  if #picks == 0 and not offers_kind(offered, "cell") then
    return say("prompt.pass")
  elseif #picks == 0 then
    return seat == "red" and view.lockdown and say("prompt.cell-in-lockdown") or say("prompt.cell")
  elseif offers_kind(offered, "turn") then
    return say("prompt.turn")
  elseif offers_kind(offered, "way") then
    return say("prompt.way")
  end
  local last = picks[#picks]
  if last.kind == "pawn" then
    return say("prompt.end-of-pawn", { pawn = names.pawn(last.piece) })
  elseif last.routes[1].degrees > 0 then
    return say("prompt.end-after-turn", { cell = names.cell(last.routes[1].origin) })
  end
  return picks[1].asks_turn and say("prompt.end-after-centre") or say("prompt.end")
end

---@param view table
---@param seat string
---@param picks RouteStep[]
---@param offered RouteStep[]
---@return Text
function prompt.text(view, seat, picks, offered)
  if view.phase == "place" then
    return place_prompt(view)
  elseif view.phase == "compass" then
    return say("prompt.compass")
  elseif view.phase == "mark" then
    return mark_prompt(view, seat, offered)
  end
  return move_prompt(view, seat, picks, offered)
end

return prompt
