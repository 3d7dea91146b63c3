-- What the table remembers that a position does not say.
local tables = require("core.tables")
local work = require("core.work")

local memory = {}

---@class PathogenMemory
---@field dial integer the degrees by which the compass lies rotated
---@field moved_last string? the side whose lodestone has the signpost
---@field turn RememberedTurn? the latest but for passes, as far as it has got

---@class RememberedTurn It has only marks if the record began among them.
---@field seat string
---@field rotation table? the `compass-turned` event
---@field lodestone table? the `compass-moved` event
---@field walk table? the `moved` event
---@field marks SquareMarks[] in the order in which the squares were first marked
---@field settled string[]
---@field lost integer?

---@class SquareMarks
---@field square string
---@field removed integer
---@field added integer

local function with_mark(marks, square, kind)
  local at = #marks + 1
  for index, marked in ipairs(marks) do
    at = marked.square == square and index or at
  end
  local new = tables.slice(marks)
  new[at] = tables.copy(marks[at] or { square = square, removed = 0, added = 0 })
  new[at][kind] = new[at][kind] + 1
  return new
end

---@param old PathogenMemory?
---@param events table[] of one action
---@return PathogenMemory
function memory.after(old, events)
  work.spend(500)
  local new, first = tables.copy(old or { dial = 0 }), events[1]
  if first.type == "placed" or first.type == "passed" then
    return new
  end
  local is_mark = first.type == "token-added" or first.type == "token-removed"
  local turn = is_mark and new.turn and tables.copy(new.turn) or { seat = first.seat, marks = {}, settled = {} }
  for _, event in ipairs(events) do
    if event.type == "compass-turned" then
      new.dial, turn.rotation = (new.dial + event.degrees) % 360, event
    elseif event.type == "compass-moved" then
      new.moved_last, turn.lodestone = event.seat, event
    elseif event.type == "moved" then
      turn.walk = event
    elseif event.type == "token-added" or event.type == "token-removed" then
      turn.marks = with_mark(turn.marks, event.square, event.type == "token-added" and "added" or "removed")
    elseif event.type == "settled" then
      turn.settled = tables.appended(turn.settled, event.square)
    elseif event.type == "marks-lost" then
      turn.lost = event.count
    end
  end
  new.turn = turn
  return new
end

memory.KINDS = { "removed", "added" }

--- Such as "-1" for opposing tokens removed, or "+3" for own ones added; nil for none.
---@param marked SquareMarks
---@param kind string one of memory.KINDS
---@return string?
function memory.count(marked, kind)
  return marked[kind] > 0 and (kind == "added" and "+" or "-") .. tostring(marked[kind]) or nil
end

return memory
