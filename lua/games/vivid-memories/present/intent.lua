-- The action, legal or not, that some picks would spell with one more click. The preview scores it, and the rules
-- say what is wrong with it.
local board = require("games.vivid-memories.board")
local fragments = require("games.vivid-memories.fragments")
local notation = require("games.vivid-memories.notation")

local intent = {}

---@class Aim a hex, one fragment in it, or a colour's button
---@field hex string?
---@field letter string?
---@field menu string?

local function take(view, picks, aim)
  local letters = ""
  for _, pick in ipairs(picks) do
    letters = letters .. pick.letter
  end
  local side = picks[1].tile == view.line[1].tile and "L" or "R"
  return { kind = "take", side = side, fragments = fragments.sorted(letters), hex = aim.hex }
end

local function move(kind, pick, aim)
  return { kind = kind, colour = pick.letter, from = pick.hex, to = aim.hex }
end

-- By what the first click began. Each gives nil if the click would not finish the action.
local FINISH = {}

function FINISH.tile(player, picks, aim)
  local tile = picks[1].tile
  if picks[2] then
    return aim.letter and { kind = "split", tile = tile, hex = picks[2].hex, removed = aim.letter }
  elseif not aim.letter then
    return { kind = "add", tile = tile, hex = aim.hex }
  end
  return #player.hexes[aim.hex] < board.CAPACITY and { kind = "split", tile = tile, hex = aim.hex }
end

function FINISH.combine(_, picks, aim)
  local pair = picks[3] and fragments.sorted(picks[2].letter .. picks[3].letter)
  return pair and aim.menu and { kind = "combine", hex = picks[2].hex, fragments = pair, colour = aim.menu }
end

function FINISH.nudge(_, picks, aim)
  return picks[2] and move("nudge", picks[2], aim)
end

function FINISH.swap(_, picks, aim)
  local one = aim.letter and picks[2]
  return one and { kind = "swap", colour = one.letter, hex = one.hex, other_colour = aim.letter, other_hex = aim.hex }
end

---@param view table
---@param seat string
---@param picks VividStep[]
---@param aim Aim|VividStep
---@return table? action as from notation.parse
function intent.of(view, seat, picks, aim)
  local player, first, action = view.players[notation.SEAT_NUMBER[seat]], picks[1], nil
  if first and FINISH[first.begins] then
    action = (aim.hex or first.begins == "combine") and FINISH[first.begins](player, picks, aim)
  elseif not aim.hex then
    return nil
  elseif player.drawn then
    action = { kind = "put", hex = aim.hex }
  elseif first and not first.begins then
    action = first.hex and move("shift", first, aim) or take(view, picks, aim)
  end
  if not action then
    return nil
  end
  action.seat = seat
  return action
end

--- The same, as text.
---@return string?
function intent.text(view, seat, picks, aim)
  local action = intent.of(view, seat, picks, aim)
  return action and notation.write(action)
end

return intent
