-- A view as pieces on the table.
local board = require("games.vivid-memories.board")
local fragments = require("games.vivid-memories.fragments")
local last_turn = require("games.vivid-memories.present.last_turn")
local line_pegs = require("games.vivid-memories.present.line_pegs")
local memory = require("games.vivid-memories.present.memory")
local names = require("games.vivid-memories.present.names")
local notation = require("games.vivid-memories.notation")
local say = require("core.say")
local strings = require("core.strings")
local tables = require("core.tables")
local tooltips = require("games.vivid-memories.present.tooltips")
local work = require("core.work")

local scene = {}

-- How many there are of each in layout.toml.
local CLOUD_SPOTS, SHELF_SLOTS, TRACK, LAST_LAP = 5, 6, 50, 5
local INK, BERRY = "#3b2b3a", "#a8456b"
-- The core memory points that have a card of their own in components.toml.
local PRINTED_POINTS = tables.indexes({ "1-4-18", "1-4-8" })

---@class VividPiece: Piece
---@field colour string? of a fragment
---@field tile integer? a tile's number, or that of the tile which a fragment of the line belongs to
---@field owner integer? the seat
---@field hex string?
---@field slot string? the bank slot that a tile covers
---@field about Phrase? what it is for, which answers a click on it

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

--- A locked piece that answers a click.
---@param piece VividPiece
---@param tooltip Text?
local function put_fixed(builder, piece, tooltip)
  work.spend(60)
  piece.id = piece.id or piece.design
  table.insert(builder.scene.targets, { piece = piece.id, label = tooltip })
  return put(builder, piece)
end

--- The same, where the answer is its tooltip too.
local function put_explained(builder, piece, about)
  piece.about = about
  return put_fixed(builder, piece, about)
end

local function put_tile(builder, tile, place, flipped)
  work.spend(500)
  local design = (flipped and "flipped." or "moment.") .. tostring(tile)
  local piece = { id = names.tile(tile), design = design, place = place, tile = tile }
  return put_fixed(builder, piece, tooltips.tile(builder.components, tile, flipped))
end

local function label(builder, place, text, colour, size)
  table.insert(builder.scene.labels, { place = place, text = text, colour = colour, size = size })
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

local function lay_mats(builder)
  local view = builder.view
  for _, mat in ipairs({ "line", "scores", "stores" }) do
    put_fixed(builder, { design = mat, place = names.mat(view, mat), about = say("about." .. mat) })
  end
  for _, aid in ipairs({ "aid.en", "aid.zh-tw" }) do
    put_fixed(builder, { design = aid, place = names.mat(view, aid), about = say("about.aid") })
  end
  for _, colour in ipairs(board.COLOURS) do
    put_explained(builder, { design = "supply." .. colour, place = "stores/supply." .. colour }, say("about.supply"))
  end
end

local function lay_options(builder, number)
  local options, id = builder.view.options, "legend." .. tostring(number)
  local points = table.concat(options.core_points, "-")
  local design = "legend." .. (PRINTED_POINTS[points] and points or "other") .. "." .. options.core_scoring
  put_explained(builder, { id = id, design = design, place = names.on_board(number, "legend") }, tooltips.core(options))
  for size, worth in ipairs(PRINTED_POINTS[points] and {} or options.core_points) do
    label(builder, id .. "/points." .. tostring(size), worth, BERRY, 0.8)
  end
end

local function lay_board(builder, number, player)
  work.spend(1200)
  local view, id, shelf = builder.view, "board." .. tostring(number), "shelf." .. tostring(number)
  local design, about = "board." .. tostring(player.board), say("about.board")
  put_fixed(builder, { id = id, design = design, place = names.mat(view, id), owner = number, about = about })
  put_fixed(builder, { design = shelf, place = names.mat(view, shelf), owner = number, about = say("about.shelf") })
  lay_options(builder, number)
  for _, hex in ipairs(board.NAME) do
    table.insert(builder.scene.targets, { place = names.hex(number, hex), shape = "hex" })
  end
end

