-- Vivid Memories at the table. docs/table-framework.md describes what a presenter gives.
local camera = require("games.vivid-memories.present.camera")
local explain = require("games.vivid-memories.present.explain")
local guess = require("games.vivid-memories.present.guess")
local hint = require("games.vivid-memories.present.hint")
local lessons = require("games.vivid-memories.present.lessons")
local memory = require("games.vivid-memories.present.memory")
local offers = require("games.vivid-memories.present.offers")
local preview = require("games.vivid-memories.present.preview")
local prompt = require("games.vivid-memories.present.prompt")
local read_components = require("games.vivid-memories.components").new
local scene = require("games.vivid-memories.present.scene")
local screen_text = require("games.vivid-memories.present.screen_text")
local story = require("games.vivid-memories.present.story")

local present = {}

---@param data table the rule data
---@return Presenter
function present.new(data)
  local components, core_slots = read_components(data), scene.core_slots(data)
  local presenter = {
    supplies = story.SUPPLIES,
    remember = memory.remember,
    camera = camera.places,
    goal = lessons.goal,
    lessons = lessons.now,
    status = screen_text.status,
    secret = screen_text.secret,
    result = screen_text.result,
  }

  function presenter.scene(view)
    return scene.of_view(components, core_slots, view)
  end

  function presenter.preview(view, seat, picks, offered)
    return preview.overlay(components, view, seat, picks, offered)
  end

  function presenter.guess(view, seat, attempt)
    return guess.meaning(components, view, seat, attempt)
  end

  function presenter.explain(view, seat, click)
    return explain.meaning(components, view, seat, click)
  end

  function presenter.hint(view, seat, action)
    return hint.text(components, view, seat, action)
  end

  function presenter.free_play(position)
    return scene.for_free_play(components, core_slots, position)
  end

  function presenter.offers(view, seat, legal, offer)
    offers.spell(components, view, seat, legal, offer)
  end

  function presenter.prompt(view, seat, picks, offered)
    return prompt.next_step(components, view, seat, picks, offered)
  end

  function presenter.story(events, before, after)
    return story.beats(components, core_slots, events, before, after)
  end

  return presenter
end

return present
