-- What a seat's board would score in Reward, now and after an action. It leaves out the aspiration, which is secret.
-- In Remember it supposes that the seat will bank and flip its tiles; in Reflect only flipped ones count.
local board = require("games.vivid-memories.board")
local fragments = require("games.vivid-memories.fragments")
local position = require("games.vivid-memories.position")
local remember_phase = require("games.vivid-memories.remember_phase")
local rewiring = require("games.vivid-memories.rewiring")
local scoring = require("games.vivid-memories.scoring")
local tables = require("core.tables")
local threads = require("games.vivid-memories.threads")
local work = require("core.work")

local forecast = {}

local NUMBER, WITH, WITHOUT = board.NUMBER, fragments.WITH, fragments.WITHOUT

---@class Forecast
---@field moment integer
---@field thread integer
---@field core integer
---@field total integer
---@field hexes string[] as they would be
---@field kept integer[] the tiles that the action empties

-- Each changes `hexes` as a legal action of its kind would.
local CHANGE = {}

function CHANGE.take(hexes, action)
  hexes[NUMBER[action.hex]] = action.fragments
end

function CHANGE.put(hexes, action, _, player)
  hexes[NUMBER[action.hex]] = player.drawn
end

function CHANGE.add(hexes, action, tile)
  hexes[NUMBER[action.hex]] = tile.colour
end

function CHANGE.split(hexes, action, tile)
  local rest = WITHOUT[hexes[NUMBER[action.hex]]][tile.colour]
  hexes[NUMBER[action.hex]] = fragments.sorted((action.removed and WITHOUT[rest][action.removed] or rest) .. tile.split)
end

function CHANGE.combine(hexes, action)
  local rest = WITHOUT[hexes[NUMBER[action.hex]]][string.sub(action.fragments, 1, 1)]
  hexes[NUMBER[action.hex]] = WITH[WITHOUT[rest][string.sub(action.fragments, 2, 2)]][action.colour]
end

function CHANGE.shift(hexes, action)
  rewiring.step(hexes, action.colour, NUMBER[action.from], NUMBER[action.to])
end
CHANGE.nudge = CHANGE.shift

function CHANGE.swap(hexes, action)
  local one, other = NUMBER[action.hex], NUMBER[action.other_hex]
  hexes[one] = WITH[WITHOUT[hexes[one]][action.colour]][action.other_colour]
  hexes[other] = WITH[WITHOUT[hexes[other]][action.other_colour]][action.colour]
end

--- What a tile would score if it were flipped.
---@param components Components
---@param hexes string[]
---@param tile integer
---@return integer
function forecast.tile(components, hexes, tile)
  work.spend(300)
  local pattern = components.tiles[tile].pattern
  return (#hexes - #tables.without(hexes, pattern)) * scoring.MOMENT_POINTS[#pattern]
end

local function moments(components, view, player, action, result)
  local is_early, points, free, waiting = view.phase == "remember", 0, 0, {}
  for _, slot in ipairs(board.BANK_SLOTS) do
    local banked = player.bank[slot]
    free = free + (banked and 0 or 1)
    if banked and (is_early or banked.flipped or banked.tile == action.tile) then
      points = points + forecast.tile(components, result.hexes, banked.tile)
    end
  end
  for _, tiles in ipairs(is_early and { player.hand, result.kept } or {}) do
    for _, tile in ipairs(tiles) do
      table.insert(waiting, forecast.tile(components, result.hexes, tile))
    end
  end
  table.sort(waiting, function(a, b)
    return a > b
  end)
  for index = 1, math.min(free, #waiting) do
    points = points + waiting[index]
  end
  return points
end

local function cores(components, options, was_filled, filled)
  work.spend(700)
  local points = 0
  for _, group in ipairs(components.groups) do
    local is_full, is_new = true, options.core_scoring == "every-round"
    for _, slot in ipairs(group) do
      is_full, is_new = is_full and (was_filled[slot] or filled[slot]), is_new or filled[slot]
    end
    points = points + (is_full and is_new and options.core_points[#group] or 0)
  end
  return points
end

--- Whether the same hexes hold a colour on two boards.
local function holds_alike(hexes, others, colour)
  work.spend(150)
  for hex = 1, board.HEXES do
    if hexes[hex] ~= others[hex] and not WITHOUT[hexes[hex]][colour] ~= not WITHOUT[others[hex]][colour] then
      return false
    end
  end
  return true
end

--- Gives a function from a legal action, as from notation.parse, to its forecast. With `{}`, nothing changes.
---@param components Components
---@param view table
---@param number integer
---@return fun(action: table): Forecast
function forecast.new(components, view, number)
  local player = position.load_player(view.players[number])
  local was_filled, standing = tables.indexes(player.slots), {}
  local function threads_of(hexes, colour)
    work.spend(200)
    local changed = tables.copy(player)
    changed.hexes = hexes
    return threads.find(components, changed, was_filled, colour)
  end
  for _, colour in ipairs(board.COLOURS) do
    standing[colour] = threads_of(player.hexes, colour)
  end

  return function(action)
    work.spend(800)
    local hexes, filled = tables.slice(player.hexes), {}
    local taking = action.kind == "take" and remember_phase.take_from(view.line, action.side, action.fragments)
    local result = { hexes = hexes, kept = taking and taking.emptied or {}, thread = 0 }
    if CHANGE[action.kind] then
      CHANGE[action.kind](hexes, action, components.tiles[action.tile], player)
    end
    for _, colour in ipairs(board.COLOURS) do
      local found = holds_alike(hexes, player.hexes, colour) and standing[colour] or threads_of(hexes, colour)
      for _, thread in ipairs(found) do
        result.thread = result.thread + #thread.empty * #thread.hexes
        for _, slot in ipairs(thread.empty) do
          filled[slot] = true
        end
      end
    end
    result.moment = moments(components, view, player, action, result)
    result.core = cores(components, view.options, was_filled, filled)
    result.total = result.moment + result.thread + result.core
    return result
  end
end

--- A change of points, with its sign.
---@param points integer
---@return string
function forecast.signed(points)
  return (points < 0 and "-" or "+") .. tostring(math.abs(points))
end

return forecast
