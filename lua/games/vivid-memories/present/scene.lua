-- A view as pieces on the table.
local board = require("games.vivid-memories.board")
local fragments = require("games.vivid-memories.fragments")
local memory = require("games.vivid-memories.present.memory")
local names = require("games.vivid-memories.present.names")
local notation = require("games.vivid-memories.notation")
local strings = require("core.strings")
local tables = require("core.tables")
local work = require("core.work")

local scene = {}

-- How many there are of each in layout.toml.
local PEGS, CLOUD_SPOTS, SHELF_SLOTS, TRACK, LAST_LAP = 6, 5, 8, 50, 5
local INK = "#3b2b3a"

---@class VividPiece: Piece
---@field colour string? of a fragment
---@field tile integer? a tile's number, or that of the tile which a fragment of the line belongs to
---@field owner integer? the seat
---@field hex string?

---@class SceneBuilder a scene that is being laid out
---@field view table
---@field core_slots string[] the board's slot for each core memory slot
---@field components Components
---@field scene Scene
---@field count integer

--- The board's slot for each core memory slot, as slots.csv places it.
---@param data table
---@return string[]
function scene.core_slots(data)
  local edges = { ne = "NE", e = "E", se = "SE", sw = "SW", w = "W", nw = "NW" }
  local core_slots = {}
  for _, row in ipairs(data.slots) do
    work.spend(500)
    local hex, edge = table.concat(strings.words(row.hex)), table.concat(strings.words(row.edge))
    core_slots[row.slot] = "rim." .. hex .. "." .. edges[edge]
  end
  return core_slots
end

local function put(builder, piece)
  work.spend(140)
  builder.count = builder.count + 1
  builder.scene.pieces[builder.count] = piece
  return piece
end

local function put_tile(builder, tile, place, flipped)
  local design = (flipped and "flipped." or "moment.") .. tostring(tile)
  return put(builder, { id = names.tile(tile), design = design, place = place, tile = tile })
end

local function put_fragment(builder, id, colour, place)
  return put(builder, { id = id, design = "fragment." .. colour, place = place, movable = true, colour = colour })
end

--- Visit each letter with its number among those of its colour.
local function each_fragment(letters, visit)
  local last, nth = nil, 0
  for index = 1, #letters do
    local colour = string.sub(letters, index, index)
    nth = colour == last and nth + 1 or 1
    last = colour
    visit(index, colour, nth)
  end
end

