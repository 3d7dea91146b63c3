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

---@class Laying a scene that is being laid out
---@field view table
---@field rim string[] the board's slot for each core memory slot
---@field components Components
---@field scene Scene
---@field count integer

--- The board's slot for each core memory slot, as slots.csv places it.
---@param data table
---@return string[]
function scene.rim(data)
  local edges = { ne = "NE", e = "E", se = "SE", sw = "SW", w = "W", nw = "NW" }
  local rim = {}
  for _, row in ipairs(data.slots) do
    work.spend(500)
    local hex, edge = table.concat(strings.words(row.hex)), table.concat(strings.words(row.edge))
    rim[row.slot] = "rim." .. hex .. "." .. edges[edge]
  end
  return rim
end

local function put(laying, piece)
  work.spend(140)
  laying.count = laying.count + 1
  laying.scene.pieces[laying.count] = piece
  return piece
end

local function put_tile(laying, tile, place, flipped)
  local design = (flipped and "flipped." or "moment.") .. tostring(tile)
  return put(laying, { id = names.tile(tile), design = design, place = place, tile = tile })
end

local function put_fragment(laying, id, colour, place)
  return put(laying, { id = id, design = "fragment." .. colour, place = place, movable = true, colour = colour })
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

local function lay_line(laying)
  local view = laying.view
  local past = view.memory or memory.EMPTY
  local dealt_from = math.floor((PEGS - #view.players - 2) / 2)
  local before = math.max(0, math.min(dealt_from + past.gone, PEGS - #view.line))
  for index, entry in ipairs(view.line) do
    work.spend(600)
    local peg = tostring(math.min(before + index, PEGS))
    put_tile(laying, entry.tile, "line/tile." .. peg)
    -- What has been taken leaves a gap, so that the rest lie still.
    local dealt = fragments.sorted(entry.fragments .. (past.taken[tostring(entry.tile)] or ""))
    each_fragment(dealt, function(at, colour, nth)
      if nth <= fragments.count(entry.fragments, colour) then
        local place = "line/cloud." .. peg .. "." .. tostring((at - 1) % CLOUD_SPOTS + 1)
        put_fragment(laying, names.fragment(names.tile(entry.tile), colour, nth), colour, place).tile = entry.tile
      end
    end)
  end
end

local function lay_fragments(laying, number, player)
  work.spend(300)
  for _, hex in ipairs(board.NAME) do
    if player.hexes[hex] then
      local holder, place = names.holder(number, hex), names.hex(number, hex) .. "."
      each_fragment(player.hexes[hex], function(at, colour, nth)
        local piece = put_fragment(laying, names.fragment(holder, colour, nth), colour, place .. tostring(at))
        piece.owner, piece.hex = number, hex
      end)
    end
  end
  local colours = laying.components.boards[player.board].colours
  for _, slot in ipairs(player.slots) do
    put(laying, { design = "fragment." .. colours[slot], place = names.on_board(number, laying.rim[slot]) })
  end
  if player.drawn then
    put_fragment(laying, names.drawn(number), player.drawn, names.on_board(number, "bank.speculate")).owner = number
  end
end

local function lay_tiles(laying, number, player)
  for _, slot in ipairs(board.BANK_SLOTS) do
    local banked = player.bank[slot]
    if banked then
      put_tile(laying, banked.tile, names.on_board(number, "bank." .. slot), banked.flipped).owner = number
    end
  end
  local shelf = "shelf." .. tostring(number) .. "/tile."
  local new_slots = math.min(#player.hand, SHELF_SLOTS - 1)
  for index, tile in ipairs(player.hand) do
    local piece = put_tile(laying, tile, shelf .. tostring(math.min(index, new_slots)))
    piece.owner, piece.movable = number, true
  end
  -- On a full shelf the last cherished tiles make a pile.
  for index, tile in ipairs(player.cherished) do
    put_tile(laying, tile, shelf .. tostring(math.max(SHELF_SLOTS + 1 - index, new_slots + 1)), true).owner = number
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

local function lay_score(laying, number, player)
  local seat, lap = "." .. tostring(number), math.min(math.floor(player.score / TRACK), LAST_LAP)
  put(laying, { design = "score-marker" .. seat, place = track_place(laying.view.players, number) })
  put(laying, { design = "lap-marker" .. seat, place = "scores/lap." .. tostring(lap) .. seat })
  local total = { place = names.on_board(number, "total"), text = player.score, colour = INK, size = 0.7 }
  table.insert(laying.scene.labels, total)
end

--- A board glows while its seat is to move, and the winner's at the end.
local function lay_lights(laying)
  local view = laying.view
  for number, player in ipairs(view.players) do
    local thinking = view.phase == "reflect" and not player.done
    if thinking or (view.phase == "remember" and view.turn == number) or view.winner == number then
      table.insert(laying.scene.lights, { piece = "board." .. tostring(number) })
    end
  end
end

--- Everything but the aspirations and the containers.
---@return Laying
local function lay(components, rim, view)
  local laying = { view = view, rim = rim, components = components, count = 0 }
  laying.scene = { pieces = {}, labels = {}, lights = {} }
  for number = 1, #notation.SEATS do
    local id, player = "board." .. tostring(number), view.players[number]
    put(laying, { id = id, design = player and "board." .. tostring(player.board) or id, place = id })
  end
  lay_line(laying)
  for number, player in ipairs(view.players) do
    lay_fragments(laying, number, player)
    lay_tiles(laying, number, player)
    lay_score(laying, number, player)
  end
  for _, tile in ipairs((view.memory or memory.EMPTY).discarded) do
    put_tile(laying, tile, "stores/discard")
  end
  put(laying, { design = "round-marker", place = "scores/round." .. tostring(view.round) })
  put(laying, { design = "start-marker", place = names.on_board(view.first, "start") })
  return laying
end

local function put_containers(laying, deck, bag, wishes)
  put(laying, { design = "deck", place = "stores/deck", contents = deck })
  put(laying, { design = "bag", place = "stores/bag", contents = bag })
  put(laying, { design = "wishes", place = "stores/aspirations", contents = wishes })
end

local function put_aspiration(laying, number, colour)
  put(laying, { design = colour and "aspiration." .. colour or "secret", place = names.on_board(number, "aspiration") })
end

---@param components Components
---@param rim string[]
---@param view table a spectator's, which has an aspiration only once it is revealed
---@return Scene
function scene.of_view(components, rim, view)
  local laying = lay(components, rim, view)
  for number, player in ipairs(view.players) do
    put_aspiration(laying, number, player.aspiration)
  end
  put_containers(laying)
  lay_lights(laying)
  return laying.scene
end

--- Number the fragments that a seat has picked, for everyone to follow.
---@param components Components
---@param rim string[]
---@param view table
---@param picks VividStep[]
---@return Scene?
function scene.of_picks(components, rim, view, picks)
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
  for _, piece in ipairs(lay(components, rim, view).scene.pieces) do
    if piece.id and numbers[piece.id] then
      table.insert(labels, { place = piece.place, text = numbers[piece.id], colour = INK, size = 0.55 })
    end
  end
  return { labels = labels }
end

--- The table for playing on by hand, and each seat's aspiration for its hand.
---@param components Components
---@param rim string[]
---@param position table
---@return Scene, table<string, string[]>
function scene.by_hand(components, rim, position)
  local laying, hands, spare = lay(components, rim, position), {}, board.COLOURS
  for number, player in ipairs(position.players) do
    spare = tables.without(spare, player.aspiration)
    if position.phase == "over" then
      put_aspiration(laying, number, player.aspiration)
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
  put_containers(laying, deck, bag, wishes)
  return { pieces = laying.scene.pieces }, hands
end

return scene
