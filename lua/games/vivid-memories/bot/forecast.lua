-- How the line is likely to go: each player in turn makes the take that puts them furthest ahead of the others.
local board = require("games.vivid-memories.board")
local remember_phase = require("games.vivid-memories.remember_phase")
local tables = require("core.tables")
local work = require("core.work")

local forecast = {}

-- With four players, that is the three rivals and the next own take.
local TAKES_AHEAD = 4
-- What a point for every rival costs, against a point of one's own.
local RIVALRY = 0.8

---@class Wants What things in the line are worth to one player.
---@field take fun(letters: string): number
---@field tiles table<integer, number>

---@class FutureTakes A take, and those after it.
---@field gains number[] by player, from all of them
---@field total number
---@field player integer?
---@field tiles integer[]? those that the take empties
---@field next FutureTakes?

---@type FutureTakes
local NOTHING = { gains = { 0, 0, 0, 0 }, total = 0 }

--- A function that lists the takes from one end: `near` is left on the tile at `place`, and `far` on that at `last`.
local function take_lister(line)
  local known = {}
  return function(place, step, last, near, far)
    work.spend(100)
    local part, key, count = { { tile = place, fragments = near } }, near, #near
    while count < board.CAPACITY and place ~= last do
      place = place + step
      local more = place == last and far or line[place].fragments
      table.insert(part, { tile = place, fragments = more })
      key, count = key .. " " .. more, count + #more
    end
    if not known[key] then
      local found = {}
      remember_phase.each_take(part, function(side, letters, taking)
        if side == "L" then
          local rest = taking.line[1] and taking.line[1].fragments
          table.insert(found, { letters = letters, emptied = #taking.emptied, rest = rest })
        end
      end)
      known[key] = found
    end
    return known[key]
  end
end

--- A function that says what follows if a player leaves `rest` of the line: how far ahead of the others the next few
--- takes put that player, and which tiles they bring.
---@param line {tile: integer, fragments: string}[]
---@param wants Wants[] by player
---@param number integer the player
---@return fun(rest: {tile: integer, fragments: string}[]): number, integer[]
function forecast.new(line, wants, number)
  local players, takes_at, known = #wants, take_lister(line), {}

  local function lead_of(future, player)
    local own = future.gains[player]
    return own - RIVALRY * (future.total - own) / (players - 1)
  end

  -- What is left of the line is its first and last places, and the fragments on those two tiles.
  local function from(first, last, left, right, player, depth)
    if first > last or depth == 0 then
      return NOTHING
    end
    local key = left .. tostring((first * (#line + 1) + last) * (TAKES_AHEAD + 1) + depth) .. right
    if known[key] then
      return known[key]
    end
    local want, following, best = wants[player], player % players + 1, { lead = -math.huge }
    for step = 1, first == last and 1 or -1, -2 do
      local place, other = step > 0 and first or last, step > 0 and last or first
      local near, far = step > 0 and left or right, step > 0 and right or left
      for _, take in ipairs(takes_at(place, step, other, near, far)) do
        work.spend(125)
        local gain, reach = want.take(take.letters), place + step * take.emptied
        for at = place, reach - step, step do
          gain = gain + want.tiles[line[at].tile]
        end
        local rest = take.rest or (reach == other and far) or (line[reach] and line[reach].fragments)
        local opposite = reach == other and rest or far
        local after = step > 0 and from(reach, last, rest, opposite, following, depth - 1)
          or from(first, reach, opposite, rest, following, depth - 1)
        local lead = gain + lead_of(after, player)
        if lead > best.lead then
          best = { lead = lead, gain = gain, after = after, place = place, reach = reach, step = step }
        end
      end
    end
    work.spend(150)
    local gains, tiles = tables.slice(best.after.gains), {}
    gains[player] = gains[player] + best.gain
    for at = best.place, best.reach - best.step, best.step do
      table.insert(tiles, line[at].tile)
    end
    local total = best.after.total + best.gain
    known[key] = { gains = gains, total = total, player = player, tiles = tiles, next = best.after }
    return known[key]
  end

  return function(rest)
    local future, first, tiles = NOTHING, 1, {}
    if #rest > 0 then
      while line[first].tile ~= rest[1].tile do
        first = first + 1
      end
      local left, right = rest[1].fragments, rest[#rest].fragments
      future = from(first, first + #rest - 1, left, right, number % players + 1, TAKES_AHEAD)
    end
    local lead = lead_of(future, number)
    while future and future.next do
      for _, tile in ipairs(future.player == number and future.tiles or {}) do
        table.insert(tiles, tile)
      end
      future = future.next
    end
    return lead, tiles
  end
end

return forecast
