-- The clicks that spell each legal action.
local board = require("games.vivid-memories.board")
local fragments = require("games.vivid-memories.fragments")
local names = require("games.vivid-memories.present.names")
local notation = require("games.vivid-memories.notation")
local remember_phase = require("games.vivid-memories.remember_phase")
local say = require("core.say")
local strings = require("core.strings")
local tables = require("core.tables")
local tooltips = require("games.vivid-memories.present.tooltips")
local work = require("core.work")

local offers = {}

-- Neither a fragment nor a seat has this colour, and unlike White's own it shows on the pale boards.
local MARK = "#ff7a1a"
local BUTTON_TINTS = { b = "#9cc8f2", g = "#a5dba0", p = "#cdaeee", r = "#f5a39c", y = "#fbe07a" }

---@class VividStep: Step
---@field begins string? the bank slot, "tile", "bank" or "done" that a first click starts
---@field letter string? the colour of a fragment
---@field tile integer?
---@field hex string? the hex itself, or the one that holds the fragment

---@class OfferBuilder one seat's offers in the making
---@field view table
---@field number integer
---@field player table
---@field components Components
---@field offer fun(offer: Offer)
---@field steps table<string, any> those made so far, since hundreds of offers share a few dozen

local function shared(builder, key, make)
  builder.steps[key] = builder.steps[key] or make()
  return builder.steps[key]
end

local function hex_step(builder, hex)
  return shared(builder, hex, function()
    local place, drawn = names.hex(builder.number, hex), names.drawn(builder.number)
    return { place = place, shape = "hex", colour = MARK, hex = hex, drag = drawn }
  end)
end

local function any_of(holder, letters, colour)
  local ids = {}
  for nth = 1, fragments.count(letters, colour) do
    ids[nth] = names.fragment(holder, colour, nth)
  end
  return { pieces = ids, letter = colour, colour = MARK, label = say("fragment." .. colour) }
end

local function in_hex(builder, hex, colour)
  local step = any_of(names.holder(builder.number, hex), builder.player.hexes[hex], colour)
  step.hex = hex
  return step
end

local function fragment_step(builder, hex, colour)
  return shared(builder, hex .. colour, function()
    return in_hex(builder, hex, colour)
  end)
end

--- The same click, where it is the only one left.
local function forced_step(builder, hex, colour)
  local step = in_hex(builder, hex, colour)
  step.skip = true
  return step
end

local function slot_step(builder, slot)
  return shared(builder, slot, function()
    local place = names.on_board(builder.number, "bank." .. slot)
    return { place = place, begins = slot, colour = MARK, label = say("about.bank." .. slot) }
  end)
end

local function tile_step(builder, tile)
  return shared(builder, tile, function()
    local number = assert(tonumber(tile))
    local label = tooltips.tile(builder.components, number, false)
    return { piece = names.tile(tile), begins = "tile", tile = number, colour = MARK, label = label }
  end)
end

--- The steps of a take, from the outermost tile inward, and how many of them are on that tile.
local function take_steps(line, side, letters)
  local sources, steps, outermost = remember_phase.take_from(line, side, letters).sources, {}, nil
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

function SPELL.take(builder, action, side, letters, hex)
  local take = shared(builder, side .. letters, function()
    return take_steps(builder.view.line, side, letters)
  end)
  local into = hex_step(builder, hex)
  local any_order = take.outermost > 1 and take.outermost or nil
  builder.offer({ action = action, steps = tables.appended(take.steps, into), any_order = any_order })
  local first, second, third = take.steps[1], take.steps[2], take.steps[3]
  if third and take.outermost == 1 and second.tile == third.tile then
    builder.offer({ action = action, steps = { first, third, second, into } })
  end
end

function SPELL.shift(builder, action, colour, from, to)
  builder.offer({ action = action, steps = { fragment_step(builder, from, colour), hex_step(builder, to) } })
end

