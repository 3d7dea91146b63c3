-- The log and the playback of an action.
local board = require("games.pathogen.board")
local colours = require("games.pathogen.present.colours")
local compass = require("games.pathogen.compass")
local log = require("games.pathogen.present.log")
local names = require("games.pathogen.present.names")
local places = require("games.pathogen.present.places")
local say = require("core.say")
local scene = require("games.pathogen.present.scene")
local tables = require("core.tables")

local story = {}

local QUARTER_TURN_SECONDS = 0.55
local STEP_SECONDS = 0.25

local function changed(original, changes)
  local copy = tables.copy(original)
  for key, value in pairs(changes) do
    copy[key] = value
  end
  return copy
end

local function inner(list)
  return tables.slice(list, 2, #list - 1)
end

-- Each teller adds the beats of one type of event.
local tell = {}

-- A quarter at a time, or three quarters clockwise would glide back by one.
tell["compass-turned"] = function(add, event, before)
  local dial = before.memory and before.memory.dial or 0
  for degrees = 90, event.degrees, 90 do
    add({
      caption = say("caption.rotated", { degrees = event.degrees, cell = names.cell(event.to) }),
      view = changed(before, {
        compass = { red = compass.turned(event.from, degrees), blue = compass.CENTRE },
        memory = { dial = (dial + degrees) % 360, moved_last = "red" },
      }),
      seconds = QUARTER_TURN_SECONDS,
    })
  end
end

function tell.moved(add, event, before, after)
  local cells, squares = places.of_route(event.origin, event.route), places.of_squares(event.squares)
  local caption = say("caption.moved", { pawn = names.pawn(event.pawn), route = names.route(event.route) })
  local ready = changed(before, {
    compass = after.compass,
    lockdown = after.lockdown,
    memory = changed(after.memory, { moved_last = board.SIDES[event.seat].other }),
  })
  add({ caption = caption, view = ready, seconds = STEP_SECONDS })
  add({
    view = changed(ready, { pawns = after.pawns, memory = after.memory }),
    pieces = {
      changed(scene.signpost(cells[#cells]), { via = inner(cells) }),
      changed(scene.pawn(after, event.pawn), { via = inner(squares) }),
    },
    seconds = STEP_SECONDS * #event.route,
  })
end

tell["token-added"] = function(add, event, before, after)
  local own = changed(before.tokens[event.seat], { [event.square] = event.count })
  local tokens = changed(before.tokens, { [event.seat] = own })
  add({
    caption = say("caption.added", { square = event.square }),
    view = changed(before, { tokens = tokens, marks_left = before.marks_left - 1, memory = after.memory }),
    supplies = { [scene.token_design(event.seat, event.count)] = "mark." .. tostring(before.marks_left) },
    seconds = STEP_SECONDS,
  })
end

tell["token-removed"] = function(add, event, _, after)
  add({ caption = say("caption.removed", { square = event.square }), view = after, seconds = STEP_SECONDS })
end

function tell.settled(add, event, _, after)
  add({
    caption = say("caption.settled", { square = event.square }),
    view = after,
    lights = { { place = "square." .. event.square, colour = colours.GOLD } },
    seconds = 0.7,
  })
end

tell["marks-lost"] = function(add, event)
  add({ caption = say("caption.marks-lost", { count = event.count }), seconds = 1 })
end

function tell.passed(add, event)
  add({ log = say("log.passed", { who = { seat = event.seat } }), seconds = 1 })
end

tell["turn-ended"] = function(add, event, before, after)
  -- A pass has its own line, and leaves the memory of the turn before it.
  if before.phase ~= "move" or before.compass[event.seat] ~= after.compass[event.seat] then
    add({ log = log.of_turn(before, after, event.seat) })
  end
end

---@param events table[]
---@param before table
---@param after table
---@return Beat[]
function story.beats(events, before, after)
  local beats = {}
  local function add(beat)
    table.insert(beats, beat)
  end
  for _, event in ipairs(events) do
    if tell[event.type] then
      tell[event.type](add, event, before, after)
    end
  end
  return beats
end

return story
