-- Moves people to the colour of the seat that they are given, so that each sits at their own board.
local chat = require("table.screen.chat")
local company = require("table.play.company")
local say = require("core.say")
local seating = require("table.game.seating")
local words = require("table.screen.words")
local work = require("core.work")

local ushering = {}

-- It is not known how soon a change of colour shows, or whether it can be refused.
local PATIENCE_FRAMES = 45

---@class Move
---@field person Person
---@field from string
---@field to string

--- For each person who plays no seat of their own colour, a move to the first seat that they play.
local function wishes(app, seats)
  local moves, placed = {}, {}
  for _, seat in ipairs(app.kit.game.seats) do
    placed[seat.colour] = seats[seat.id] == seat.colour
  end
  for _, seat in ipairs(app.kit.game.seats) do
    local player = seats[seat.id]
    local person = player and not placed[player] and seating.person(app.people, player)
    -- At a shared screen there is one camera, and any colour plays any seat.
    if person and (player == "Grey" or not app.shared) then
      moves[#moves + 1], placed[player] = { person = person, from = player, to = seat.colour }, true
    end
  end
  return moves
end

local function find(moves, field, colour)
  for _, move in ipairs(moves) do
    if move[field] == colour then
      return move
    end
  end
  return nil
end

--- Without the moves that would turn someone out of their chair.
local function possible(app, moves)
  for index, move in ipairs(moves) do
    if seating.person(app.people, move.to) and not find(moves, "from", move.to) then
      table.remove(moves, index)
      return possible(app, moves)
    end
  end
  return moves
end

local function send(app, person, colour)
  app.host.move(person, colour)
  for _ = 1, PATIENCE_FRAMES do
    work.pause()
    for _, now in ipairs(app.host.people()) do
      if now.account == person.account and now.colour == colour then
        return now
      end
    end
  end
  return person
end

local function announce(app, colour)
  local values = { player = words.player(app, colour), colour = say("table.colour." .. colour) }
  app.host.face_table(colour)
  chat.log(app, say("table.log.moved", values))
end

local function first_stranded(people)
  for _, person in ipairs(people) do
    if person.stranded then
      return person
    end
  end
  return nil
end

--- Read who is here. Before a game, those who have kept a colour that this table lacks get a free chair.
---@param app App
function ushering.welcome(app)
  company.read(app)
  for _, seat in ipairs((app.game or app.kept) and {} or app.kit.game.seats) do
    local person = not seating.person(app.people, seat.colour) and first_stranded(app.people)
    if person and send(app, person, seat.colour).colour == seat.colour then
      company.read(app)
      announce(app, seat.colour)
    end
  end
end

--- Move whoever can be moved. Returns the seats, with the colours at which their players then sit.
---@param app App
---@param seats table<string, string>
---@return table<string, string>
function ushering.seat(app, seats)
  local moves, result = possible(app, wishes(app, seats)), {}
  for _, move in ipairs(moves) do
    if find(moves, "to", move.from) then -- stand up first, so that two can swap
      move.person = send(app, move.person, "Grey")
    end
  end
  for _, move in ipairs(moves) do
    move.person = send(app, move.person, move.to)
  end
  company.read(app)
  for _, seat in ipairs(app.kit.game.seats) do
    local move = find(moves, "from", seats[seat.id])
    local player = move and move.person.colour or seats[seat.id]
    result[seat.id] = player == "Grey" and seat.colour or player
  end
  for _, move in ipairs(moves) do
    if move.person.colour == move.to then
      announce(app, move.to)
    end
  end
  return result
end

return ushering
