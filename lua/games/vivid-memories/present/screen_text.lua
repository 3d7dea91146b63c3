-- What the screen shows beside the table: the score sheet, a seat's own aspiration, and the result.
local memory = require("games.vivid-memories.present.memory")
local notation = require("games.vivid-memories.notation")
local say = require("core.say")
local words = require("games.vivid-memories.present.words")
local work = require("core.work")

local screen_text = {}

local function row(view, heading, cell)
  work.spend(300)
  local cells = { heading }
  for number, player in ipairs(view.players) do
    cells[number + 1] = cell(notation.SEATS[number], player)
  end
  return cells
end

---@param view table
---@return Text[][]
function screen_text.status(view)
  local stage = say("status.round", { round = view.round, phase = say("phase." .. view.phase) })
  local rows = {
    row(view, stage, function(seat)
      return say("status." .. seat)
    end),
  }
  for index, source in ipairs(memory.SOURCES) do
    rows[index + 1] = row(view, say("source." .. source), function(seat, player)
      local hidden = source == "aspiration" and not player.aspiration
      return hidden and "?" or memory.points(view.memory, seat, source)
    end)
  end
  rows[#rows + 1] = row(view, say("status.total"), function(_, player)
    return player.score
  end)
  return rows
end

---@param view table the seat's own
---@param seat string
---@return Secret?
function screen_text.secret(view, seat)
  if view.phase == "over" then
    return nil
  end
  local colour = view.players[notation.SEAT_NUMBER[seat]].aspiration
  return { text = say("secret.aspiration", { fragment = words.fragments(colour) }), image = "aspiration-" .. colour }
end

---@param view table
---@param outcome table
---@return Text
function screen_text.result(view, outcome)
  return say("result." .. outcome.reason, { score = view.players[view.winner].score })
end

return screen_text
