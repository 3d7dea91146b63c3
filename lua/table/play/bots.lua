-- Computer seats. One thinks at a time, with whatever each frame has left.
local bot = require("core.bot")
local flow = require("table.play.flow")
local rng = require("core.rng")
local seating = require("table.game.seating")
local session = require("table.game.session")
local work = require("core.work")

local bots = {}

---@class Thought
---@field seat string
---@field state table what it is about
---@field job Job its result is an action

---@class Pacing a computer's turn, while it lasts
---@field game Session
---@field seat string
---@field began number when its first action was made
---@field last number when its latest was

-- Seconds from one action to the next, thinking and playback included.
local WITHIN_A_TURN, BETWEEN_TURNS = 0.25, 0.6
-- A computer's moves are played back at this part of the usual time. Late in a long turn it waits for nothing.
local PACE, HURRY_AFTER = 0.55, 1.5

local function pacing_of(app, seat)
  local pacing = app.pacing
  return pacing and pacing.game == app.game and pacing.seat == seat and pacing or nil
end

--- The first seat to move that a computer plays.
---@param app App
---@return string?
function bots.to_move(app)
  for _, seat in ipairs(app.to_move) do
    if seating.is_bot(app.seats[seat]) then
      return seat
    end
  end
  return nil
end

--- Begin to think about a seat's next action.
---@param app App
---@param seat string
---@return Thought
function bots.think(app, seat)
  local kit, game = app.kit, app.game
  local state, level = session.state(game), app.seats[seat]
  local generator = rng.new(((game.start.seed or 0) + 7919 * (game.count + 1)) % 2 ^ 32)
  local job = work.job(function()
    local legal = kit.rules.legal(state, seat)
    return legal[1] and bot.choose(kit.strategies, level, kit.rules.view(state, seat), seat, legal, generator)
  end)
  return { seat = seat, job = job, state = state }
end

--- Whether a thought is finished, and the players have had time to see the last action.
---@param app App
---@return boolean
function bots.is_ready(app)
  local pacing = pacing_of(app, app.thought.seat)
  if not app.thought.job.finished then
    return false
  elseif not pacing then
    return app.now - app.played >= BETWEEN_TURNS
  end
  return app.now - pacing.last >= WITHIN_A_TURN or app.now - pacing.began > HURRY_AFTER
end

--- Play a finished thought, unless what others did meanwhile has made it illegal.
---@param app App
function bots.act(app)
  local thought = app.thought
  local action = thought.job.result
  app.thought = nil
  if thought.job.error or not action then
    error(thought.job.error or "the computer has no legal action")
  elseif thought.state == session.state(app.game) or not session.refusal(app.game, thought.seat, action) then
    local pacing = pacing_of(app, thought.seat) or { game = app.game, seat = thought.seat, began = app.now }
    pacing.last = app.now
    flow.play(app, thought.seat, { action = action }, app.now - pacing.began > HURRY_AFTER and 0 or PACE)
    app.pacing = not session.turn_has_ended(app.game) and pacing or nil
  end
end

return bots
