-- A computer's action in the table's words, and what is good about it. Every reason is worked out from the board.
local board = require("games.vivid-memories.board")
local forecast = require("games.vivid-memories.present.forecast")
local fragments = require("games.vivid-memories.fragments")
local notation = require("games.vivid-memories.notation")
local paths = require("core.paths")
local rounds = require("games.vivid-memories.rounds")
local say = require("core.say")
local tables = require("core.tables")
local words = require("games.vivid-memories.present.words")
local work = require("core.work")

local hint = {}

---@class Advice
---@field components Components
---@field view table
---@field player table
---@field action table
---@field now Forecast
---@field after Forecast

---@param advice Advice
local function description(advice)
  local action, components = advice.action, advice.components
  local hex, to = action.hex or action.from, action.to or action.other_hex
  local tile = action.tile and components.tiles[action.tile]
  local values = {
    hex = hex and words.hex(hex),
    way = to and words.way(hex, to),
    side = action.side and say("end." .. action.side),
    tile = tile and words.tile(components, action.tile),
    slot = action.slot and say("action." .. action.slot),
  }
  local letters = { colour = action.colour or tile and tile.colour or advice.player.drawn }
  letters.fragments, letters.other = action.fragments, action.other_colour or action.removed
  for name, colours in pairs(letters) do
    values[name] = words.fragments(colours)
  end
  for _, slot in ipairs(tile and board.BANK_SLOTS or {}) do
    if advice.player.bank[slot] and advice.player.bank[slot].tile == action.tile then
      values.corner = say("words.corner." .. slot)
    end
  end
  local kind = action.kind == "done" and "done." .. advice.view.phase or action.kind
  return say("hint.do." .. (action.removed and "split-removing" or kind), values)
end

--- For each pair of a colour's slots that could still score, how many hexes between them lack the colour.
---@param advice Advice
local function gaps(advice, hexes, colour)
  work.spend(900)
  local components, costs, found = advice.components, {}, {}
  local slots, filled = components.boards[advice.player.board].slots_of[colour], tables.indexes(advice.player.slots)
  for hex = 1, board.HEXES do
    costs[hex] = fragments.WITHOUT[hexes[hex]][colour] and 0 or 1
  end
  for one = 1, #slots - 1 do
    local totals = paths.cheapest(board.NEIGHBOURS, costs, { components.slots[slots[one]].hex })
    for other = one + 1, #slots do
      work.spend(40)
      if not (filled[slots[one]] and filled[slots[other]]) then
        found[#found + 1] = totals[components.slots[slots[other]].hex]
      end
    end
  end
  return found
end

-- Each gives a reason, or nil if it does not hold.

---@param advice Advice
local function scores(advice)
  local parts, points = {}, advice.after.total - advice.now.total
  for _, source in ipairs({ "moment", "thread", "core" }) do
    local change = advice.after[source] - advice.now[source]
    local part = { source = say("source." .. source), points = forecast.signed(change) }
    parts[#parts + 1] = change ~= 0 and say("log.part", part) or nil
  end
  local needs_flip = advice.view.phase == "remember" and advice.after.moment > advice.now.moment
  local values = { points = points, parts = { join = parts } }
  return points > 0 and say("hint.why." .. (needs_flip and "scores-flipped" or "scores"), values) or nil
end

---@param advice Advice
local function keeps_tile(advice)
  return advice.after.kept[1] and say("hint.why.keeps")
end

---@param advice Advice
local function nears_thread(advice)
  local best, fewest = nil, board.HEXES
  for _, colour in ipairs(board.COLOURS) do
    local before = gaps(advice, advice.now.hexes, colour)
    for pair, left in ipairs(gaps(advice, advice.after.hexes, colour)) do
      if left < before[pair] and left > 0 and left < fewest then
        best, fewest = colour, left
      end
    end
  end
  local values = best and { fragment = words.fragments(best), count = fewest }
  return values and say("hint.why." .. (fewest == 1 and "thread-one" or "thread"), values)
end

---@param advice Advice
local function suits_aspiration(advice)
  local colour = advice.player.aspiration
  local function held(outlook)
    return fragments.count(table.concat(outlook.hexes), colour)
  end
  local values = { fragment = words.fragments(colour) }
  return held(advice.after) > held(advice.now) and say("hint.why.aspiration", values) or nil
end

---@param advice Advice
local function frees_hex(advice)
  local has_takes_left = advice.view.phase == "remember" or advice.view.round < rounds.LAST
  local frees = #tables.without(advice.after.hexes, "") < #tables.without(advice.now.hexes, "")
  return has_takes_left and frees and say("hint.why.frees") or nil
end

---@param advice Advice
local function flips_tile(advice)
  return advice.action.tile and say("hint.why.flips")
end

local REASONS = { scores, keeps_tile, nears_thread, suits_aspiration, frees_hex, flips_tile }

---@param advice Advice
local function why(advice)
  local action = advice.action
  if action.kind == "bank" then
    local points = forecast.tile(advice.components, advice.now.hexes, action.tile)
    return points > 0 and say("hint.why.bank-scores", { points = points }) or say("hint.why.bank")
  elseif action.kind == "done" or action.kind == "pass" or action.kind == "speculate" then
    return say("hint.why." .. action.kind)
  end
  local found = {}
  for _, reason in ipairs(REASONS) do
    found[#found + 1] = not found[2] and reason(advice) or nil
  end
  -- Points need no second reason, which would also make the hint too long for the panel.
  local second = advice.after.total <= advice.now.total and found[2] or nil
  return words.both(found[1] or say("hint.why.later"), second)
end

---@param components Components
---@param view table the seat's own
---@param seat string
---@param text string a legal action
---@return Text
function hint.text(components, view, seat, text)
  work.spend(4000)
  local number, action = notation.SEAT_NUMBER[seat], assert(notation.parse(text))
  local after = forecast.new(components, view, number)
  local advice = { components = components, view = view, player = view.players[number], action = action }
  advice.now, advice.after = after({}), after(action)
  return words.both(description(advice), why(advice))
end

return hint
