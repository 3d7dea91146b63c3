-- The clicks that spell each legal action.
local board = require("games.vivid-memories.board")
local fragments = require("games.vivid-memories.fragments")
local names = require("games.vivid-memories.present.names")
local notation = require("games.vivid-memories.notation")
local remember = require("games.vivid-memories.remember")
local say = require("core.say")
local strings = require("core.strings")
local tables = require("core.tables")
local work = require("core.work")

local offers = {}

-- Neither a fragment nor a seat has this colour, and unlike White's own it shows on the pale boards.
local MARK = "#ff7a1a"
local BUTTON_TINTS = { b = "#9cc8f2", g = "#a5dba0", p = "#cdaeee", r = "#f5a39c", y = "#fbe07a" }

---@class VividStep: Step
---@field begins string? the bank slot, "tile", "bank" or "done" that a first click starts
---@field letter string? the colour of a fragment
---@field tile integer?

---@class Spelling one seat's offers in the making
---@field view table
---@field number integer
---@field player table
---@field components Components
---@field offer fun(offer: Offer)
---@field steps table<string, any> those made so far, since hundreds of offers share a few dozen

local function shared(spelling, key, make)
  spelling.steps[key] = spelling.steps[key] or make()
  return spelling.steps[key]
end

local function hex_step(spelling, hex)
  return shared(spelling, hex, function()
    local place, drawn = names.hex(spelling.number, hex), names.drawn(spelling.number)
    return { place = place, shape = "hex", colour = MARK, label = hex, drag = drawn }
  end)
end

local function any_of(holder, letters, colour)
  local ids = {}
  for nth = 1, fragments.count(letters, colour) do
    ids[nth] = names.fragment(holder, colour, nth)
  end
  return { pieces = ids, letter = colour, colour = MARK, label = say("fragment." .. colour) }
end

local function fragment_step(spelling, hex, colour)
  return shared(spelling, hex .. colour, function()
    return any_of(names.holder(spelling.number, hex), spelling.player.hexes[hex], colour)
  end)
end

--- The same click, where it is the only one left.
local function forced_step(spelling, hex, colour)
  local step = any_of(names.holder(spelling.number, hex), spelling.player.hexes[hex], colour)
  step.skip = true
  return step
end

local function slot_step(spelling, slot)
  return shared(spelling, slot, function()
    local place = names.on_board(spelling.number, "bank." .. slot)
    return { place = place, begins = slot, colour = MARK, label = say("action." .. slot) }
  end)
end

local function tile_step(spelling, tile)
  return shared(spelling, tile, function()
    return { piece = names.tile(tile), begins = "tile", tile = tonumber(tile), colour = MARK, label = say("mark.tile") }
  end)
end

