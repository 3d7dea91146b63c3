-- A presenter's lines, as strokes. Lines that would lie on one another run side by side instead.
local colours = require("table.game.colours")
local places = require("table.scene.places")
local work = require("core.work")

local lines = {}

local LINE, CLEARANCE = 0.12, 0.08
local PITCH = 1.2 -- thicknesses from one `shift` to the next
local SMALL = 0.01

---@class Stretch of a line, from one place to the next
---@field from number[] x, y, z
---@field to number[]
---@field dx number its direction, with `dz`
---@field dz number
---@field aside number how far it is drawn to the right of that direction

---@class Marks
---@field tracks table<string, Lane[]>? by straight track across the table, the lanes in use

---@alias Lane { first: number, last: number, aside: number, thickness: number }

local function round(number)
  return tostring(math.floor(number + 0.5))
end

--- Move a stretch to the right until it has a lane to itself, and take that lane.
---@param stretch Stretch
local function take_lane(tracks, stretch, thickness)
  -- A track is measured the same way, whichever way it is travelled.
  local sign = (stretch.dx > SMALL or (stretch.dx > -SMALL and stretch.dz > 0)) and 1 or -1
  local dx, dz, from, to = stretch.dx * sign, stretch.dz * sign, stretch.from, stretch.to
  local key = round(dx * 30) .. " " .. round(dz * 30) .. " " .. round((from[1] * dz - from[3] * dx) * 7)
  local one, other = from[1] * dx + from[3] * dz, to[1] * dx + to[3] * dz
  local first, last, lanes = math.min(one, other), math.max(one, other), tracks[key] or {}
  local index = 1
  while lanes[index] do
    work.spend(40)
    local lane = lanes[index]
    local room = (thickness + lane.thickness) / 2
    local is_beside = lane.first < last - SMALL and first < lane.last - SMALL
    if is_beside and math.abs(lane.aside * sign - stretch.aside) < room then
      stretch.aside, index = lane.aside * sign + room * 1.5, 0
    end
    index = index + 1
  end
  table.insert(lanes, { first = first, last = last, aside = stretch.aside * sign, thickness = thickness })
  tracks[key] = lanes
end

---@param arrangement Arrangement
---@param line Line
---@return Stretch[]
local function stretches_of(arrangement, tracks, line, thickness)
  local stretches, from = {}, nil
  for _, place in ipairs(line.places) do
    work.spend(450)
    local box = places.locate(arrangement, place)
    local ground, clear = places.heights(arrangement, box)
    local to = { box.x, (line.flat and ground or clear) + CLEARANCE, box.z }
    local length = from and math.sqrt((to[1] - from[1]) ^ 2 + (to[3] - from[3]) ^ 2) or 0
    if from and length > SMALL then
      local stretch = { from = from, to = to, dx = (to[1] - from[1]) / length, dz = (to[3] - from[3]) / length }
      local before = stretches[#stretches]
      local goes_on = before and before.dx * stretch.dx + before.dz * stretch.dz > 1 - SMALL
      stretch.aside = goes_on and before.aside or (line.shift or 0) * thickness * PITCH
      take_lane(tracks, stretch, thickness)
      table.insert(stretches, stretch)
    end
    from = to
  end
  return stretches
end

---@param stretch Stretch
local function beside(stretch, point, along)
  local dx, dz = stretch.dx, stretch.dz
  return { point[1] + dz * stretch.aside + dx * along, point[2], point[3] - dx * stretch.aside + dz * along }
end

--- At a corner two stretches meet where they cross. Otherwise a short step joins their lanes.
---@param before Stretch
---@param after Stretch
local function add_joint(points, before, after)
  local sin, cos = before.dx * after.dz - before.dz * after.dx, before.dx * after.dx + before.dz * after.dz
  if math.abs(sin) > 0.5 then
    table.insert(points, beside(before, before.to, (after.aside - before.aside * cos) / sin))
    return
  end
  table.insert(points, beside(before, before.to, 0))
  if math.abs(after.aside - before.aside * cos) > SMALL then
    table.insert(points, beside(after, after.from, 0))
  end
end

---@param last Stretch
local function arrowhead(last, tip, size)
  local dx, dz = last.dx * size, last.dz * size
  local x, z = tip[1] - dx, tip[3] - dz
  return { { x + dz * 0.5, tip[2], z - dx * 0.5 }, tip, { x - dz * 0.5, tip[2], z + dx * 0.5 } }
end

---@param marks Marks
---@param line Line
function lines.add(marks, line)
  marks.tracks = marks.tracks or {}
  local colour, thickness = colours.of(line, colours.ACCENT), LINE * (line.width or 1)
  local stretches = stretches_of(marks.arrangement, marks.tracks, line, thickness)
  local first, last = stretches[1], stretches[#stretches]
  if not first then
    return
  end
  local points = { beside(first, first.from, 0) }
  for index = 2, #stretches do
    add_joint(points, stretches[index - 1], stretches[index])
  end
  table.insert(points, beside(last, last.to, 0))
  table.insert(marks.strokes, { points = points, colour = colour, thickness = thickness })
  if line.arrow then
    local head = arrowhead(last, points[#points], thickness * 2.6)
    table.insert(marks.strokes, { points = head, colour = colour, thickness = thickness })
  end
end

return lines
