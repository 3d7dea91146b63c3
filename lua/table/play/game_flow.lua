-- Moves the game on: plays actions, logs their story beat by beat, and shows where things then stand.
local history = require("table.game.history")
local work = require("core.work")

---@param mod Mod
---@param current CurrentGame
---@param turns Turns
---@param playback Playback
---@param chat Chat
---@param reconciler Reconciler
---@param now fun(): number
return function(mod, current, turns, playback, chat, reconciler, now)
  ---@class Flow: Worker
  local flow = {}
  local last_played = 0

  --- Show the present state, with no story.
  function flow.show_present()
    playback.show_present(current.game())
    turns.refresh()
  end

  --- The same, on a table whose objects may be anywhere.
  function flow.take_over_table()
    reconciler.check()
    flow.show_present()
  end

  local function next_beat(skipping)
    if not playback.next_beat(chat.log, skipping) then
      flow.show_present()
      local ending = playback.ending()
      if ending then
        chat.log({ join = { ending.headline, ending.reason }, with = " " }, true)
      end
    end
  end

  --- Write the rest of a story's log, and end it.
  function flow.skip_story()
    if playback.story() then
      next_beat(true)
    end
  end

  --- Play an offer's actions, which must be legal, and begin their story.
  ---@param offer Offer
  ---@param pace number? see playback.begin
  function flow.play(seat, offer, pace)
    local beats, before = {}, history.view(current.game(), nil)
    last_played = now()
    turns.finish(seat)
    for index, action in ipairs(offer.actions or { offer.action }) do
      local game = history.after(current.game(), seat, action, index > 1 or offer.auto == true)
      current.replace(game)
      local after = history.view(game, nil)
      work.spend(15000)
      for _, beat in ipairs(mod.presenter.story(game.events, before, after, seat, action)) do
        beats[#beats + 1] = beat
      end
      before = after
    end
    playback.begin(seat, beats, pace)
    next_beat(false)
  end

  function flow.seconds_since_action()
    return now() - last_played
  end

  function flow.next_task()
    local story = playback.story()
    return story and now() >= story.ends and not reconciler.is_on_route() and next_beat or nil
  end

  function flow.is_busy()
    return playback.story() ~= nil
  end

  return flow
end
