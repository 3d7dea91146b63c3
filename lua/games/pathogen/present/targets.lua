-- What answers a click although it is not lit. The supplies are left free, so that tokens can be drawn.
local board = require("games.pathogen.board")
local compass = require("games.pathogen.compass")
local names = require("games.pathogen.present.names")
local say = require("core.say")
local work = require("core.work")

local targets = {}

local EDGES = { "top", "right", "bottom", "left" }

-- A target lies on top of a stack or a lodestone, so from a seat it shows further back than its place.
-- This smaller shape keeps it off the place behind. The tile or the dial answers for the gap.
local RAISED, TALL_STACK = "circle", 3

local function on_square(view, square)
  local side = view.tokens.red[square] and "red" or "blue"
  local count, target = view.tokens[side][square], { place = "square." .. square, label = square }
  if count then -- it hides the stack's own tooltip
    target.label = say("about.stack", { square = square, token = say("piece.token-" .. side), count = count })
    target.shape = count >= TALL_STACK and RAISED or nil
  end
  return target
end

local function on_cell(view, cell)
  local is_shut = view.lockdown and not compass.INNER[cell]
  return {
    place = "cell." .. cell,
    label = is_shut and say("about.lockdown") or say("about.cell", { cell = names.cell(cell) }),
    shape = (cell == view.compass.red or cell == view.compass.blue) and RAISED or nil,
  }
end

---@param view table
---@param pieces PathogenPiece[]
---@return Target[]
function targets.of_view(view, pieces)
  work.spend(8000)
  local list = {
    { place = "tray" },
    { place = "mat.red" },
    { place = "mat.blue" },
    { place = "settlements.red" },
    { place = "settlements.blue" },
    { piece = "dial" },
    { piece = "tile-box", label = say("about.tile-box") },
    { piece = "aid.en" },
    { piece = "aid.zh-tw" },
  }
  local count = #list
  local function add(target)
    count = count + 1
    list[count] = target
  end
  for _, square in ipairs(board.NAME) do
    add(on_square(view, square))
  end
  for _, cell in ipairs(compass.CELLS) do
    add(on_cell(view, cell))
  end
  for _, edge in ipairs(EDGES) do
    add({ place = "map-edge." .. edge })
    add({ place = "compass-edge." .. edge })
  end
  for _, piece in ipairs(pieces) do
    if piece.is_tile then
      add({ piece = piece.id })
    end
  end
  return list
end

return targets
