-- Moves the game on: plays actions, tells their story beat by beat, and shows where things then stand.
local chat = require("table.screen.chat")
local motion = require("table.scene.motion")
local picture = require("table.scene.picture")
local say = require("core.say")
local session = require("table.game.session")
local turns = require("table.play.turns")
local words = require("table.screen.words")
local work = require("core.work")

local flow = {}

---@class Story
---@field seat string who acted
---@field beats Beat[] those still to come
---@field long boolean worth a Skip button
---@field pace number the part of its seconds that a beat takes
---@field beat Beat? the one showing
---@field caption Text?
---@field status Text[][]?
---@field ends number? when the beat is over

local LONG_STORY = 3

local function ending_of(app, view)
  work.spend(15000)
  local outcome = app.kit.rules.outcome(session.state(app.game))
  if not outcome then
    return nil
  end
  local values = { who = words.seats(outcome.winners) }
  local headline = #outcome.winners == 1 and say("table.end.winner", values) or say("table.end.winners", values)
  return {
    headline = #outcome.winners == 0 and say("table.end.draw") or headline,
    reason = app.kit.presenter.result(view, outcome),
  }
end

--- Show the present state, with no story.
---@param app App
function flow.settle(app)
  local view = session.view(app.game, nil)
  app.story, app.ending = nil, ending_of(app, view)
  picture.show(app, view)
  turns.refresh(app)
end

--- Show a game that is new, or that has changed other than by an action.
---@param app App
---@param game Session
function flow.restart(app, game)
  app.game, app.request, app.thought, app.unsaved = game, nil, nil, true
  for _, seat in ipairs(app.kit.game.seats) do
    turns.finish(app, seat.id)
  end
  flow.settle(app)
end

--- Go on to the next beat that takes time, or to the end.
---@param app App
---@param skipping boolean? write the rest of the log and stop
function flow.next_beat(app, skipping)
  local story = app.story
  while story.beats[1] do
    local beat = table.remove(story.beats, 1)
    if beat.log then
      chat.log(app, beat.log)
    end
    if not skipping and (beat.seconds or beat.view) then
      story.beat, story.ends, story.status = beat, app.now + (beat.seconds or 0) * story.pace, beat.status
      story.caption = beat.log or story.caption
      if beat.view then
        picture.show(app, beat.view)
      end
      app.stale_marks, app.stale_panels = true, true
      return
    end
  end
  flow.settle(app)
  if app.ending then
    chat.log(app, { join = { app.ending.headline, app.ending.reason }, with = " " }, true)
  end
end

---@param app App
---@return boolean
function flow.beat_is_over(app)
  return app.now >= app.story.ends and not motion.is_travelling(app.stage)
end

--- Play an offer's actions, which must be legal, and begin their story.
---@param app App
---@param seat string
---@param offer Offer
---@param pace number? what part of their usual time the beats take, unless the story is a long one
function flow.play(app, seat, offer, pace)
  local beats, seconds, before = {}, 0, session.view(app.game, nil)
  app.request, app.played, app.unsaved = nil, app.now, true
  turns.finish(app, seat)
  for index, action in ipairs(offer.actions or { offer.action }) do
    local entry = session.play(app.game, seat, action, index > 1 or offer.auto == true)
    local after = session.view(app.game, nil)
    work.spend(15000)
    for _, beat in ipairs(app.kit.presenter.story(entry.events, before, after, seat, action)) do
      beats[#beats + 1], seconds = beat, seconds + (beat.seconds or 0)
    end
    before = after
  end
  app.to_move = session.to_move(app.game)
  app.story = { seat = seat, beats = beats, long = seconds > LONG_STORY }
  app.story.pace = not app.story.long and pace or 1
  flow.next_beat(app)
end

return flow
