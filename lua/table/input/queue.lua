-- What players have done and the table has yet to handle.
local strings = require("core.strings")

---@class Input
---@field kind "mark"|"widget"|"seed"|"command"|"lift"|"drop"
---@field colour string the player's
---@field account string?
---@field admin boolean?
---@field host boolean?
---@field seat string? whose step a mark or a choice button is
---@field key string? a mark's
---@field id string? a widget's, or a command
---@field token string? from the choice button that its player saw
---@field in_dialog boolean? chosen in a dialog, in place of the screen UI
---@field back boolean? clicked with the right button
---@field text string? the seed, as typed
---@field objects Observed[]?

---@class Queued: Input
---@field time number when it arrived
---@field revisions table<string, integer> of the choices that the table showed then
---@field seen table<string, Selection> the choices that the players could then see, by seat
---@field viewer string this and the next two are the parts of `id`
---@field name string
---@field number integer?
---@field step Step? a choice button's
---@field stale boolean? that button has since been given another meaning

local LONGEST = 200
-- These act on the state, so they wait while a short story shows an earlier one.
local AFTER_STORY = { choice = true, undo = true, cancel = true, agree = true, refuse = true }

---@param cells Cells
---@param turns Turns
---@param playback Playback
---@param choice_buttons ChoiceButtons
---@param double_clicks DoubleClicks
---@param now fun(): number
return function(cells, turns, playback, choice_buttons, double_clicks, now)
  local inputs = {} ---@type Queued[]
  local shown, seen, taken_at = {}, {}, 0

  --- As a watcher it runs last, and so learns which choices the players can see.
  ---@class InputQueue: Watcher
  local queue = cells.watch(function()
    local story, before = playback.story(), seen
    shown, seen = turns.revisions(), {}
    if story then -- whoever clicks on while their own move is shown goes by the marks that they last saw
      seen[story.seat] = before[story.seat]
    end
    for seat, turn in pairs(turns.all()) do
      seen[seat] = turn.chosen
    end
  end)

  --- This is all that happens inside TTS's event.
  ---@param input Input a new table, which the queue keeps
  function queue.add(input)
    ---@cast input Queued
    local last = inputs[#inputs]
    input.time, input.revisions, input.seen = now(), shown, seen
    if input.kind == "widget" then
      local parts = strings.split(input.id, "_")
      input.viewer, input.name, input.number = parts[1], parts[2], strings.to_integer(parts[3] or "")
      if input.name == "choice" then
        local buttons = choice_buttons.shown_to(input.viewer)
        input.seat, input.step = buttons.seat, buttons.steps[input.number]
        input.stale = input.token ~= nil and input.token ~= buttons.token
      end
    end
    if input.kind == "drop" and last and last.kind == "drop" and last.colour == input.colour and last.time == now() then
      table.insert(last.objects, input.objects[1])
    elseif #inputs < LONGEST then
      table.insert(inputs, input)
    end
  end

  --- Take the first input that need not wait.
  ---@return Queued?
  function queue.take()
    for index, input in ipairs(inputs) do
      local story, kind = playback.story(), input.kind
      local waits = story and not story.long and (AFTER_STORY[input.name or ""] or kind == "mark" or kind == "drop")
      if not waits then
        taken_at = now()
        return table.remove(inputs, index)
      end
    end
    return nil
  end

  --- Whether a seat's choice has changed since the player saw what they clicked.
  ---@param input Queued
  function queue.is_outdated(input, seat)
    return input.revisions[seat] ~= turns.revisions()[seat]
  end

  function queue.seconds_since_input()
    return now() - taken_at
  end

  function queue.is_busy()
    return inputs[1] ~= nil or double_clicks.is_too_soon(now(), taken_at)
  end

  return queue
end
