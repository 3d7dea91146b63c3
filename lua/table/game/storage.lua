-- The saved state. It holds the record and not the position: loading plays the record again, which also
-- restores undo. docs/table-framework.md describes the format.
local json = require("core.json")
local seating = require("table.game.seating")
local session = require("table.game.session")
local shorthand = require("table.game.shorthand")
local tables = require("core.tables")
local work = require("core.work")

local storage = {}

storage.FORMAT = 1
local LIMIT = 7800
local FLAGS = { "free", "unlocking", "shared", "manual" }

---@class Saved
---@field game Session?
---@field seats table<string, string> who plays each seat
---@field picks table<string, string[]> each seat's half-made choice
---@field languages table<string, string> by viewer
---@field free boolean
---@field unlocking boolean free play has begun, but the pieces are still locked
---@field shared boolean
---@field manual boolean automatic actions wait for a click

local function encode(kit, saved, book)
  local fields = { format = storage.FORMAT, game = kit.game.id, languages = json.object(tables.copy(saved.languages)) }
  for _, flag in ipairs(FLAGS) do
    fields[flag] = saved[flag] or nil
  end
  local game = saved.game
  if not game then
    return json.encode(fields)
  end
  local code = shorthand.write(book, game)
  fields.start, fields.words, fields.picks, fields.seats = game.start, book.words, json.object(saved.picks), {}
  for index, seat in ipairs(game.seats) do
    fields.seats[index] = saved.seats[seat]
  end
  -- The code needs no escapes, and looking for them would take longer than a frame.
  return json.encode(fields):sub(1, -2) .. ',"actions":"' .. code .. '"}'
end

--- The text to save. A game too long for it loses the older half of its record.
---@param kit Kit
---@param saved Saved
---@param book Shorthand kept from call to call
---@return string text, Session? game as it was saved, Shorthand book
function storage.write(kit, saved, book)
  local text = encode(kit, saved, book)
  while #text > LIMIT and saved.game.count > 1 do
    saved.game, book = session.shortened(saved.game, math.floor(saved.game.count / 2)), shorthand.new()
    text = encode(kit, saved, book)
  end
  return text, saved.game, book
end

local function expect(condition, what)
  if not condition then
    error("the saved state has no valid " .. what)
  end
end

local function table_or_empty(value, what)
  expect(value == nil or type(value) == "table", what)
  return value or {}
end

local function is_whole(value, least, most)
  return type(value) == "number" and value % 1 == 0 and value >= least and value <= most
end

local function read_game(kit, fields, saved)
  local start, players = table_or_empty(fields.start, "start"), kit.game.players
  local seeded = is_whole(start.seed, 0, 2 ^ 32) and is_whole(start.players, players.min, players.max)
  expect(seeded or (type(start.position) == "table" and start.seed == nil), "start")
  local game = session.new(kit, start)
  for _, move in ipairs(shorthand.read(fields.actions or "", table_or_empty(fields.words, "words"))) do
    session.play(game, game.seats[move.seat], move.action, move.joined)
  end
  for index, seat in ipairs(game.seats) do
    saved.seats[seat] = table_or_empty(fields.seats, "seats")[index] or seating.definition(kit, seat).colour
    expect(seating.can_play(kit, saved.seats[seat]), "seats")
    saved.picks[seat] = table_or_empty(table_or_empty(fields.picks, "picks")[seat], "picks")
  end
  work.spend(8000)
  kit.rules.view(session.state(game), nil) -- a position that is not one fails here, and not in play
  saved.game = game
end

local function read(kit, text)
  local fields = json.decode(text)
  expect(type(fields) == "table" and type(fields.format) == "number", "format")
  if fields.format > storage.FORMAT then
    return nil
  end
  expect(fields.format == storage.FORMAT, "format")
  expect(fields.game == kit.game.id, "game")
  local saved = { seats = {}, picks = {}, languages = {} }
  for _, flag in ipairs(FLAGS) do
    saved[flag] = fields[flag] == true
  end
  for _, viewer in ipairs(seating.viewers(kit)) do
    local language = table_or_empty(fields.languages, "languages")[viewer]
    saved.languages[viewer] = tables.index_of(kit.game.languages, language) and language or nil
  end
  if fields.start ~= nil or fields.actions ~= nil then
    read_game(kit, fields, saved)
  end
  return saved
end

---@param kit Kit
---@param text string not empty
---@return Saved?, ("newer"|"damaged")? why not, string? cause
function storage.read(kit, text)
  local ok, result = pcall(read, kit, text)
  if not ok then
    return nil, "damaged", tostring(result)
  elseif not result then
    return nil, "newer", nil
  end
  return result, nil, nil
end

return storage
