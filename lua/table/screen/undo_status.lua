-- What each colour may undo, and who must answer a request. table.play.undo acts on it.
local say = require("core.say")
local seating = require("table.game.seating")
local session = require("table.game.session")
local tables = require("core.tables")
local words = require("table.screen.words")

local undo_status = {}

--- What a colour's Undo would take back: a step of the turn that it is in, or else the latest of its seats.
---@param app App
---@param colour string
---@return Undo?
function undo_status.step_for(app, colour)
  local latest = nil
  for index, seat in ipairs(seating.seats_of(app, colour)) do
    local step = session.last_step(app.game, seat)
    if step and index == 1 and not step.finished then
      return step
    elseif step and (not latest or step.index > latest.index) then
      latest = step
    end
  end
  return latest
end

---@param app App
---@param colour string
---@return boolean
function undo_status.must_answer(app, colour)
  if app.shared then
    return colour ~= "Grey"
  end
  return tables.index_of(app.request.waiting, colour) ~= nil
end

--- Who has yet to answer.
---@param app App
---@return Text
function undo_status.awaited(app)
  local names = {}
  for index, colour in ipairs(app.request.waiting) do
    names[index] = words.player(app, colour)
  end
  return say("table.undo.waiting", { who = { join = names } })
end

return undo_status
