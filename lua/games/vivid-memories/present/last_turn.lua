-- The last turn, drawn on the table until the next player acts. In Reflect, each seat's stays until Reward.
local line_pegs = require("games.vivid-memories.present.line_pegs")
local memory = require("games.vivid-memories.present.memory")
local names = require("games.vivid-memories.present.names")
local notation = require("games.vivid-memories.notation")
local work = require("core.work")

local last_turn = {}

-- Unlike the marks and every fragment.
local TRACE = "#00b8c4"

local function arrow(scene, from, to)
  table.insert(scene.lines, { places = { from, to }, colour = TRACE, arrow = true })
end

local function draw_deeds(scene, number, deeds)
  local lit = {}
  for _, deed in ipairs(deeds) do
    work.spend(300)
    local from, to = deed.from or (deed.other_hex and deed.hex), deed.to or deed.other_hex or deed.hex
    if to and not lit[to] then
      lit[to] = true
      table.insert(scene.lights, { place = names.hex(number, to), shape = "hex", colour = TRACE })
    end
    if from then
      arrow(scene, names.hex(number, from), names.hex(number, to))
    end
    if deed.other_hex then
      arrow(scene, names.hex(number, to), names.hex(number, from))
    end
  end
end

--- The cloud at the end of the line from which a turn took.
---@param turn RememberTurn
local function cloud_of(view, turn)
  local length = #view.line
  for _, deed in ipairs(turn.deeds) do
    length = length + (deed.type == "kept" and 1 or 0)
  end
  return "line/cloud." .. tostring(line_pegs.of(view, turn.gone, length, turn.deeds[1].side == "L" and 1 or length))
end

--- Add its lights and lines to a scene.
---@param view table
---@param scene Scene
function last_turn.draw(view, scene)
  local past = view.phase ~= "reward" and view.memory or memory.EMPTY
  local turn = past.turn
  if turn then
    local number = notation.SEAT_NUMBER[turn.seat]
    draw_deeds(scene, number, turn.deeds)
    if turn.deeds[1].type == "took" then
      arrow(scene, cloud_of(view, turn), names.hex(number, turn.deeds[1].hex))
    end
  end
  for number = 1, #view.players do
    draw_deeds(scene, number, past.reflections[notation.SEATS[number]] or {})
  end
end

return last_turn
