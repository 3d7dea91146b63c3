-- What a whole board is worth to the `hard` player, in the points that its threads and core memories may yet score.
local board = require("games.vivid-memories.board")
local fragments = require("games.vivid-memories.fragments")
local prospects = require("games.vivid-memories.bot.prospects")
local rounds = require("games.vivid-memories.rounds")
local scoring = require("games.vivid-memories.scoring")
local tables = require("core.tables")
local threads = require("games.vivid-memories.threads")
local work = require("core.work")

local outlook = {}

local COLOURS, WITHOUT, DIGIT = board.COLOURS, fragments.WITHOUT, prospects.DIGIT
local ASPIRED_SLOT = scoring.ASPIRATION_POINTS.slots - scoring.ASPIRATION_POINTS.fragments

-- By round, the chance of overcoming a unit of difficulty: with a full line, at its end, in Reflect and after Reward.
local HOPE = {
  { first = 0.8, last = 0.78, reflect = 0.78, after = 0.77 },
  { first = 0.76, last = 0.73, reflect = 0.72, after = 0.7 },
  { first = 0.68, last = 0.6, reflect = 0.6, after = 0 },
}
-- About how many fragments a full line has for each player.
local SHARE_OF_LINE = 8

local function hope_of(view)
  local hope = HOPE[view.round]
  if view.phase == "reflect" then
    return hope.reflect
  end
  local left = 0
  for _, tile in ipairs(view.line) do
    left = left + #tile.fragments
  end
  local early = math.min(1, left / (SHARE_OF_LINE * #view.players))
  return early * hope.first + (1 - early) * hope.last
end

---@class BoardShape A board's hexes, as each colour sees them.
---@field hexes string[]
---@field layouts integer[] by colour

---@class BoardOutlook
---@field shape BoardShape the player's board as it is
---@field change fun(shape: BoardShape, change: HexChange): BoardShape
---@field hoped fun(shape: BoardShape): number while the board can still change in this round
---@field rewarded fun(shape: BoardShape): number if Reward came now
---@field gains fun(shape: BoardShape): fun(hex: integer, contents: string): number about how `hoped` would change

-- By a hex's contents, its digit for each colour. In the last Reflect nothing is taken, so an empty hex is no help.
local function tabulate_digits(is_last)
  local known = {}
  for contents, without in pairs(WITHOUT) do
    work.spend(70)
    local digits, lacking = {}, (contents == "" and not is_last) and prospects.EMPTY or prospects.BLOCKED
    for index, colour in ipairs(COLOURS) do
      digits[index] = without[colour] and prospects.HELD or lacking
    end
    known[contents] = digits
  end
  return known
end

local function ends_of(components, slots, filled)
  local ends = {}
  for index, slot in ipairs(slots) do
    ends[index] = { hex = components.slots[slot].hex, empty = filled[slot] and 0 or 1 }
  end
  return ends
end

--- A function that gives a colour's prospect if Reward came now: what it would score, and what would then be left.
local function rewarder(components, player, filled, colour, hope)
  local slots, surveyors, known = components.boards[player.board].slots_of[colour], {}, {}
  local function reward(hexes, layout)
    work.spend(700)
    local points, now_filled, name = 0, tables.copy(filled), ""
    local changed = tables.copy(player)
    changed.hexes = hexes
    for _, thread in ipairs(threads.find(components, changed, filled, colour)) do
      points = points + #thread.empty * #thread.hexes
      for _, slot in ipairs(thread.empty) do
        now_filled[slot], name = true, name .. " " .. tostring(slot)
        layout = layout - (prospects.HELD - prospects.BLOCKED) * DIGIT[components.slots[slot].hex]
      end
    end
    local later, chances = { worth = 0, chances = {} }, {}
    if hope > 0 then
      surveyors[name] = surveyors[name] or prospects.surveyor(ends_of(components, slots, now_filled), hope)
      later = surveyors[name](layout)
    end
    for index, slot in ipairs(slots) do
      chances[index] = now_filled[slot] and 1 or later.chances[index] or 0
    end
    return { worth = points + later.worth, chances = chances }
  end
  return function(hexes, layout)
    known[layout] = known[layout] or reward(hexes, layout)
    return known[layout]
  end
end

--- The points that wait for slots to be filled: core memories, and slots of the aspiration. A prize lists its empty
--- slots, each as the number of a colour and of one of that colour's ends.
local function prizes_of(components, view, player, filled)
  local colours, prizes = components.boards[player.board].colours, {}
  local times = view.options.core_scoring == "every-round" and 1 + (rounds.LAST - view.round) / 2 or 1
  for _, group in ipairs(components.groups) do
    local prize = { points = times * view.options.core_points[#group] }
    for _, slot in ipairs(group) do
      if not filled[slot] then
        local slots = components.boards[player.board].slots_of[colours[slot]]
        local place = { tables.index_of(COLOURS, colours[slot]), tables.index_of(slots, slot) }
        prize[#prize + 1] = place
        prizes[#prizes + 1] = colours[slot] == player.aspiration and { place, points = ASPIRED_SLOT } or nil
      end
    end
    prizes[#prizes + 1] = prize[1] and prize
  end
  return prizes
end

local function total(prizes, by_colour)
  work.spend(520)
  local sum = 0
  for colour = 1, #COLOURS do
    sum = sum + by_colour[colour].worth
  end
  for index = 1, #prizes do
    local prize = prizes[index]
    local points = prize.points
    for part = 1, #prize do
      points = points * by_colour[prize[part][1]].chances[prize[part][2]]
    end
    sum = sum + points
  end
  return sum
end

--- By colour and end, what the prizes gain if that slot becomes certain rather than impossible.
local function stakes_of(prizes, by_colour)
  work.spend(1300)
  local stakes = { {}, {}, {}, {}, {} }
  for _, prize in ipairs(prizes) do
    for _, place in ipairs(prize) do
      local points = prize.points
      for _, other in ipairs(prize) do
        points = points * (other == place and 1 or by_colour[other[1]].chances[other[2]])
      end
      stakes[place[1]][place[2]] = (stakes[place[1]][place[2]] or 0) + points
    end
  end
  return stakes
end

---@param components Components
---@param view table
---@param player VividPlayer a rival has no `aspiration`
---@return BoardOutlook
function outlook.new(components, view, player)
  work.spend(5500)
  local filled = tables.indexes(player.slots)
  local digits = tabulate_digits(view.round == rounds.LAST and view.phase == "reflect")
  local prizes, surveyors, rewarders, layouts = prizes_of(components, view, player, filled), {}, {}, { 0, 0, 0, 0, 0 }
  for index, colour in ipairs(COLOURS) do
    local ends = ends_of(components, components.boards[player.board].slots_of[colour], filled)
    surveyors[index] = prospects.surveyor(ends, hope_of(view))
    rewarders[index] = rewarder(components, player, filled, colour, HOPE[view.round].after)
    for hex = 1, board.HEXES do
      layouts[index] = layouts[index] + DIGIT[hex] * digits[player.hexes[hex]][index]
    end
  end
  local self = { shape = { hexes = player.hexes, layouts = layouts } }

  local function put(shape, hex, contents)
    local old, new = digits[shape.hexes[hex]], digits[contents]
    for colour = 1, #COLOURS do
      shape.layouts[colour] = shape.layouts[colour] + DIGIT[hex] * (new[colour] - old[colour])
    end
    shape.hexes[hex] = contents
  end

  local function surveys_of(shape)
    local found = {}
    for colour = 1, #COLOURS do
      found[colour] = surveyors[colour](shape.layouts[colour])
    end
    return found
  end

  function self.change(shape, change)
    work.spend(420)
    local changed = { hexes = tables.slice(shape.hexes), layouts = tables.slice(shape.layouts) }
    if change.hex then
      put(changed, change.hex, change.contents)
    end
    if change.other_hex then
      put(changed, change.other_hex, change.other_contents)
    end
    return changed
  end

  function self.hoped(shape)
    return total(prizes, surveys_of(shape))
  end

  function self.rewarded(shape)
    local found = {}
    for colour = 1, #COLOURS do
      found[colour] = rewarders[colour](shape.hexes, shape.layouts[colour])
    end
    return total(prizes, found)
  end

  function self.gains(shape)
    local surveys, known = surveys_of(shape), { {}, {}, {}, {}, {} }
    local stakes = stakes_of(prizes, surveys)
    local function colour_gain(colour, hex, digit)
      work.spend(85)
      local before, after, stake = surveys[colour], surveys[colour].but(hex, digit), stakes[colour]
      local gain = after.worth - before.worth
      for index = 1, #before.chances do
        gain = gain + (stake[index] or 0) * (after.chances[index] - before.chances[index])
      end
      known[colour][3 * hex + digit] = gain
      return gain
    end
    return function(hex, contents)
      local old, new, gain = digits[shape.hexes[hex]], digits[contents], 0
      for colour = 1, #COLOURS do
        local digit = new[colour]
        if digit ~= old[colour] then
          gain = gain + (known[colour][3 * hex + digit] or colour_gain(colour, hex, digit))
        end
      end
      return gain
    end
  end

  return self
end

return outlook
