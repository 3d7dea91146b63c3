-- What the table shows that a position does not hold: where things lay, what each turn did, and where points came from.
local tables = require("core.tables")
local work = require("core.work")

local memory = {}

---@class VividMemory
---@field gone integer tiles kept from the left end in this round, so that the others stay on their pegs
---@field taken table<string, string> by a tile of the line, the fragments that have left its cloud
---@field discarded integer[]
---@field points table<string, integer> by seat and source, such as "p1 thread"
---@field turn RememberTurn? the one under way, or the last until someone acts
---@field reflections table<string, table[]> by seat, the events of its Reflect phase

---@class RememberTurn
---@field seat string
---@field deeds table[] its events
---@field gone integer as it was when the turn began
---@field ended boolean?

---@type VividMemory
memory.EMPTY = { gone = 0, taken = {}, discarded = {}, points = {}, reflections = {} }

memory.SOURCES = { "moment", "thread", "core", "aspiration" }
memory.SOURCE_OF = {
  ["moment-scored"] = "moment",
  ["thread-scored"] = "thread",
  ["core-scored"] = "core",
  ["aspiration-scored"] = "aspiration",
}

---@param old VividMemory?
---@param seat string
---@param source string
---@return integer
function memory.points(old, seat, source)
  return (old or memory.EMPTY).points[seat .. " " .. source] or 0
end

local function with_take(taken, event)
  taken = tables.copy(taken)
  for index, tile in ipairs(event.tiles) do
    taken[tostring(tile)] = (taken[tostring(tile)] or "") .. string.sub(event.fragments, index, index)
  end
  return taken
end

local IN_REMEMBER = tables.indexes({ "took", "kept", "shifted", "passed" })
local IN_REFLECT = tables.indexes({ "banked", "added", "split", "combined", "drew", "put", "nudged", "swapped" })

---@param new VividMemory
local function note_deed(new, event)
  local open = new.turn and not new.turn.ended and new.turn or nil
  if IN_REMEMBER[event.type] then
    local deeds = tables.appended(open and open.deeds or {}, event)
    new.turn = { seat = event.seat, gone = open and open.gone or new.gone, deeds = deeds }
  elseif event.type == "turn-ended" then
    new.turn = open and { seat = open.seat, gone = open.gone, deeds = open.deeds, ended = true }
  elseif IN_REFLECT[event.type] then
    new.turn, new.reflections = nil, tables.copy(new.reflections)
    new.reflections[event.seat] = tables.appended(new.reflections[event.seat] or {}, event)
  elseif event.type == "reward-began" then
    new.reflections = {}
  end
end

---@param old VividMemory?
---@param events table[]
---@return VividMemory
function memory.remember(old, events)
  local new, side = tables.copy(old or memory.EMPTY), nil
  for _, event in ipairs(events) do
    work.spend(400)
    note_deed(new, event)
    local source = memory.SOURCE_OF[event.type]
    if source then
      new.points = tables.copy(new.points)
      new.points[event.seat .. " " .. source] = memory.points(new, event.seat, source) + event.points
    elseif event.type == "took" then
      new.taken, side = with_take(new.taken, event), event.side
    elseif event.type == "kept" and side == "L" then
      new.gone = new.gone + 1
    elseif event.type == "discarded" then
      new.discarded = tables.appended(new.discarded, event.tile)
    elseif event.type == "reflect-began" then
      new.gone, new.taken = 0, {}
    end
  end
  return new
end

return memory
