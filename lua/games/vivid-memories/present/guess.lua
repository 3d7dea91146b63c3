-- What a player meant by a drop or a click that spells no offer, so that they learn which rule stopped them.
local board = require("games.vivid-memories.board")
local fragments = require("games.vivid-memories.fragments")
local names = require("games.vivid-memories.present.names")
local notation = require("games.vivid-memories.notation")
local say = require("core.say")
local strings = require("core.strings")
local tables = require("core.tables")

local guess = {}

--- The one of `slots`, with `prefix` before it on this seat's board, that is among the places.
local function target(attempt, number, prefix, slots)
  local start = names.on_board(number, prefix)
  for _, place in ipairs(attempt.places) do
    local slot = strings.starts_with(place, start) and string.sub(place, #start + 1)
    if slot and tables.index_of(slots, slot) then
      return slot
    end
  end
  return nil
end

local function from_line(view, seat, attempt, hex)
  local piece, line = attempt.piece, view.line
  local letters, outermost = piece.colour, piece.tile
  for index, pick in ipairs(attempt.picks) do
    if pick.tile and pick.piece ~= piece.id then
      letters = letters .. pick.letter
      outermost = index == 1 and pick.tile or outermost
    end
  end
  local side = (outermost == line[1].tile and "L") or (outermost == line[#line].tile and "R")
  if view.rewire then
    return (view.rewire.forced or #view.rewire.shifts > 0) and say("refusal.finish-rewire") or say("hint.take-together")
  elseif not side then
    return say("refusal.take-unavailable")
  elseif #attempt.places == 0 then
    return say("hint.take-form")
  elseif not hex then
    return say("hint.own-hex")
  elseif piece.tile ~= outermost then
    -- Spelled as an action, this could take a like fragment from the outer tile instead.
    return say("hint.take-form")
  end
  return seat .. " take " .. side .. " " .. fragments.sorted(letters) .. " " .. hex
end

local function swap_with(player, seat, piece, hex)
  local others = tables.without(fragments.DISTINCT[player.hexes[hex] or ""], piece.colour)
  if #others ~= 1 then
    return say("hint.swap")
  end
  return table.concat({ seat, "swap", piece.colour, piece.hex, others[1], hex }, " ")
end

local function from_hex(view, seat, attempt, hex)
  local piece, begun = attempt.piece, attempt.picks[1] and attempt.picks[1].begins
  if not hex or hex == piece.hex then
    return view.phase == "reflect" and say("hint.reflect-fragment") or say("hint.rewire")
  end
  local move = " " .. piece.colour .. " " .. piece.hex .. " " .. hex
  if view.phase == "remember" then
    return seat .. " shift" .. move
  elseif begun == "swap" then
    return swap_with(view.players[piece.owner], seat, piece, hex)
  elseif begun and begun ~= "nudge" then
    return say("hint.follow-marks")
  end
  return seat .. " nudge" .. move
end

---@param view table
---@param seat string
---@param attempt Attempt
---@return string|Phrase|nil
function guess.meaning(view, seat, attempt)
  local piece, number = attempt.piece, notation.SEAT_NUMBER[seat]
  ---@cast piece VividPiece
  local hex = target(attempt, number, "hex.", board.NAME)
  if view.phase == "over" then
    return say("refusal.game-over")
  elseif piece.owner and piece.owner ~= number then
    return say("hint.not-yours")
  elseif view.phase == "remember" and view.turn ~= number then
    return say("refusal.not-your-turn")
  elseif view.players[number].done then
    return say("refusal.already-done")
  elseif not piece.place then
    return say("hint.stores")
  elseif piece.hex then
    return from_hex(view, seat, attempt, hex)
  elseif piece.colour and piece.tile then
    return from_line(view, seat, attempt, hex)
  elseif piece.colour then
    return hex and seat .. " put " .. hex or say("hint.own-hex")
  elseif piece.tile and piece.movable then
    local slot = target(attempt, number, "bank.", board.BANK_SLOTS)
    return slot and seat .. " bank " .. tostring(piece.tile) .. " " .. slot or say("hint.bank")
  end
  return nil
end

return guess
