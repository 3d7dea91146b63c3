-- The rule data, tidied: an owner of the box may enter rows in any order and letters in any case.
local board = require("games.vivid-memories.board")
local fragments = require("games.vivid-memories.fragments")
local strings = require("core.strings")
local work = require("core.work")

local components = {}

---@class Components
---@field tiles {colour: string, split: string, pattern: string}[]
---@field slots {hex: integer, group: integer}[]
---@field groups integer[][] the slots of each group, in order of the groups' numbers
---@field boards {colours: string[], slots_of: table<string, integer[]>}[] each slot's colour, and each colour's slots

local function tidy(cell)
  if fragments.DISTINCT[cell] or board.NUMBER[cell] then
    return cell
  end
  return table.concat(strings.words(cell))
end

local function read_groups(slots)
  local numbers, by_number = {}, {}
  for slot, row in ipairs(slots) do
    if not by_number[row.group] then
      by_number[row.group] = {}
      table.insert(numbers, row.group)
    end
    table.insert(by_number[row.group], slot)
  end
  table.sort(numbers)
  local groups = {}
  for index, number in ipairs(numbers) do
    groups[index] = by_number[number]
  end
  return groups
end

local function read_board(letters)
  local colours, slots_of = {}, { b = {}, g = {}, p = {}, r = {}, y = {} }
  for slot = 1, #letters do
    colours[slot] = string.sub(letters, slot, slot)
    table.insert(slots_of[colours[slot]], slot)
  end
  return { colours = colours, slots_of = slots_of }
end

local last_data, last_components = nil, nil

--- The rules, the presenter and the computer players share one result: do not change it.
---@param data table the rule data of the game's definition
---@return Components
function components.new(data)
  if last_components and data == last_data then
    return last_components
  end
  work.spend(7000)
  local tiles, slots, boards = {}, {}, {}
  for _, row in ipairs(data.tiles) do
    tiles[row.tile] = {
      colour = tidy(row.colour),
      split = fragments.sorted(tidy(row.split)),
      pattern = fragments.sorted(tidy(row.pattern)),
    }
  end
  for _, row in ipairs(data.slots) do
    slots[row.slot] = { hex = board.NUMBER[tidy(row.hex)], group = row.group }
  end
  for _, row in ipairs(data.boards) do
    boards[row.board] = read_board(tidy(row.slot_colours))
  end
  last_data = data
  last_components = { tiles = tiles, slots = slots, groups = read_groups(slots), boards = boards }
  return last_components
end

return components