--- The steps of a take, from the outermost tile inward, and how many of them are on that tile.
local function take_steps(line, side, letters)
  local sources, steps, outermost = remember.take_from(line, side, letters).sources, {}, nil
  for depth = 1, math.min(#letters, #line) do
    work.spend(400)
    local entry = line[side == "L" and depth or #line + 1 - depth]
    for index = 1, #letters do
      if sources[index] == entry.tile then
        local step = any_of(names.tile(entry.tile), entry.fragments, string.sub(letters, index, index))
        step.tile = entry.tile
        table.insert(steps, step)
      end
    end
    outermost = outermost or #steps
  end
  return { steps = steps, outermost = outermost }
end

-- Each gets the words of a canonical action, after its seat and its kind.
local SPELL = {}

function SPELL.take(spelling, action, side, letters, hex)
  local take = shared(spelling, side .. letters, function()
    return take_steps(spelling.view.line, side, letters)
  end)
  local into = hex_step(spelling, hex)
  local any_order = take.outermost > 1 and take.outermost or nil
  spelling.offer({ action = action, steps = tables.appended(take.steps, into), any_order = any_order })
  local first, second, third = take.steps[1], take.steps[2], take.steps[3]
  if third and take.outermost == 1 and second.tile == third.tile then
    spelling.offer({ action = action, steps = { first, third, second, into } })
  end
end

function SPELL.shift(spelling, action, colour, from, to)
  spelling.offer({ action = action, steps = { fragment_step(spelling, from, colour), hex_step(spelling, to) } })
end

function SPELL.pass(spelling, action)
  spelling.offer({ action = action, auto = true })
end

local function has_unflipped_tile(player)
  for _, slot in ipairs(board.BANK_SLOTS) do
    if player.bank[slot] and not player.bank[slot].flipped then
      return true
    end
  end
  return false
end

function SPELL.done(spelling, action)
  local steps = { { menu = "done", label = say("button.end-turn"), begins = "done" } }
  if spelling.view.phase == "reflect" then
    steps[1].label = say("button.end-reflect")
    -- Newcomers forget that only a flipped tile scores.
    steps[2] = has_unflipped_tile(spelling.player) and { menu = "anyway", label = say("button.end-anyway") } or nil
  end
  spelling.offer({ action = action, steps = steps })
end

function SPELL.bank(spelling, action, tile, slot)
  local label = say("mark.cover", { slot = say("action." .. slot) })
  local cover = { place = names.on_board(spelling.number, "bank." .. slot), colour = MARK, label = label }
  local piece = { piece = names.tile(tile), begins = "bank", tile = tonumber(tile), colour = MARK }
  spelling.offer({ action = action, steps = { piece, cover } })
  if #spelling.player.hand == 1 then
    spelling.offer({ action = action, steps = { cover } })
  end
end

function SPELL.add(spelling, action, tile, hex)
  spelling.offer({ action = action, steps = { tile_step(spelling, tile), hex_step(spelling, hex) } })
end

function SPELL.split(spelling, action, tile, hex, removed)
  local colour = spelling.components.tiles[tonumber(tile)].colour
  local steps = { tile_step(spelling, tile), fragment_step(spelling, hex, colour) }
  if removed then
    steps[3] = fragment_step(spelling, hex, removed)
  end
  spelling.offer({ action = action, steps = steps })
end

function SPELL.combine(spelling, action, hex, pair, colour)
  local result = shared(spelling, colour, function()
    return { menu = colour, label = say("fragment." .. colour), colour = BUTTON_TINTS[colour] }
  end)
  local slot, one, other = slot_step(spelling, "combine"), string.sub(pair, 1, 1), string.sub(pair, 2, 2)
  local second = #spelling.player.hexes[hex] == 2 and forced_step or fragment_step
  local function offer_order(a, b)
    local steps = { slot, fragment_step(spelling, hex, a), second(spelling, hex, b), result }
    spelling.offer({ action = action, steps = steps })
  end
  offer_order(one, other)
  if one ~= other then
    offer_order(other, one)
  end
end

function SPELL.speculate(spelling, action)
  -- A draw cannot be undone, so one stray click must not make it.
  local draw = { menu = "draw", label = say("button.draw") }
  spelling.offer({ action = action, steps = { slot_step(spelling, "speculate"), draw } })
end

function SPELL.put(spelling, action, hex)
  spelling.offer({ action = action, steps = { hex_step(spelling, hex) } })
end

function SPELL.nudge(spelling, action, colour, from, to)
  local steps = { slot_step(spelling, "nudge"), fragment_step(spelling, from, colour), hex_step(spelling, to) }
  spelling.offer({ action = action, steps = steps })
end

function SPELL.swap(spelling, action, colour, hex, other_colour, other_hex)
  local slot = slot_step(spelling, "swap")
  local one, other = fragment_step(spelling, hex, colour), fragment_step(spelling, other_hex, other_colour)
  spelling.offer({ action = action, steps = { slot, one, other } })
  spelling.offer({ action = action, steps = { slot, other, one } })
end

---@param components Components
---@param view table
---@param seat string
---@param legal string[]
---@param offer fun(offer: Offer)
function offers.spell(components, view, seat, legal, offer)
  local number = notation.SEAT_NUMBER[seat]
  local spelling = { view = view, number = number, player = view.players[number], components = components }
  spelling.offer, spelling.steps = offer, {}
  for _, action in ipairs(legal) do
    work.spend(500)
    local words = strings.split(action, " ")
    SPELL[words[2]](spelling, action, words[3], words[4], words[5], words[6])
  end
end

return offers
