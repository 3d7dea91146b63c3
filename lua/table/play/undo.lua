-- Undo within a turn, and taking back a finished one with the other players' consent.
local chat = require("table.screen.chat")
local flow = require("table.play.flow")
local say = require("core.say")
local seating = require("table.game.seating")
local session = require("table.game.session")
local tables = require("core.tables")
local turns = require("table.play.turns")
local undo_status = require("table.screen.undo_status")

local undo = {}

---@class Request
---@field seat string
---@field colour string who asks
---@field result Session the game if all agree
---@field waiting string[] the colours that have yet to agree

local function carry_out(app, colour, seat, result)
  app.game, app.request, app.thought, app.unsaved = result, nil, nil, true
  turns.finish(app, seat)
  seating.focus(app, colour, seat)
  chat.log(app, say("table.undo.done", { who = { seat = seat } }))
  flow.settle(app)
end

local function other_people(app, seat)
  local colours = {}
  for _, other in ipairs(app.game.seats) do
    local player = app.seats[other]
    if player ~= app.seats[seat] and not seating.is_bot(player) and not tables.index_of(colours, player) then
      colours[#colours + 1] = player
    end
  end
  return colours
end

local function set_request(app, request)
  app.request, app.stale_marks, app.stale_panels = request, true, true
end

---@param app App
---@param colour string
function undo.ask(app, colour)
  local step = not app.request and undo_status.step_for(app, colour)
  if not step then
    return
  end
  local result, others = session.without(app.game, step), other_people(app, step.seat)
  if not result then
    chat.tell(app, colour, say("table.undo.too-late"))
  elseif step.finished and others[1] then
    set_request(app, { seat = step.seat, colour = colour, result = result, waiting = others })
    chat.log(app, say("table.undo.asks", { who = { seat = step.seat } }))
  else
    carry_out(app, colour, step.seat, result)
  end
end

---@param app App
---@param colour string
---@param agrees boolean
function undo.answer(app, colour, agrees)
  local request = app.request
  if not request or not undo_status.must_answer(app, colour) then
    return
  elseif not agrees then
    set_request(app, nil)
    chat.log(app, say("table.undo.refused"))
    return
  end
  request.waiting = app.shared and {} or tables.without(request.waiting, colour)
  set_request(app, request)
  if not request.waiting[1] then
    carry_out(app, request.colour, request.seat, request.result)
  end
end

---@param app App
---@param colour string
function undo.withdraw(app, colour)
  if app.request.colour == colour then
    set_request(app, nil)
  end
end

return undo
