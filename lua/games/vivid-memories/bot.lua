-- Vivid Memories' computer players. docs/bots.md says how they think and how well they play.
local evaluation = require("games.vivid-memories.bot.evaluation")
local candidates = require("games.vivid-memories.bot.candidates")
local hard_turns = require("games.vivid-memories.bot.hard")
local notation = require("games.vivid-memories.notation")
local position = require("games.vivid-memories.position")
local ranking = require("core.ranking")
local read_components = require("games.vivid-memories.components").new
local tables = require("core.tables")
local work = require("core.work")

local EASY_LOOKS_AT = 8
local NORMAL_LOOKS_AT = 12
-- An action must promise more than this, or the turn ends instead.
local WORTHWHILE = 0.05

local function random_few(options, _, generator)
  return ranking.sample(generator, options, EASY_LOOKS_AT)
end

local function most_promising(options, evaluator, generator)
  for index = 1, #options do
    work.spend(85)
    local option = options[index]
    option.worth = option.bonus + evaluator.roughly(option) + ranking.jitter(generator)
  end
  return ranking.best(options, NORMAL_LOOKS_AT)
end

local function strategy(components, shortlist)
  return function(view, seat, legal, generator)
    local player = position.load_player(view.players[notation.SEAT_NUMBER[seat]])
    local evaluator = evaluation.new(components, view, player)
    local options = shortlist(candidates.list(components, view, player), evaluator, generator)
    for _, option in ipairs(options) do
      option.worth = option.bonus + evaluator.exactly(option)
    end
    local best, done = ranking.best(options, 1)[1], seat .. " done"
    work.spend(5 * #legal)
    if best.worth < WORTHWHILE and tables.index_of(legal, done) then
      return done
    end
    return seat .. " " .. best.action
  end
end

---@param data table the rule data of the game's definition
local function new(data)
  local components = read_components(data)
  local normal = strategy(components, most_promising)
  local function hard(view, seat, legal, generator)
    local action = hard_turns.choose(components, view, notation.SEAT_NUMBER[seat], generator)
    return action and seat .. " " .. action or normal(view, seat, legal, generator)
  end
  return { easy = strategy(components, random_few), normal = normal, hard = hard }
end

return { new = new }
