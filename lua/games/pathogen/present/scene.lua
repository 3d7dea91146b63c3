-- What stands on the table in a position.
local board = require("games.pathogen.board")
local colours = require("games.pathogen.present.colours")
local places = require("games.pathogen.present.places")
local tables = require("core.tables")
local targets = require("games.pathogen.present.targets")
local trace = require("games.pathogen.present.trace")
local work = require("core.work")

local scene = {}

---@class PathogenPiece: Piece
---@field is_tile boolean?
---@field pawn string?
---@field lodestone_of string? a side
---@field settlement_of string?
---@field taken_from string? the square whose stack it tops

scene.SIDES = { "red", "blue" }

local WINNING_WIDTH = 6
local SETTLEMENTS = 4
local TILES = 8
local LOCKDOWN_PLACES = { "lockdown.top", "lockdown.right", "lockdown.bottom", "lockdown.left" }

--- The design of the token at that height of a stack. It shows the height, except at the bottom.
---@param side string
---@param level integer
---@return string
function scene.token_design(side, level)
  if level == 1 or level == board.SETTLEMENT then
    return "token." .. side
  end
  return "numbered-token." .. side .. "-" .. tostring(level)
end

--- The side whose lodestone moved last. A record may start anywhere, so there may be no memory of it.
---@param view table
---@return string?
function scene.moved_last(view)
  local side = view.memory and view.memory.moved_last
  if not side and view.turn then
    side = view.marking and view.turn or board.SIDES[view.turn].other
  end
  if side and view.compass[side] then
    return side
  end
  return view.compass.blue and "blue" or nil
end

local function has_pictures(map_tiles)
  for _, drawn in ipairs(map_tiles) do
    if drawn.tile > TILES then
      return false
    end
  end
  return true
end

local function lay_map(view, put)
  if view.map_tiles and has_pictures(view.map_tiles) then
    for quarter, drawn in ipairs(view.map_tiles) do
      local design = (drawn.side == "a" and "tile." or "tile-b.") .. tostring(drawn.tile)
      local place = "quarter." .. tostring(quarter)
      put({ id = place, design = design, place = place, turn = 90 * drawn.turns, is_tile = true })
    end
    return
  end
  for square, name in ipairs(board.NAME) do
    put({ design = "square." .. board.colour(view.map, square), place = "square." .. name })
  end
end

local function lay_compass(view, put)
  put({ id = "dial", design = "dial", place = "dial", turn = view.memory and view.memory.dial or 0 })
  if view.lockdown then
    for _, place in ipairs(LOCKDOWN_PLACES) do
      put({ design = "lockdown", place = place })
    end
  end
  local last = scene.moved_last(view)
  for _, side in ipairs(scene.SIDES) do
    local token = scene.lodestone(side, view.compass[side])
    token.movable = side ~= last
    put(token)
  end
  put(scene.signpost(last and "cell." .. view.compass[last] or "home.signpost"))
end

--- Tall pieces are movable. A mark lies over a locked piece, and from a seat would then cover the place behind.
---@param place Place
---@return Piece
function scene.signpost(place)
  return { id = "signpost", design = "signpost", place = place, movable = true }
end

---@param side string
---@param cell string?
---@return Piece
function scene.lodestone(side, cell)
  local design = "compass-token." .. side
  local place = cell and "cell." .. cell or "home.compass-" .. side
  return { id = design, design = design, place = place, movable = true, lodestone_of = side }
end

---@param view table
---@param name string
---@param aside boolean? leave room for a stack, even if there is none
---@return Piece
function scene.pawn(view, name, aside)
  local square = view.pawns[name]
  local place = square and "square." .. square .. ".alone" or "home." .. name
  for _, side in ipairs(scene.SIDES) do
    if square and (aside or view.tokens[side][square] or tables.index_of(view.settlements[side], square)) then
      place = "square." .. square .. ".pawn"
    end
  end
  return { id = name, design = "pawn." .. name, place = place, movable = true, pawn = name }
end

local function lay_side(view, side, put, by_hand)
  local has_pawn = {}
  for _, name in ipairs(board.PAWNS) do
    has_pawn[view.pawns[name] or name] = true
  end
  local function place_on(square)
    return "square." .. square .. ((by_hand or has_pawn[square]) and ".stack" or "")
  end

  local removable = view.marking and view.turn ~= side and tables.indexes(view.marking.path) or {}
  for _, square in ipairs(board.NAME) do
    local height = view.tokens[side][square] or 0
    for level = 1, height do
      local token = { design = scene.token_design(side, by_hand and 1 or level), place = place_on(square) }
      if level == height and removable[square] then
        token.movable, token.taken_from = true, square
      end
      put(token)
    end
  end

  local built = view.settlements[side]
  for number = 1, math.max(SETTLEMENTS, #built) do
    local place = built[number] and place_on(built[number]) or side .. "-settlement." .. tostring(number)
    put({ design = "settlement." .. side, place = place, movable = true, settlement_of = side })
  end
end

local function lay_pieces(view, by_hand)
  local pieces, count = {}, 0
  local function put(piece)
    work.spend(70)
    count = count + 1
    pieces[count] = piece
  end
  lay_map(view, put)
  lay_compass(view, put)
  for _, side in ipairs(scene.SIDES) do
    lay_side(view, side, put, by_hand)
  end
  for _, name in ipairs(board.PAWNS) do
    put(scene.pawn(view, name, by_hand))
  end
  for number = 1, view.marks_left or 0 do
    put({ design = "token." .. view.turn, place = "mark." .. tostring(number), movable = true })
  end
  return pieces
end

---@param view table
---@return Scene
function scene.of_view(view)
  local drawn, winning = trace.of_view(view), places.of_squares(view.winning)
  for _, place in ipairs(winning) do
    table.insert(drawn.lights, { place = place, colour = colours.GOLD })
  end
  -- A line needs six squares, so fewer are the four settlements.
  if #winning >= board.WIDTH then
    table.insert(drawn.lines, 1, { places = winning, colour = colours.GOLD, width = WINNING_WIDTH, flat = true })
  end
  drawn.pieces = lay_pieces(view, false)
  drawn.targets = targets.of_view(view, drawn.pieces)
  return drawn
end

--- For free play: nothing that only the script would keep right, such as the numbers on stacks,
--- and every piece on a snap point.
---@param position table
---@return Scene
function scene.for_free_play(position)
  return { pieces = lay_pieces(position, true) }
end

return scene
