-- One game: how it began, every action since, and what undo may take back.
local tables = require("core.tables")
local work = require("core.work")

local session = {}

---@class Start either a position, or a seed with the rest
---@field position table?
---@field seed integer?
---@field players integer?
---@field options table?

---@class Moment
---@field state table the rules' state
---@field memory any the presenter's

---@class Entry: Moment an action, and the moment after it
---@field seat string
---@field action string
---@field events table[]
---@field joined boolean undone together with the seat's action before it

---@class Session
---@field kit Kit
---@field start Start
---@field seats string[]
---@field first Moment
---@field entries Entry[]
---@field count integer

local APPLY_COST = 2500

---@param kit Kit
---@param start Start
---@return Session
function session.new(kit, start)
  local rules = kit.rules
  work.spend(20000)
  local state = start.position and rules.load(start.position) or rules.setup(start.seed, start.players, start.options)
  return { kit = kit, start = start, seats = rules.seats(state), first = { state = state }, entries = {}, count = 0 }
end

---@param game Session
---@param index integer? after this many actions; without it, now
---@return Moment
function session.moment(game, index)
  return game.entries[index or game.count] or game.first
end

---@param game Session
---@return table
function session.state(game)
  return session.moment(game).state
end

---@param game Session
---@return string[]
function session.to_move(game)
  return game.kit.rules.to_move(session.state(game))
end

--- What a seat, or a spectator, sees now, with the presenter's memory.
---@param game Session
---@param seat string?
---@return table
function session.view(game, seat)
  work.spend(4000)
  local moment = session.moment(game)
  local view = tables.copy(game.kit.rules.view(moment.state, seat))
  view.memory = moment.memory
  return view
end

---@return Entry?, table? refusal
local function entry_after(kit, moment, seat, action, joined)
  work.spend(APPLY_COST)
  local state, events = kit.rules.apply(moment.state, seat, action)
  if not state then
    return nil, events
  end
  local entry = { seat = seat, action = action, events = events, joined = joined, state = state }
  if kit.presenter.remember then
    entry.memory = kit.presenter.remember(moment.memory, events, action)
  end
  return entry, nil
end

--- Why the rules would refuse an action, or nil if they would not.
---@param game Session
---@return table?
function session.refusal(game, seat, action)
  local _, refusal = entry_after(game.kit, session.moment(game), seat, action, false)
  return refusal
end

--- Raises an error if the action is illegal.
---@param game Session
---@param seat string
---@param action string
---@param joined boolean
---@return Entry
function session.play(game, seat, action, joined)
  local entry, refusal = entry_after(game.kit, session.moment(game), seat, action, joined)
  if not entry then
    error("the rules refuse '" .. action .. "': " .. tostring(refusal.code))
  end
  game.count = game.count + 1
  game.entries[game.count] = entry
  return entry
end

local function any_event(entry, key, value)
  for _, event in ipairs(entry.events) do
    if event[key] == value then
      return true
    end
  end
  return false
end

--- Whether the last action was the end of its seat's turn.
---@param game Session
---@return boolean
function session.turn_has_ended(game)
  local last = game.entries[game.count]
  return any_event(last, "type", "turn-ended") or not tables.index_of(session.to_move(game), last.seat)
end

---@class Undo
---@field seat string
---@field index integer the first entry to go
---@field together boolean made while others could act too, so their later actions stay
---@field finished boolean it reopens a finished turn
---@field revealed boolean it would go back past something revealed

--- The step that a seat's Undo would take back, or nil if it has made none.
---@param game Session
---@param seat string
---@return Undo?
function session.last_step(game, seat)
  local index, entries = game.count, game.entries
  while index > 0 and (entries[index].seat ~= seat or entries[index].joined) do
    index = index - 1
  end
  work.spend(200 + 90 * (game.count - index))
  if index == 0 then
    return nil
  end
  local undo = { seat = seat, index = index, revealed = false }
  undo.together = #game.kit.rules.to_move(session.moment(game, index - 1).state) > 1
  undo.finished = tables.index_of(session.to_move(game), seat) == nil
  for later = index, game.count do
    local entry = entries[later]
    local goes = entry.seat == seat or not undo.together
    -- Another seat's own draw is no obstacle, but what the end of its turn revealed, such as the next deal, is.
    local counts = goes or any_event(entry, "type", "turn-ended")
    undo.revealed = undo.revealed or (counts and any_event(entry, "reveals", true))
    undo.finished = undo.finished or (goes and (entry.seat ~= seat or any_event(entry, "type", "turn-ended")))
  end
  return undo
end

--- The game without that step, or nil if it has had consequences that cannot be taken back.
---@param game Session
---@param undo Undo
---@return Session?
function session.without(game, undo)
  if undo.revealed then
    return nil
  end
  work.spend(6 * game.count)
  local result = tables.copy(game)
  result.count = undo.index - 1
  result.entries = tables.slice(game.entries, 1, result.count)
  for index = undo.index, undo.together and game.count or 0 do
    local old = game.entries[index]
    if old.seat ~= undo.seat then
      local entry = entry_after(game.kit, session.moment(result), old.seat, old.action, old.joined)
      if not entry or not tables.equal(entry.events, old.events) then
        return nil
      end
      result.count = result.count + 1
      result.entries[result.count] = entry
    end
  end
  return result
end

--- The same game, told from the position after its first `count` actions.
---@param game Session
---@param count integer
---@return Session
function session.shortened(game, count)
  work.spend(8000 + 6 * game.count)
  local result, first = tables.copy(game), session.moment(game, count)
  result.start = { position = game.kit.rules.position(first.state) }
  result.first = { state = first.state, memory = first.memory }
  result.entries = tables.slice(game.entries, count + 1, game.count)
  result.count = game.count - count
  return result
end

--- The game as `ttsbuild replay` reads it.
---@param game Session
---@return table
function session.record(game)
  work.spend(8 * game.count)
  local record = tables.copy(game.start)
  record.game, record.actions = game.kit.game.id, {}
  for index = 1, game.count do
    record.actions[index] = game.entries[index].action
  end
  return record
end

return session