function SPELL.pass(builder, action)
  builder.offer({ action = action, auto = true })
end

local function has_unflipped_tile(player)
  for _, slot in ipairs(board.BANK_SLOTS) do
    if player.bank[slot] and not player.bank[slot].flipped then
      return true
    end
  end
  return false
end

function SPELL.done(builder, action)
  local steps = { { menu = "done", label = say("button.end-turn"), begins = "done" } }
  if builder.view.phase == "reflect" then
    steps[1].label = say("button.end-reflect")
    -- Newcomers forget that only a flipped tile scores.
    steps[2] = has_unflipped_tile(builder.player) and { menu = "anyway", label = say("button.end-anyway") } or nil
  end
  builder.offer({ action = action, steps = steps })
end

function SPELL.bank(builder, action, tile, slot)
  local label = say("mark.cover", { slot = say("action." .. slot) })
  local cover = { place = names.on_board(builder.number, "bank." .. slot), colour = MARK, label = label }
  local piece = { piece = names.tile(tile), begins = "bank", tile = tonumber(tile), colour = MARK }
  builder.offer({ action = action, steps = { piece, cover } })
  if #builder.player.hand == 1 then
    builder.offer({ action = action, steps = { cover } })
  end
end

function SPELL.add(builder, action, tile, hex)
  builder.offer({ action = action, steps = { tile_step(builder, tile), hex_step(builder, hex) } })
end

function SPELL.split(builder, action, tile, hex, removed)
  local colour = builder.components.tiles[tonumber(tile)].colour
  local steps = { tile_step(builder, tile), fragment_step(builder, hex, colour) }
  if removed then
    steps[3] = fragment_step(builder, hex, removed)
  end
  builder.offer({ action = action, steps = steps })
end

function SPELL.combine(builder, action, hex, pair, colour)
  local result = shared(builder, colour, function()
    return { menu = colour, label = say("fragment." .. colour), colour = BUTTON_TINTS[colour] }
  end)
  local slot, one, other = slot_step(builder, "combine"), string.sub(pair, 1, 1), string.sub(pair, 2, 2)
  local second = #builder.player.hexes[hex] == 2 and forced_step or fragment_step
  local function offer_order(a, b)
    local steps = { slot, fragment_step(builder, hex, a), second(builder, hex, b), result }
    builder.offer({ action = action, steps = steps })
  end
  offer_order(one, other)
  if one ~= other then
    offer_order(other, one)
  end
end

function SPELL.speculate(builder, action)
  -- A draw cannot be undone, so one stray click must not make it.
  local draw = { menu = "draw", label = say("button.draw") }
  builder.offer({ action = action, steps = { slot_step(builder, "speculate"), draw } })
end

function SPELL.put(builder, action, hex)
  builder.offer({ action = action, steps = { hex_step(builder, hex) } })
end

function SPELL.nudge(builder, action, colour, from, to)
  local steps = { slot_step(builder, "nudge"), fragment_step(builder, from, colour), hex_step(builder, to) }
  builder.offer({ action = action, steps = steps })
end

function SPELL.swap(builder, action, colour, hex, other_colour, other_hex)
  local slot = slot_step(builder, "swap")
  local one, other = fragment_step(builder, hex, colour), fragment_step(builder, other_hex, other_colour)
  builder.offer({ action = action, steps = { slot, one, other } })
  builder.offer({ action = action, steps = { slot, other, one } })
end

---@param components Components
---@param view table
---@param seat string
---@param legal string[]
---@param offer fun(offer: Offer)
function offers.spell(components, view, seat, legal, offer)
  local number = notation.SEAT_NUMBER[seat]
  local builder = { view = view, number = number, player = view.players[number], components = components }
  builder.offer, builder.steps = offer, {}
  for _, action in ipairs(legal) do
    work.spend(500)
    local words = strings.split(action, " ")
    SPELL[words[2]](builder, action, words[3], words[4], words[5], words[6])
  end
end

return offers
