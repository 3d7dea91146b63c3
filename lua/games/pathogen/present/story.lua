-- The log and the playback of an action, and what the table remembers of it.
local board = require("games.pathogen.board")
local compass = require("games.pathogen.compass")
local places = require("games.pathogen.present.places")
local routes = require("games.pathogen.present.routes")
local say = require("core.say")
local scene = require("games.pathogen.present.scene")
local tables = require("core.tables")

local story = {}

local QUARTER_TURN_SECONDS = 0.55
local STEP_SECONDS = 0.25

--- A position says neither how the dial lies nor, after a pass, whose compass token moved last.
---@param memory {dial: integer, moved_last: string?}?
---@param events table[]
---@return table
function story.remember(memory, events)
  local dial, moved_last = memory and memory.dial or 0, memory and memory.moved_last
  for _, event in ipairs(events) do
    if event.type == "compass-turned" then
      dial = (dial + event.degrees) % 360
    elseif event.type == "compass-moved" then
      moved_last = event.seat
    end
  end
  return { dial = dial, moved_last = moved_last }
end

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

function tell.placed(add, event, who)
  add({ log = say("log.placed", { who = who, pawn = say("pawn." .. event.pawn), square = event.square }) })
end

-- A quarter at a time, or three quarters clockwise would glide back by one.
tell["compass-turned"] = function(add, event, who, before)
  local dial = before.memory and before.memory.dial or 0
  for degrees = 90, event.degrees, 90 do
    add({
      log = degrees == 90 and say("log.turned", { who = who, degrees = event.degrees, cell = event.to }) or nil,
      view = changed(before, {
        compass = { red = compass.turned(event.from, degrees), blue = compass.CENTRE },
        memory = { dial = (dial + degrees) % 360, moved_last = "red" },
      }),
      seconds = QUARTER_TURN_SECONDS,
    })
  end
end

tell["compass-moved"] = function(add, event, who, before, after)
  add({ log = say("log.compass", { who = who, cell = event.to }) })
  if before.lockdown ~= after.lockdown then
    add({ log = after.lockdown and say("log.lockdown") or say("log.lockdown-ends") })
  end
end

function tell.moved(add, event, _, before, after)
  local cells, squares = places.of_route(event.origin, event.route), places.of_squares(event.squares)
  local colour, other = scene.COLOUR[event.seat], board.SIDES[event.seat].other
  local lines = { scene.arrow(cells, colour), scene.arrow(squares, colour) }
  local ready = changed(before, {
    compass = after.compass,
    lockdown = after.lockdown,
    memory = { dial = after.memory and after.memory.dial or 0, moved_last = other },
  })
  add({ view = ready, lines = lines, seconds = STEP_SECONDS })
  add({
    log = say("log.moved", {
      pawn = say("pawn." .. event.pawn),
      route = routes.in_words(event.route),
      from = event.squares[1],
      to = event.squares[#event.squares],
    }),
    view = changed(ready, { pawns = after.pawns, memory = after.memory }),
    pieces = {
      { id = "signpost", design = "signpost", place = cells[#cells], via = inner(cells) },
      changed(scene.pawn(after, event.pawn), { via = inner(squares) }),
    },
    lines = lines,
    seconds = STEP_SECONDS * #event.route,
  })
end

tell["token-added"] = function(add, event, who, before)
  local own = changed(before.tokens[event.seat], { [event.square] = event.count })
  local tokens = changed(before.tokens, { [event.seat] = own })
  add({
    log = say("log.added", { who = who, square = event.square, count = event.count }),
    view = changed(before, { tokens = tokens, marks_left = before.marks_left - 1 }),
    supplies = { [scene.token_design(event.seat, event.count)] = "mark." .. tostring(before.marks_left) },
    seconds = STEP_SECONDS,
  })
end

tell["token-removed"] = function(add, event, who, _, after)
  local log = say("log.removed", { who = who, square = event.square, count = event.count })
  add({ log = log, view = after, seconds = STEP_SECONDS })
end

function tell.settled(add, event, who, _, after)
  add({
    log = say("log.settled", { who = who, square = event.square }),
    view = after,
    lights = { { place = "square." .. event.square, colour = scene.GOLD } },
    seconds = 0.7,
  })
end

tell["marks-lost"] = function(add, event, who)
  add({ log = say("log.marks-lost", { who = who, count = event.count }), seconds = 1 })
end

function tell.passed(add, _, who)
  add({ log = say("log.passed", { who = who }), seconds = 1 })
end

---@param events table[]
---@param before table
---@param after table
---@param seat string
---@return Beat[]
function story.beats(events, before, after, seat)
  local beats = {}
  local function add(beat)
    table.insert(beats, beat)
  end
  for _, event in ipairs(events) do
    if tell[event.type] then
      tell[event.type](add, event, { seat = seat }, before, after)
    end
  end
  return beats
end

return story
