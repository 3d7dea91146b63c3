-- What a newcomer is told: the goal before their first move, and on request each rule when it first matters.
local colours = require("table.game.colours")
local history = require("table.game.history")
local say = require("core.say")
local tables = require("core.tables")
local work = require("core.work")

local AT_ONCE = 2
-- A lesson that was clicked away sooner comes again.
local SECONDS_TO_READ = 3

---@class Pupil
---@field taught table<string, boolean> by a lesson's key
---@field chosen Selection? for which `lessons` are showing
---@field lessons Phrase[]
---@field since number

---@param cells Cells
---@param mod Mod
---@param mode Mode
---@param current CurrentGame
---@param people People
---@param shown_seat ShownSeat
---@param turns Turns
---@param now fun(): number
return function(cells, mod, mode, current, people, shown_seat, turns, now)
  ---@type fun(): table<string, Pupil>, function by colour
  local pupils, set_pupils = cells.new({})

  ---@param pupil Pupil
  ---@param turn Turn?
  ---@return Pupil
  local function moved_on(pupil, turn)
    local taught, lessons = tables.copy(pupil.taught), {}
    for _, lesson in ipairs(now() - pupil.since >= SECONDS_TO_READ and pupil.lessons or {}) do
      taught[lesson.key] = true
    end
    work.spend(8000)
    local due = turn and mod.presenter.lessons(turn.view, turn.seat, turn.chosen.picks, turn.chosen.offered)
    for _, lesson in ipairs(due or {}) do
      lessons[#lessons + 1] = #lessons < AT_ONCE and not taught[lesson.key] and lesson or nil
    end
    return { taught = taught, lessons = lessons, chosen = turn and turn.chosen, since = now() }
  end

  ---@class Guide: Watcher
  local guide = cells.watch(function()
    for colour, pupil in pairs(pupils()) do
      local turn = mode.is("playing") and turns.all()[shown_seat.seats_of(colour)[1] or ""] or nil
      if pupil.chosen ~= (turn and turn.chosen) then
        set_pupils(tables.with(pupils(), colour, moved_on(pupil, turn)))
      end
    end
  end)

  function guide.is_on(colour)
    return pupils()[colour] ~= nil
  end

  ---@return string[] colours
  function guide.pupils()
    return tables.sorted_keys(pupils())
  end

  --- Turning it on begins the lessons again.
  function guide.switch(colour, on)
    for _, chair in ipairs(mod.presenter.lessons and mod.chairs or {}) do
      if chair == colour or people.share_screen() then
        set_pupils(tables.with(pupils(), chair, on and { taught = {}, lessons = {}, since = now() } or nil))
      end
    end
  end

  --- It goes with its pupil to another chair.
  ---@param moves table<string, string> the old colour, by the new
  function guide.follow(moves)
    local old, new = pupils(), tables.copy(pupils())
    for _, from in pairs(moves) do
      new[from] = nil
    end
    for to, from in pairs(moves) do
      new[to] = old[from] or (from == colours.SPECTATOR and new[to] or nil)
    end
    set_pupils(next(moves) and new or old)
  end

  ---@param hint Text? in place of the goal
  ---@return Text?
  function guide.tip(colour, seat, hint)
    local game, pupil, lines = current.game(), pupils()[colour], { hint }
    local is_new = not game.start.position and game.to_move[1] and not history.has_acted(game, seat)
    if mod.presenter.goal and is_new and not hint then
      local turn = turns.all()[seat]
      lines[1] = mod.presenter.goal(turn and turn.view or history.view(game, seat), seat)
      lines[2] = mod.presenter.lessons and not pupil and say("table.tip.guide") or nil
    end
    for _, lesson in ipairs(pupil and pupil.lessons or {}) do
      lines[#lines + 1] = { join = { "•", lesson }, with = " " }
    end
    return lines[1] and { join = lines, with = "\n" } or nil
  end

  return guide
end
