-- The last long story, such as a scoring, which each player can read again at their own pace.
local history = require("table.game.history")
local say = require("core.say")
local tables = require("core.tables")

local LINES_A_PAGE = 3

---@param cells Cells
---@param mod Mod
---@param mode Mode
---@param current CurrentGame
---@param people People
---@param playback Playback
return function(cells, mod, mode, current, people, playback)
  ---@class Review
  local review = {}
  ---@type fun(): { number: integer, lines: Text[] }?, function
  local kept, set_kept = cells.new(nil)
  local pages, set_pages = cells.new({}) -- by screen, from 0
  local screen_of = people.screen_of

  --- Keep the story of a game's last action, if it is a long one.
  ---@param game Game
  ---@param beats Beat[]
  function review.consider(game, beats)
    local lines = {}
    for _, beat in ipairs(playback.is_long(beats) and beats or {}) do
      lines[#lines + 1] = beat.log or beat.caption
    end
    if lines[1] then
      set_kept({ number = game.number, lines = lines })
      set_pages({})
    end
  end

  --- Call it after an undo.
  function review.forget_if_undone()
    if kept() and kept().number > current.game().number then
      set_kept(nil)
    end
  end

  ---@return integer? actions how many have been made since that story
  function review.age()
    return kept() and current.game().number - kept().number
  end

  --- Tell a loaded game's story again.
  ---@param age integer
  ---@param open boolean? on every screen, since the game was saved in the middle of it
  function review.restore(age, open)
    local game = history.earlier(current.game(), age)
    if game and game.count > 0 then
      review.consider(game, history.story(game, history.view(game.previous, nil)))
    end
    for _, viewer in ipairs(open and kept() and mod.viewers or {}) do
      review.turn_page(viewer, nil)
    end
  end

  local function page_count()
    return math.ceil(#kept().lines / LINES_A_PAGE)
  end

  ---@param by integer? without it, to the first
  function review.turn_page(colour, by)
    local page = by and pages()[screen_of(colour)]
    if kept() then
      set_pages(tables.with(pages(), screen_of(colour), page and (page + by) % page_count() or 0))
    end
  end

  function review.close(colour)
    set_pages(tables.with(pages(), screen_of(colour), nil))
  end

  function review.is_offered(colour)
    return kept() ~= nil and not pages()[screen_of(colour)] and not (playback.story() and playback.story().long)
  end

  ---@return Text?
  function review.page(colour)
    local page = kept() and pages()[screen_of(colour)]
    if not page then
      return nil
    end
    local all, first = kept().lines, page * LINES_A_PAGE + 1
    local lines = tables.slice(all, first, math.min(first + LINES_A_PAGE - 1, #all))
    table.insert(lines, 1, say("table.tip.page", { page = page + 1, pages = page_count() }))
    return { join = lines, with = "\n" }
  end

  mode.on_change(function(transition)
    if transition == "start" then
      set_kept(nil)
    end
  end)

  return review
end
