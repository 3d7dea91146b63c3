-- The guided first game: the goal, and each rule when it first matters.
local board = require("games.vivid-memories.board")
local notation = require("games.vivid-memories.notation")
local rounds = require("games.vivid-memories.rounds")
local say = require("core.say")
local tables = require("core.tables")
local tooltips = require("games.vivid-memories.present.tooltips")
local work = require("core.work")

local lessons = {}

---@return Text
function lessons.goal()
  return say("lesson.goal")
end

---@param picks VividStep[]
---@param offered VividStep[]
local function runs_on(picks, offered)
  for _, step in ipairs(picks[1] and offered or {}) do
    if step.tile and step.tile ~= picks[1].tile then
      return true
    end
  end
  return false
end

local function in_remember(view, player, picks, offered, teach)
  local empty = board.HEXES - #tables.sorted_keys(player.hexes)
  if view.rewire or empty == 0 then
    teach("forced", not view.rewire or view.rewire.forced)
    teach("rewire")
    teach("capacity")
    return
  end
  -- Tiles matter for what to take, and threads for where to put it.
  teach("run-on", runs_on(picks, offered))
  teach("keep", not picks[1])
  teach("pattern")
  teach("thread", picks[1] ~= nil)
  teach("thread-points", picks[1] ~= nil)
  teach("single", #picks == 1)
  teach("crowded", empty <= 3)
  teach("next-round", #view.line <= 2 and view.round < rounds.LAST)
end

local function in_reflect(player, picks, teach)
  local begun, free = picks[1] and picks[1].begins, 0
  for _, slot in ipairs(board.BANK_SLOTS) do
    free = free + (player.bank[slot] and 0 or 1)
  end
  if #player.hand > 0 then
    teach("bank")
    teach("discard", #player.hand > free)
    teach("flip")
  elseif begun == "tile" then
    teach("add-or-split")
    teach("split-full", picks[2] ~= nil)
  elseif begun and begun ~= "done" then
    teach(begun)
    teach("capacity", begun == "nudge")
  else
    teach("reflect")
    teach("flip", free < #board.BANK_SLOTS)
    teach("cherish", free < #board.BANK_SLOTS)
  end
end

---@param view table
---@param seat string
---@param picks VividStep[]
---@param offered VividStep[]
---@return Phrase[]
function lessons.now(view, seat, picks, offered)
  work.spend(4000)
  local player, list = view.players[notation.SEAT_NUMBER[seat]], {}
  local function teach(name, matters)
    list[#list + 1] = matters ~= false and say("lesson." .. name) or nil
  end
  if view.phase == "remember" then
    in_remember(view, player, picks, offered, teach)
  else
    in_reflect(player, picks, teach)
  end
  -- The rest of the scoring bears on every choice, so it comes as soon as there is room.
  teach("thread")
  teach("thread-points")
  list[#list + 1] = tooltips.core(view.options)
  teach("aspiration")
  teach("fill")
  teach("filled", #player.slots > 0)
  teach("last-round", view.round == rounds.LAST)
  return list
end

return lessons
