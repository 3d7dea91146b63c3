-- What a change to one or two hexes is worth to a player, in points that it may hope for.
local board = require("games.vivid-memories.board")
local fragments = require("games.vivid-memories.fragments")
local rounds = require("games.vivid-memories.rounds")
local scoring = require("games.vivid-memories.scoring")
local tables = require("core.tables")
local thread_worth = require("games.vivid-memories.bot.thread_worth")
local work = require("core.work")

local evaluation = {}

local COLOURS, WITHOUT = board.COLOURS, fragments.WITHOUT
local ASPIRATION = scoring.ASPIRATION_POINTS

-- The chance of filling one gap of a thread: early on, in the last Remember, and in the last Reflect.
local HOPE = { early = 0.62, late = 0.5, last = 0.2 }
-- Room to take into, while there are takes to come.
local EMPTY_HEX = 0.6
-- The share of a pattern's points for a hex that is one fragment short of it.
local NEARLY = 0.15

---@param view table
---@return "early"|"late"|"last"
function evaluation.stage_of(view)
  if view.round < rounds.LAST then
    return "early"
  end
  return view.phase == "remember" and "late" or "last"
end

local function slot_bonuses(components, options, filled, stage)
  local bonuses = {}
  for _, group in ipairs(components.groups) do
    local empty = 0
    for _, slot in ipairs(group) do
      empty = empty + (filled[slot] and 0 or 1)
    end
    for _, slot in ipairs(group) do
      local share = empty <= 1 and 1 or (stage == "early" and 0.6 or 0.3) / empty
      bonuses[slot] = filled[slot] and 0 or share * options.core_points[#group]
    end
  end
  return bonuses
end

--- The points of a tile whose pattern `matches` hexes hold.
---@param tile {pattern: string}
---@param aspiration string
---@param matches integer
---@return number
function evaluation.moment(tile, aspiration, matches)
  local cherished = matches > 0 and ASPIRATION.appearances * fragments.count(tile.pattern, aspiration) or 0
  return matches * scoring.MOMENT_POINTS[#tile.pattern] + cherished
end

---@param hexes string[]
---@param pattern string
---@return integer
function evaluation.matches(hexes, pattern)
  work.spend(250)
  return #hexes - #tables.without(hexes, pattern)
end

--- By a hex's contents, what it earns from the patterns of the player's tiles.
local function pattern_worths(components, player, stage)
  local tiles, worths = tables.slice(player.hand), {}
  for _, slot in ipairs(board.BANK_SLOTS) do
    tiles[#tiles + 1] = player.bank[slot] and player.bank[slot].tile
  end
  for _, number in ipairs(tiles) do
    local tile = components.tiles[number]
    -- Only the first match cherishes the tile, but any match may turn out to be the only one.
    local first = evaluation.moment(tile, player.aspiration, 1)
    local each = evaluation.matches(player.hexes, tile.pattern) > 1 and scoring.MOMENT_POINTS[#tile.pattern] or first
    worths[tile.pattern] = (worths[tile.pattern] or 0) + each
    for _, colour in ipairs(stage == "last" and {} or fragments.DISTINCT[tile.pattern]) do
      local short = WITHOUT[tile.pattern][colour]
      worths[short] = (worths[short] or 0) + NEARLY * each
    end
  end
  return worths
end

-- A turn is several decisions about almost the same board, so the worths of its threads are kept between them.
local kept_for, kept = nil, nil

local function thread_evaluator(components, view, player, stage)
  local filled = tables.indexes(player.slots)
  local key = table.concat({ stage, player.board, player.aspiration, table.concat(player.slots, ",") }, " ")
    .. table.concat(view.options.core_points, ",")
  if not kept_for or kept_for.key ~= key or kept_for.components ~= components then
    kept_for, kept = { key = key, components = components }, { b = {}, g = {}, p = {}, r = {}, y = {} }
  end
  local known, bonuses, ends = assert(kept), slot_bonuses(components, view.options, filled, stage), {}
  for _, colour in ipairs(COLOURS) do
    ends[colour] = {}
    for index, slot in ipairs(components.boards[player.board].slots_of[colour]) do
      local empty = filled[slot] and 0 or 1
      local aspired = colour == player.aspiration and empty * (ASPIRATION.slots - ASPIRATION.fragments) or 0
      ends[colour][index] = { hex = components.slots[slot].hex, empty = empty, bonus = bonuses[slot] + aspired }
    end
  end
  return function(colour, held)
    local worth = known[colour][held] or thread_worth.of(ends[colour], held, HOPE[stage])
    known[colour][held] = worth
    return worth
  end
end

---@class HexChange New contents for one or two hexes.
---@field hex integer?
---@field contents string?
---@field other_hex integer?
---@field other_contents string?

---@class Evaluator
---@field roughly fun(change: Change): number as if each hex were changed alone, which is quick
---@field exactly fun(change: Change): number

---@param components Components
---@param view table
---@param player VividPlayer
---@return Evaluator
function evaluation.new(components, view, player)
  work.spend(5500)
  local stage, hexes, held = evaluation.stage_of(view), player.hexes, { b = 0, g = 0, p = 0, r = 0, y = 0 }
  local patterns, threads = pattern_worths(components, player, stage), thread_evaluator(components, view, player, stage)
  local alone = {}
  for hex = 1, board.HEXES do
    alone[hex] = {}
    for _, colour in ipairs(fragments.DISTINCT[hexes[hex]]) do
      held[colour] = held[colour] + 2 ^ (hex - 1)
    end
  end

  local function contents_worth(contents)
    if contents == "" then
      return stage == "last" and 0 or EMPTY_HEX
    end
    return (patterns[contents] or 0) + ASPIRATION.fragments * fragments.count(contents, player.aspiration)
  end

  local function held_change(colour, hex, contents)
    if not hex then
      return 0
    end
    return ((WITHOUT[contents][colour] and 1 or 0) - (WITHOUT[hexes[hex]][colour] and 1 or 0)) * 2 ^ (hex - 1)
  end

  local function gain(hex, contents, other_hex, other_contents)
    work.spend(380)
    local total = contents_worth(contents) - contents_worth(hexes[hex])
    if other_hex then
      total = total + contents_worth(other_contents) - contents_worth(hexes[other_hex])
    end
    for index = 1, #COLOURS do
      local colour = COLOURS[index]
      local change = held_change(colour, hex, contents) + held_change(colour, other_hex, other_contents)
      if change ~= 0 then
        total = total + threads(colour, held[colour] + change) - threads(colour, held[colour])
      end
    end
    return total
  end

  local function gain_alone(hex, contents)
    if not hex then
      return 0
    end
    alone[hex][contents] = alone[hex][contents] or gain(hex, contents)
    return alone[hex][contents]
  end

  return {
    roughly = function(change)
      return gain_alone(change.hex, change.contents) + gain_alone(change.other_hex, change.other_contents)
    end,
    exactly = function(change)
      return change.hex and gain(change.hex, change.contents, change.other_hex, change.other_contents) or 0
    end,
  }
end

return evaluation
