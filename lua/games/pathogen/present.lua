-- Pathogen at the table. docs/table-framework.md describes what a presenter gives.
local board = require("games.pathogen.board")
local explain = require("games.pathogen.present.explain")
local guess = require("games.pathogen.present.guess")
local hint = require("games.pathogen.present.hint")
local lessons = require("games.pathogen.present.lessons")
local memory = require("games.pathogen.present.memory")
local offers = require("games.pathogen.present.offers")
local preview = require("games.pathogen.present.preview")
local prompt = require("games.pathogen.present.prompt")
local say = require("core.say")
local scene = require("games.pathogen.present.scene")
local story = require("games.pathogen.present.story")

local present = {}

local function supplies()
  local by_design = {}
  for _, side in ipairs(scene.SIDES) do
    for level = 1, board.SETTLEMENT do
      by_design[scene.token_design(side, level)] = "supply." .. side
    end
  end
  return by_design
end

local function status(view)
  ---@type Text[], Text[]
  local settlements, squares = { say("status.settlements") }, { say("status.squares") }
  for column, side in ipairs(scene.SIDES) do
    local held = #view.settlements[side]
    settlements[column + 1] = tostring(held) .. " / 4"
    for _ in pairs(view.tokens[side]) do
      held = held + 1
    end
    squares[column + 1] = held
  end
  return { { "", say("side.red"), say("side.blue") }, settlements, squares }
end

local function result(view, outcome)
  if outcome.reason == "line" then
    return say("result.line", { from = view.winning[1], to = view.winning[#view.winning] })
  end
  return say("result." .. outcome.reason)
end

--- Both seats use the same things.
local function camera()
  return { "compass", "map-edge.top", "mat.red", "mat.blue" }
end

---@param rules table
---@return Presenter
function present.new(_, rules)
  return {
    scenery = { "aid", "supply", "tile-box" },
    supplies = supplies(),
    scene = scene.of_view,
    free_play = scene.for_free_play,
    prompt = prompt.text,
    preview = preview.overlay,
    guess = guess.meaning,
    explain = explain.click,
    goal = lessons.goal,
    lessons = lessons.now,
    hint = hint.of_action,
    camera = camera,
    story = story.beats,
    remember = memory.after,
    status = status,
    result = result,
    offers = function(view, seat, legal, offer)
      offers.each(rules, view, seat, legal, offer)
    end,
  }
end

return present