local function lay_line(builder)
  local view = builder.view
  local past = view.memory or memory.EMPTY
  for index, entry in ipairs(view.line) do
    work.spend(600)
    local peg = tostring(line_pegs.of_tile(view, index))
    put_tile(builder, entry.tile, "line/tile." .. peg).about = say("about.line")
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
    local id, place = "filled." .. tostring(number) .. "." .. tostring(slot), builder.core_slots[slot]
    local piece = { id = id, design = "fragment." .. colours[slot], place = names.on_board(number, place) }
    put_explained(builder, piece, say("about.filled"))
  end
  if player.drawn then
    put_fragment(builder, names.drawn(number), player.drawn, names.on_board(number, "bank.speculate")).owner = number
  end
end

local function lay_bank(builder, number, player)
  for _, slot in ipairs(board.BANK_SLOTS) do
    local banked, place = player.bank[slot], names.on_board(number, "bank." .. slot)
    if banked then
      local piece = put_tile(builder, banked.tile, place, banked.flipped)
      piece.owner, piece.slot = number, slot
    else
      table.insert(builder.scene.targets, { place = place, label = say("about.bank." .. slot) })
    end
  end
end

local function lay_shelf(builder, number, player)
  local shelf = "shelf." .. tostring(number) .. "/tile."
  -- On a full shelf the last cherished tiles make a pile, under a new tile if need be.
  local pile = math.min(#player.hand + 1, SHELF_SLOTS)
  for index, tile in ipairs(player.cherished) do
    local piece = put_tile(builder, tile, shelf .. tostring(math.max(SHELF_SLOTS + 1 - index, pile)), true)
    piece.owner, piece.about = number, say("about.cherished")
  end
  for index, tile in ipairs(player.hand) do
    local design, place = "moment." .. tostring(tile), shelf .. tostring(math.min(index, SHELF_SLOTS))
    put(builder, { id = names.tile(tile), design = design, place = place, tile = tile, owner = number, movable = true })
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
  local marker = { design = "score-marker" .. seat, place = track_place(builder.view.players, number) }
  local about = say("about.marker", { who = { seat = notation.SEATS[number] }, points = player.score })
  put_explained(builder, marker, about)
  put_explained(builder, { design = "lap-marker" .. seat, place = "scores/lap." .. tostring(lap) .. seat }, about)
  label(builder, names.on_board(number, "total"), player.score, INK, 0.7)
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
  builder.scene = { pieces = {}, labels = {}, lights = {}, lines = {}, targets = {} }
  lay_mats(builder)
  for number, player in ipairs(view.players) do
    lay_board(builder, number, player)
  end
  lay_line(builder)
  for number, player in ipairs(view.players) do
    lay_bank(builder, number, player)
    lay_fragments(builder, number, player)
    lay_shelf(builder, number, player)
    lay_score(builder, number, player)
  end
  for _, tile in ipairs((view.memory or memory.EMPTY).discarded) do
    put_tile(builder, tile, "stores/discard").about = say("about.discarded")
  end
  local round = { design = "round-marker", place = "scores/round." .. tostring(view.round) }
  put_explained(builder, round, say("about.round", { round = view.round }))
  put_explained(builder, { design = "start-marker", place = names.on_board(view.first, "start") }, say("about.start"))
  return builder
end

--- Lookalikes of the containers, with the true counts.
local function lay_closed(builder)
  local view = builder.view
  local function close(container, place, count)
    local about = say("about.count." .. container, { count = count })
    put_explained(builder, { design = "closed." .. container, place = "stores/" .. place }, about)
  end
  close("deck", "deck", view.deck_size)
  close("bag", "bag", view.bag_size)
  close("wishes", "aspirations", #board.COLOURS - #view.players)
  label(builder, "stores/deck-count", view.deck_size, INK, 0.6)
  label(builder, "stores/bag-count", view.bag_size, INK, 0.7)
end

local function put_aspiration(builder, number, colour)
  local id, design = "aspiration-of." .. tostring(number), colour and "aspiration." .. colour or "secret"
  local piece = { id = id, design = design, place = names.on_board(number, "aspiration") }
  put_explained(builder, piece, say("about.aspiration"))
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
  lay_closed(builder)
  lay_lights(builder)
  last_turn.draw(view, builder.scene)
  return builder.scene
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
  put(builder, { design = "deck", place = "stores/deck", contents = deck })
  put(builder, { design = "bag", place = "stores/bag", contents = bag })
  put(builder, { design = "wishes", place = "stores/aspirations", contents = wishes })
  return { pieces = builder.scene.pieces }, hands
end

return scene
