-- The host's menu: the setup of a new game, handing seats over, free play, the record and the self-test.
local say = require("core.say")
local seating = require("table.game.seating")
local tables = require("core.tables")
local widgets = require("table.screen.widgets")
local words = require("table.screen.words")

local menu = {}

---@class Menu
---@field open boolean
---@field question string? the command that waits for Yes
---@field seats table<string, string> only those that the host has changed
---@field options table<string, integer> the number of each option's choice
---@field seed string as typed

-- These follow templates/tts/ui.xml.j2.
local HEIGHT = { fixed = 274, row = 38, notice = 96 }

---@return Menu
function menu.new()
  return { open = false, seats = {}, options = {}, seed = "" }
end

--- Who the menu shows at each seat.
---@param app App
---@return table<string, string>
function menu.seats(app)
  local seats = seating.suggest(app.kit, app.people)
  for _, seat in ipairs(app.kit.game.seats) do
    local playing = app.game and (app.seats[seat.id] or seating.NOBODY)
    local player = app.menu.seats[seat.id] or playing or seats[seat.id]
    seats[seat.id] = player == "Grey" and seating.standing_host(app.people) ~= "Grey" and seat.colour or player
  end
  return seats
end

local function candidates(app, number)
  local players, own = {}, app.kit.game.seats[number].colour
  for _, colour in ipairs(seating.colours(app.kit)) do
    players[#players + 1] = (colour == own or seating.person(app.people, colour)) and colour or nil
  end
  local chair_is_free = not seating.person(app.people, own)
  players[#players + 1] = chair_is_free and seating.standing_host(app.people) == "Grey" and "Grey" or nil
  for _, level in ipairs(seating.levels(app.kit)) do
    players[#players + 1] = level
  end
  players[#players + 1] = number > app.kit.game.players.min and seating.NOBODY or nil
  return players
end

--- Go on to a seat's next player, or back to the last.
---@param app App
---@param number integer
---@param by integer 1 or -1
function menu.turn_seat(app, number, by)
  local seat, players = app.kit.game.seats[number].id, candidates(app, number)
  app.menu.seats[seat] = players[((tables.index_of(players, menu.seats(app)[seat]) or 0) - 1 + by) % #players + 1]
end

---@param app App
---@param number integer
---@param by integer 1 or -1
function menu.turn_option(app, number, by)
  local option = app.kit.game.options[number]
  app.menu.options[option.id] = ((app.menu.options[option.id] or 1) - 1 + by) % #option.choices + 1
end

---@param app App
---@return table<string, any>? nil for a game without options
function menu.options(app)
  local values = {}
  for _, option in ipairs(app.kit.game.options) do
    values[option.id] = option.choices[app.menu.options[option.id] or 1].value
  end
  return next(values) and values or nil
end

local function player_label(app, player)
  local name = words.player(app, player)
  if player ~= "Grey" and seating.person(app.people, player) then
    return say("table.player.at-seat", { seat = name, player = say("table.colour." .. player) })
  end
  return name
end

local function draw_form(ui)
  local app, game = ui.app, ui.app.kit.game
  local seats, changed = menu.seats(app), false
  for number, seat in ipairs(game.seats) do
    widgets.text(ui, "seatname_" .. number, { languages = seat.name }, seating.tint(app.kit, seat.id))
    widgets.button(ui, "seat_" .. number, player_label(app, seats[seat.id]))
    changed = changed or (app.seats[seat.id] ~= nil and app.seats[seat.id] ~= seats[seat.id])
  end
  for number, option in ipairs(game.options) do
    widgets.text(ui, "optionname_" .. number, { languages = option.label })
    widgets.button(ui, "option_" .. number, { languages = option.choices[app.menu.options[option.id] or 1].label })
  end
  widgets.text(ui, "seedname", say("table.menu.seed"))
  widgets.text(ui, "sharedname", say("table.menu.shared"))
  widgets.button(ui, "shared", app.shared and say("table.menu.shared-on") or say("table.menu.shared-off"))
  widgets.button(ui, "start", app.game and say("table.menu.new-game") or say("table.menu.start"), widgets.ACCENT)
  widgets.button(ui, "handover", changed and say("table.menu.hand-over") or nil, widgets.ACCENT)
  widgets.button(ui, "retry", app.trouble == "fault" and not app.free and say("table.menu.retry") or nil)
  widgets.button(ui, "free", app.free and say("table.menu.enforce") or say("table.menu.free"))
  widgets.button(ui, "record", app.game and say("table.menu.record") or nil)
  widgets.button(ui, "selftest", say("table.menu.self-test"))
  widgets.button(ui, "language", widgets.next_language(ui), widgets.LANGUAGE)
  widgets.button(ui, "close", say("table.menu.close"))
end

---@param app App
function menu.draw(app)
  local ui, game, state = widgets.of(app, "Admin"), app.kit.game, app.menu
  local question = state.open and state.question
  local notice = app.trouble and not app.free and say("table.trouble." .. app.trouble) or nil
  local height = HEIGHT.fixed + HEIGHT.row * (#game.seats + #game.options) + (notice and HEIGHT.notice or 0)
  widgets.button(ui, "open", not state.open and say("table.button.menu") or nil)
  widgets.show(ui, "form", state.open and not question, height)
  widgets.show(ui, "dialog", question)
  if question then
    widgets.text(ui, "question", say("table.question." .. question))
    widgets.button(ui, "yes", say("table.button.yes"), widgets.ACCENT)
    widgets.button(ui, "no", say("table.button.no"))
  elseif state.open then
    widgets.text(ui, "title", { languages = game.title })
    widgets.text(ui, "notice", notice, widgets.ACCENT)
    draw_form(ui)
  end
end

return menu
