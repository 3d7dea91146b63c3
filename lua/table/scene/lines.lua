-- A presenter's lines, as strokes.
local colours = require("table.game.colours")
local places = require("table.scene.places")
local work = require("core.work")

local lines = {}

local LINE, CLEARANCE = 0.12, 0.08

local function arrowhead(from, to, size)
  local dx, dz = to[1] - from[1], to[3] - from[3]
  local scale = size / math.max(math.sqrt(dx * dx + dz * dz), 0.001)
  dx, dz = dx * scale, dz * scale
  local x, z = to[1] - dx, to[3] - dz
  return { { x + dz * 0.6, to[2], z - dx * 0.6 }, to, { x - dz * 0.6, to[2], z + dx * 0.6 } }
end

---@param marks Marks
---@param line Line
function lines.add(marks, line)
  local points, colour, thickness = {}, colours.of(line, colours.ACCENT), LINE * (line.width or 1)
  local aside = (line.shift or 0) * thickness * 1.2
  for index, place in ipairs(line.places) do
    work.spend(150)
    local box = places.locate(marks.arrangement, place)
    local ground, clear = places.heights(marks.arrangement, box)
    points[index] = { box.x + aside, (line.flat and ground or clear) + CLEARANCE, box.z + aside }
  end
  if #points > 1 then
    table.insert(marks.strokes, { points = points, colour = colour, thickness = thickness })
    if line.arrow then
      local head = arrowhead(points[#points - 1], points[#points], thickness * 3)
      table.insert(marks.strokes, { points = head, colour = colour, thickness = thickness })
    end
  end
end

return lines
