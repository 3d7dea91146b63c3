-- The rule behind a click that chooses nothing. With a piece picked, it is the rule that dropping it there would get.
local board = require("games.vivid-memories.board")
local guess = require("games.vivid-memories.present.guess")
local intent = require("games.vivid-memories.present.intent")
local names = require("games.vivid-memories.present.names")
local notation = require("games.vivid-memories.notation")
local reflect_phase = require("games.vivid-memories.reflect_phase")
local say = require("core.say")
local words = require("games.vivid-memories.present.words")

local explain = {}

---@class Question
---@field components Components
---@field view table
---@field seat string
---@field player table
---@field piece VividPiece|{} empty if a place was clicked
---@field picks VividStep[]
---@field spot Spot

--- The piece that a seat is about to put somewhere, as the scene has it.
---@return VividPiece?
local function carried(view, number, picks)
  local player, last = view.players[number], picks[#picks]
  local piece = { id = last and last.piece, owner = number, movable = true }
  if player.drawn then
    piece.id, piece.colour = names.drawn(number), player.drawn
  elseif view.phase == "reflect" and #player.hand > 0 then
    piece.tile = last and last.tile or player.hand[1]
  elseif last and last.letter then
    piece.colour, piece.hex, piece.tile = last.letter, last.hex, last.tile
  else
    return nil
  end
  return piece
end

--- A fragment that is not offered cannot go even to a neighbour with room, and the rules know why.
---@param question Question
local function stuck_fragment(question, verb)
  local piece = question.piece
  for _, neighbour in ipairs(board.NEIGHBOURS[board.NUMBER[piece.hex]]) do
    local to = board.NAME[neighbour]
    if #(question.player.hexes[to] or "") < board.CAPACITY then
      return table.concat({ question.seat, verb, piece.colour, piece.hex, to }, " ")
    end
  end
  return say("why.no-room")
end

---@param question Question
local function in_remember(question)
  local view, piece, spot = question.view, question.piece, question.spot
  if piece.colour and piece.tile then
    return guess.out_of_reach(view, question.picks, piece.tile) or say("refusal.take-form")
  elseif spot.slot then
    return say("refusal.not-reflect")
  elseif piece.tile then
    return say("about.shelf")
  elseif spot.hex and question.picks[1] then
    return intent.text(view, question.seat, question.picks, { hex = spot.hex })
  elseif piece.hex then
    return stuck_fragment(question, "shift")
  end
  local is_taking = not view.rewire and not guess.out_of_reach(view, {}, view.line[1].tile)
  return is_taking and say("why.take-first") or say("why.fragment-first")
end

---@param question Question
local function on_bank_slot(question)
  local player, slot = question.player, assert(question.spot.slot)
  local banked, code = player.bank[slot], reflect_phase.slot_refusal(player, slot)
  if banked and banked.flipped then
    return words.both(say("refusal.slot-covered"), say("refusal.tile-flipped"))
  elseif code and not banked then
    return say("refusal." .. code)
  elseif question.picks[1] then
    return say("why.finish-first")
  elseif banked then
    return guess.rule_of(question.components, { { begins = "tile", tile = banked.tile } })
  end
  return slot == "speculate" and question.seat .. " speculate" or say("why." .. slot)
end

---@param question Question
local function in_action(question)
  local picks, piece = question.picks, question.piece
  local begun, aim = picks[1].begins, { hex = question.spot.hex, letter = piece.colour }
  local rule = guess.rule_of(question.components, picks)
  if begun == "tile" and not picks[2] then
    return words.both(say("refusal.hex-not-empty"), rule)
  elseif begun == "nudge" and not picks[2] and piece.hex then
    return stuck_fragment(question, "nudge")
  end
  return (begun == "nudge" or begun == "swap") and intent.text(question.view, question.seat, picks, aim) or rule
end

---@param question Question
local function in_reflect(question)
  local player, spot = question.player, question.spot
  if #player.hand > 0 and spot.slot then
    return player.bank[spot.slot] and say("refusal.slot-covered") or say("why.tile-first")
  elseif #player.hand > 0 then
    return say("refusal.bank-first")
  elseif player.drawn then
    return spot.hex and question.seat .. " put " .. spot.hex or say("refusal.put-first")
  elseif spot.slot then
    return on_bank_slot(question)
  end
  return question.picks[1] and in_action(question) or say("why.action-first")
end

---@param components Components
---@param view table
---@param seat string
---@param click Click
---@return string|Phrase|Text|nil
function explain.meaning(components, view, seat, click)
  local number, piece = notation.SEAT_NUMBER[seat], click.piece or {} ---@type integer, VividPiece|{}
  local spot = piece.about and {} or guess.spot(click.places, number)
  local is_rivals = spot.is_rivals or (piece.owner and piece.owner ~= number)
  local held, idle = carried(view, number, click.picks), guess.idle(view, number)
  local is_board = piece.id == "board." .. tostring(number)
  if held and not idle and (is_board or (is_rivals and held.colour)) then
    return guess.meaning(components, view, seat, { piece = held, places = {}, picks = click.picks })
  elseif is_rivals then
    return say("why.not-yours")
  elseif piece.about or idle then
    return piece.about or idle
  end
  spot.hex, spot.slot = piece.hex or spot.hex, piece.slot or spot.slot
  local question = { components = components, view = view, seat = seat, player = view.players[number] }
  question.piece, question.picks, question.spot = piece, click.picks, spot
  return view.phase == "remember" and in_remember(question) or in_reflect(question)
end

return explain