local function lay_line(builder)
  local view = builder.view
  local past = view.memory or memory.EMPTY
  local dealt_from = math.floor((PEGS - #view.players - 2) / 2)
  local before = math.max(0, math.min(dealt_from + past.gone, PEGS - #view.line))
  for index, entry in ipairs(view.line) do
    work.spend(600)
    local peg = tostring(math.min(before + index, PEGS))
    put_tile(builder, entry.tile, "line/tile." .. peg)
    -- What has been taken leaves a gap, so that the rest lie still.
    local dealt = fragments.sorted(entry.fragments .. (past.taken[tostring(entry.tile)] or ""))
    each_fragment(dealt, function(at, colour, nth)
      if nth <= fragments.count(entry.fragments, colour) then
        local place = "line/cloud." .. peg .. "." .. tostring((at - 1) % CLOUD_SPOTS + 1)
        put_fragment(builder, names.fragment(names.tile(entry.tile), colour, nth), colour, place).tile = entry.tile
      end
    end)
  end
end

local function lay_fragments(builder, number, player)
  work.spend(300)
  for _, hex in ipairs(board.NAME) do
    if player.hexes[hex] then
      local holder, place = names.holder(number, hex), names.hex(number, hex) .. "."
      each_fragment(player.hexes[hex], function(at, colour, nth)
        local piece = put_fragment(builder, names.fragment(holder, colour, nth), colour, place .. tostring(at))
        piece.owner, piece.hex = number, hex
      end)
    end
  end
  local colours = builder.components.boards[player.board].colours
  for _, slot in ipairs(player.slots) do
    put(builder, { design = "fragment." .. colours[slot], place = names.on_board(number, builder.core_slots[slot]) })
  end
  if player.drawn then
    put_fragment(builder, names.drawn(number), player.drawn, names.on_board(number, "bank.speculate")).owner = number
  end
end

local function lay_tiles(builder, number, player)
  for _, slot in ipairs(board.BANK_SLOTS) do
    local banked = player.bank[slot]
    if banked then
      put_tile(builder, banked.tile, names.on_board(number, "bank." .. slot), banked.flipped).owner = number
    end
  end
  local shelf = "shelf." .. tostring(number) .. "/tile."
  local new_slots = math.min(#player.hand, SHELF_SLOTS - 1)
  for index, tile in ipairs(player.hand) do
    local piece = put_tile(builder, tile, shelf .. tostring(math.min(index, new_slots)))
    piece.owner, piece.movable = number, true
  end
  -- On a full shelf the last cherished tiles make a pile.
  for index, tile in ipairs(player.cherished) do
    put_tile(builder, tile, shelf .. tostring(math.max(SHELF_SLOTS + 1 - index, new_slots + 1)), true).owner = number
  end
end

--- A score marker has the middle of its space, unless it must share it.
local function track_place(players, number)
  local points = players[number].score % TRACK
  local place = "scores/track." .. tostring(points)
  for other, player in ipairs(players) do
    if other ~= number and player.score % TRACK == points then
      return place .. "." .. tostring(number)
    end
  end
  return place
end

local function lay_score(builder, number, player)
  local seat, lap = "." .. tostring(number), math.min(math.floor(player.score / TRACK), LAST_LAP)
  put(builder, { design = "score-marker" .. seat, place = track_place(builder.view.players, number) })
  put(builder, { design = "lap-marker" .. seat, place = "scores/lap." .. tostring(lap) .. seat })
  local total = { place = names.on_board(number, "total"), text = player.score, colour = INK, size = 0.7 }
  table.insert(builder.scene.labels, total)
end

--- A board glows while its seat is to move, and the winner's at the end.
local function lay_lights(builder)
  local view = builder.view
  for number, player in ipairs(view.players) do
    local thinking = view.phase == "reflect" and not player.done
    if thinking or (view.phase == "remember" and view.turn == number) or view.winner == number then
      table.insert(builder.scene.lights, { piece = "board." .. tostring(number) })
    end
  end
end

--- Everything but the aspirations and the containers.
---@return SceneBuilder
local function lay(components, core_slots, view)
  local builder = { view = view, core_slots = core_slots, components = components, count = 0 }
  builder.scene = { pieces = {}, labels = {}, lights = {} }
  for number = 1, #notation.SEATS do
    local id, player = "board." .. tostring(number), view.players[number]
    put(builder, { id = id, design = player and "board." .. tostring(player.board) or id, place = id })
  end
  lay_line(builder)
  for number, player in ipairs(view.players) do
    lay_fragments(builder, number, player)
    lay_tiles(builder, number, player)
    lay_score(builder, number, player)
  end
  for _, tile in ipairs((view.memory or memory.EMPTY).discarded) do
    put_tile(builder, tile, "stores/discard")
  end
  put(builder, { design = "round-marker", place = "scores/round." .. tostring(view.round) })
  put(builder, { design = "start-marker", place = names.on_board(view.first, "start") })
  return builder
end

local function put_containers(builder, deck, bag, wishes)
  put(builder, { design = "deck", place = "stores/deck", contents = deck })
  put(builder, { design = "bag", place = "stores/bag", contents = bag })
  put(builder, { design = "wishes", place = "stores/aspirations", contents = wishes })
end

local function put_aspiration(builder, number, colour)
  local design = colour and "aspiration." .. colour or "secret"
  put(builder, { design = design, place = names.on_board(number, "aspiration") })
end

---@param components Components
---@param core_slots string[]
---@param view table a spectator's, which has an aspiration only once it is revealed
---@return Scene
function scene.of_view(components, core_slots, view)
  local builder = lay(components, core_slots, view)
  for number, player in ipairs(view.players) do
    put_aspiration(builder, number, player.aspiration)
  end
  put_containers(builder)
  lay_lights(builder)
  return builder.scene
end

--- Number the fragments that a seat has picked, for everyone to follow.
---@param components Components
---@param core_slots string[]
---@param view table
---@param picks VividStep[]
---@return Scene?
function scene.of_picks(components, core_slots, view, picks)
  local numbers, count, labels = {}, 0, {}
  for _, pick in ipairs(picks) do
    if pick.letter then
      count = count + 1
      numbers[pick.piece] = count
    end
  end
  if count == 0 then
    return nil
  end
  for _, piece in ipairs(lay(components, core_slots, view).scene.pieces) do
    if piece.id and numbers[piece.id] then
      table.insert(labels, { place = piece.place, text = numbers[piece.id], colour = INK, size = 0.55 })
    end
  end
  return { labels = labels }
end

--- The table for playing on by hand, and each seat's aspiration for its hand.
---@param components Components
---@param core_slots string[]
---@param position table
---@return Scene, table<string, string[]>
function scene.for_free_play(components, core_slots, position)
  local builder, hands, spare = lay(components, core_slots, position), {}, board.COLOURS
  for number, player in ipairs(position.players) do
    spare = tables.without(spare, player.aspiration)
    if position.phase == "over" then
      put_aspiration(builder, number, player.aspiration)
    else
      hands[notation.SEATS[number]] = { "aspiration." .. player.aspiration }
    end
  end
  local deck, bag, wishes = {}, {}, {}
  work.spend(4000)
  for index, tile in ipairs(position.deck) do
    deck[index] = "moment." .. tostring(tile)
  end
  for index = 1, #position.bag do
    bag[index] = "fragment." .. string.sub(position.bag, index, index)
  end
  for index, colour in ipairs(spare) do
    wishes[index] = "aspiration." .. colour
  end
  put_containers(builder, deck, bag, wishes)
  return { pieces = builder.scene.pieces }, hands
end

return scene
