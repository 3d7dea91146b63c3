-- Vivid Memories at the table. docs/table-framework.md describes what a presenter gives.
local guess = require("games.vivid-memories.present.guess")
local memory = require("games.vivid-memories.present.memory")
local offers = require("games.vivid-memories.present.offers")
local screen_text = require("games.vivid-memories.present.screen_text")
local prompt = require("games.vivid-memories.present.prompt")
local read_components = require("games.vivid-memories.components").new
local scene = require("games.vivid-memories.present.scene")
local story = require("games.vivid-memories.present.story")

local present = {}

---@param data table the rule data
---@return Presenter
function present.new(data)
  local components, core_slots = read_components(data), scene.core_slots(data)
  local presenter = {
    scenery = { "shelf", "line", "scores", "stores", "supply", "aid" },
    supplies = story.SUPPLIES,
    remember = memory.remember,
    guess = guess.meaning,
    status = screen_text.status,
    secret = screen_text.secret,
    result = screen_text.result,
  }

  function presenter.scene(view)
    return scene.of_view(components, core_slots, view)
  end

  function presenter.preview(view, _, picks)
    return scene.of_picks(components, core_slots, view, picks)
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
