-- What a player meant by a drop that spells no offer, so that they learn which rule stopped them.
local board = require("games.vivid-memories.board")
local fragments = require("games.vivid-memories.fragments")
local intent = require("games.vivid-memories.present.intent")
local names = require("games.vivid-memories.present.names")
local notation = require("games.vivid-memories.notation")
local say = require("core.say")
local strings = require("core.strings")
local tables = require("core.tables")
local words = require("games.vivid-memories.present.words")
local work = require("core.work")

local guess = {}

---@class Spot what some places are on a seat's own board
---@field hex string?
---@field slot string? of the bank
---@field is_rivals boolean? they are on another seat's board

---@param places Place[]
---@param number integer
---@return Spot
function guess.spot(places, number)
  local spot, hexes, bank = {}, names.on_board(number, "hex."), names.on_board(number, "bank.")
  for _, place in ipairs(places) do
    work.spend(150)
    local hex, slot = string.sub(place, #hexes + 1), string.sub(place, #bank + 1)
    if strings.starts_with(place, hexes) and board.NUMBER[hex] then
      spot.hex = hex
    elseif strings.starts_with(place, bank) then
      spot.slot = slot
    elseif strings.starts_with(place, "board.") and not strings.starts_with(place, names.on_board(number, "")) then
      spot.is_rivals = true
    end
  end
  return spot
end

--- Why a seat can do nothing at all.
---@param view table
---@param number integer
---@return Phrase?
function guess.idle(view, number)
  if view.phase == "over" then
    return say("refusal.game-over")
  elseif view.phase == "remember" and view.turn ~= number then
    return say("refusal.not-your-turn")
  end
  return view.players[number].done and say("refusal.already-done") or nil
end

--- Why no fragment of this tile can join the picks, whatever its colour.
---@param view table
---@param picks VividStep[]
---@param tile integer
---@return Phrase?
function guess.out_of_reach(view, picks, tile)
  if view.rewire then
    return (view.rewire.forced or #view.rewire.shifts > 0) and say("refusal.finish-rewire") or say("why.take-together")
  elseif #tables.sorted_keys(view.players[view.turn].hexes) == board.HEXES then
    return say("refusal.must-rewire")
  end
  local line = view.line
  local is_end = tile == line[1].tile or tile == line[#line].tile
  if not picks[1] then
    return not is_end and say("refusal.take-unavailable") or nil
  end
  local from_left, unspent = picks[1].tile == line[1].tile, #picks
  for depth = 1, #line do
    local entry = line[from_left and depth or #line + 1 - depth]
    if unspent >= 0 and entry.tile == tile then
      return nil
    end
    unspent = unspent - #entry.fragments
  end
  return is_end and say("why.one-end") or say("refusal.take-unavailable")
end

local function is_picked(picks, piece)
  for _, pick in ipairs(picks) do
    if pick.piece == piece.id then
      return true
    end
  end
  return false
end

local function from_line(view, seat, attempt, hex)
  local piece, picks = attempt.piece, attempt.picks
  if not is_picked(picks, piece) then
    local rule = guess.out_of_reach(view, picks, piece.tile)
    if rule then
      return rule
    end
    picks = tables.appended(picks, { letter = piece.colour, tile = piece.tile })
  end
  return hex and intent.text(view, seat, picks, { hex = hex }) or say("why.own-hex")
end

local function swap_with(player, seat, piece, hex)
  local colours = fragments.DISTINCT[player.hexes[hex] or ""]
  local others = #colours == 1 and colours or tables.without(colours, piece.colour)
  if not board.TOUCHES[board.NUMBER[piece.hex]][board.NUMBER[hex]] then
    return say("refusal.not-neighbours")
  elseif #others ~= 1 then
    return say("why.swap")
  end
  return table.concat({ seat, "swap", piece.colour, piece.hex, others[1], hex }, " ")
end

--- The rule of the Reflect action that a seat has begun.
---@param components Components
---@param picks VividStep[]
---@return Phrase
function guess.rule_of(components, picks)
  local begun = picks[1].begins
  if begun == "tile" and picks[2] then
    return say("refusal.split-needs-removal")
  elseif begun == "tile" then
    return say("why.tile", { fragment = words.fragments(components.tiles[picks[1].tile].colour) })
  elseif begun == "speculate" or begun == "done" or picks[3] then
    return say("why.use-panel")
  end
  return say("why." .. begun)
end

local function from_hex(components, view, seat, attempt, spot)
  local piece, player = attempt.piece, view.players[attempt.piece.owner]
  local begun, hex = attempt.picks[1] and attempt.picks[1].begins, spot.hex
  if #player.hand > 0 and view.phase == "reflect" then
    return say("refusal.bank-first")
  elseif begun and begun ~= "nudge" and begun ~= "swap" then
    return guess.rule_of(components, attempt.picks)
  elseif not hex then
    return say("why.stay-on-board")
  elseif begun == "swap" then
    return swap_with(player, seat, piece, hex)
  end
  return table.concat({ seat, view.phase == "remember" and "shift" or "nudge", piece.colour, piece.hex, hex }, " ")
end

---@param components Components
---@param view table
---@param seat string
---@param attempt Attempt
---@return string|Phrase|nil
function guess.meaning(components, view, seat, attempt)
  local piece, number = attempt.piece, notation.SEAT_NUMBER[seat]
  ---@cast piece VividPiece
  local spot, idle = guess.spot(attempt.places, number), guess.idle(view, number)
  if piece.owner and piece.owner ~= number then
    return say("why.not-yours")
  elseif idle then
    return idle
  elseif not piece.movable then
    return piece.about or say("about.supply")
  elseif piece.hex then
    return from_hex(components, view, seat, attempt, spot)
  elseif piece.colour and piece.tile then
    return from_line(view, seat, attempt, spot.hex)
  elseif piece.colour then
    return spot.hex and seat .. " put " .. spot.hex or say("why.own-hex")
  elseif spot.is_rivals then
    return say("why.not-yours")
  end
  return spot.slot and seat .. " bank " .. tostring(piece.tile) .. " " .. spot.slot or say("about.shelf")
end

return guess
