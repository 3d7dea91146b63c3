-- Queues what players do, and hands each input to the module that deals with it.
local flow = require("table.play.flow")
local gestures = require("table.play.gestures")
local hosting = require("table.play.hosting")
local panel = require("table.screen.panel")
local seating = require("table.game.seating")
local selection = require("table.game.selection")
local strings = require("core.strings")
local turns = require("table.play.turns")
local undo = require("table.play.undo")
local widgets = require("table.screen.widgets")

local inputs = {}

---@class Input
---@field kind "mark"|"widget"|"seed"|"lift"|"drop"
---@field colour string the player's
---@field seat string? a mark's
---@field key string? a mark's
---@field id string? a widget's
---@field back boolean? clicked with the right button
---@field admin boolean?
---@field host boolean?
---@field text string? the seed, as typed
---@field objects Sighting[]?
---@field time number? when it arrived
---@field edition integer? of what the table showed then

local PEEK_SECONDS = 10
local LONGEST_QUEUE = 200
-- These act on the state, so they wait while a story shows an earlier one.
local AFTER_STORY = { choice = true, undo = true, cancel = true, agree = true, refuse = true }
-- Repeating these is how they are used.
local REPEATABLE = { seat = true, option = true }

--- Note an input for a later frame. This is all that happens inside TTS's event.
---@param app App
---@param input Input
function inputs.receive(app, input)
  local last = app.queue[#app.queue]
  input.time, input.edition = app.now, app.edition
  if input.kind == "widget" then
    local parts = strings.split(input.id, "_")
    input.viewer, input.name, input.number = parts[1], parts[2], strings.to_integer(parts[3] or "")
    local menu = input.name == "choice" and app.menus[input.viewer]
    input.seat, input.step = menu and menu.seat, menu and menu.steps[input.number]
  end
  if input.kind == "drop" and last and last.kind == "drop" and last.colour == input.colour and last.time == app.now then
    table.insert(last.objects, input.objects[1])
  elseif #app.queue < LONGEST_QUEUE then
    table.insert(app.queue, input)
  end
end

--- Take the first input that need not wait.
---@param app App
---@return Input?
function inputs.take(app)
  for index, input in ipairs(app.queue) do
    local waits = input.kind == "mark" or (input.kind == "widget" and AFTER_STORY[input.name])
    if input.kind == "drop" and app.story and not app.story.long then
      waits = true
    end
    if not (waits and app.story) then
      return table.remove(app.queue, index)
    end
  end
  return nil
end

local BUTTONS = {}

function BUTTONS.choice(app, input)
  local turn = input.step and app.turns[input.seat]
  if turn and input.step == panel.MORE then
    turn.page = turn.page + 1
  elseif turn then
    gestures.click(app, input, input.seat, selection.key(input.step))
  end
end

function BUTTONS.cancel(app, input)
  local turn = app.turns[seating.seats_of(app, input.colour)[1] or ""]
  if app.request then
    undo.withdraw(app, input.colour)
  elseif turn then
    turns.choose(app, turn, turn.first)
  end
end

function BUTTONS.undo(app, input)
  local seat = seating.seats_of(app, input.colour)[1]
  if seat and not gestures.is_stale(app, input, seat) then
    undo.ask(app, input.colour)
  end
end

function BUTTONS.agree(app, input)
  undo.answer(app, input.colour, true)
end

function BUTTONS.refuse(app, input)
  undo.answer(app, input.colour, false)
end

function BUTTONS.skip(app)
  if app.story then
    flow.next_beat(app, true)
  end
end

function BUTTONS.switch(app, input)
  local following = seating.seats_of(app, input.colour)[2]
  if following then
    seating.focus(app, input.colour, following)
  end
end

function BUTTONS.peek(app, input)
  local screen = app.shared and "shared" or input.colour
  app.peeks[screen] = not app.peeks[screen] and app.now + PEEK_SECONDS or nil
end

local function change_language(app, input)
  local _, language = widgets.next_language(widgets.of(app, input.viewer))
  for _, viewer in ipairs(seating.viewers(app.kit)) do
    local own = viewer == input.colour or (viewer == "Admin" and input.admin)
    if own or (app.shared and input.colour ~= "Grey") then
      app.languages[viewer] = language
    end
  end
  app.stale_marks, app.unsaved = true, true
end

local function click_widget(app, input)
  local own = input.viewer == input.colour or (app.shared and input.colour ~= "Grey" and input.viewer ~= "Admin")
  if not (own or (input.viewer == "Admin" and input.admin)) then
    return
  elseif not (REPEATABLE[input.name] or gestures.is_single(app, input)) then
    return
  end
  app.stale_panels = true
  if input.name == "language" then
    change_language(app, input)
  elseif input.viewer == "Admin" then
    hosting.click(app, input, input.name, input.number)
  elseif app.running and input.colour ~= "Grey" and BUTTONS[input.name] then
    BUTTONS[input.name](app, input)
  end
end

---@param app App
---@param input Input
function inputs.handle(app, input)
  if input.kind == "widget" then
    click_widget(app, input)
  elseif input.kind == "seed" then
    app.menu.seed = input.admin and input.text or app.menu.seed
  elseif not app.running then
    return
  elseif input.kind == "lift" then
    gestures.lift(app, input)
  elseif input.kind == "drop" then
    gestures.drop(app, input)
  elseif gestures.is_single(app, input) then
    gestures.click(app, input, input.seat, input.key)
  end
end

return inputs
