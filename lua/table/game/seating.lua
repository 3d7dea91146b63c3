-- Who plays which seat. A seat is played by whoever sits at a TTS colour, or by a computer level.
local bot = require("core.bot")
local tables = require("core.tables")

local seating = {}

seating.NOBODY = "nobody"

---@class Person
---@field colour string
---@field name string
---@field admin boolean
---@field host boolean
---@field account string
---@field stranded boolean? counts as Grey, but sits at a colour that has no seat

local TINTS = {
  White = "#ffffff", Brown = "#b07a48", Red = "#f0483e", Orange = "#f8853c", Yellow = "#f0e040",
  Green = "#48c848", Teal = "#30c8b4", Blue = "#409cff", Purple = "#b866f8", Pink = "#f880d4",
}

---@param kit Kit
---@param seat string
---@return { id: string, colour: string, name: table<string, string> }
function seating.definition(kit, seat)
  for _, definition in ipairs(kit.game.seats) do
    if definition.id == seat then
      return definition
    end
  end
  error("the game's definition has no seat " .. tostring(seat))
end

---@param kit Kit
---@param seat string
---@return Colour
function seating.tint(kit, seat)
  return TINTS[seating.definition(kit, seat).colour]
end

--- The colours at which a player can sit, the game master's last.
---@param kit Kit
---@return string[]
function seating.colours(kit)
  local colours = {}
  for index, seat in ipairs(kit.game.seats) do
    colours[index] = seat.colour
  end
  return tables.appended(colours, "Black")
end

--- Everyone who has a panel and a language: each colour, the spectators, and the host's menu.
---@param kit Kit
---@return string[]
function seating.viewers(kit)
  return tables.appended(tables.appended(seating.colours(kit), "Grey"), "Admin")
end

---@param player string
---@return boolean
function seating.is_bot(player)
  return tables.index_of(bot.LEVELS, player) ~= nil
end

---@param kit Kit
---@param player any
---@return boolean
function seating.can_play(kit, player)
  return seating.is_bot(player) or tables.index_of(seating.colours(kit), player) ~= nil
end

--- Among spectators, the host is preferred.
---@param people Person[]
---@param colour string
---@return Person?
function seating.person(people, colour)
  local found = nil
  for _, person in ipairs(people) do
    if person.colour == colour and (person.host or not found) then
      found = person
    end
  end
  return found
end

--- Grey or Black if that is the host's colour. Such a host can be given a seat, and is then moved to it.
---@param people Person[]
---@return string?
function seating.standing_host(people)
  for _, person in ipairs(people) do
    if person.host and (person.colour == "Grey" or person.colour == "Black") then
      return person.colour
    end
  end
  return nil
end

--- Whether two seated players are one Steam account or both the host, which only hotseat can explain.
---@param people Person[]
---@return boolean
function seating.looks_shared(people)
  local seen = {}
  for _, person in ipairs(people) do
    if person.colour ~= "Grey" then
      if seen[person.account] or (person.host and seen.host) then
        return true
      end
      seen[person.account], seen.host = true, seen.host or person.host
    end
  end
  return false
end

--- At a shared screen TTS may credit a click to any colour, so there every colour plays every person's seat.
---@param app App
---@param colour string
---@param seat string
---@return boolean
function seating.controls(app, colour, seat)
  local player = app.seats[seat]
  if colour == "Grey" or not player or seating.is_bot(player) then
    return false
  end
  return app.shared or player == colour
end

--- The seats that a colour plays, the one that its panel shows first.
---@param app App
---@param colour string
---@return string[]
function seating.seats_of(app, colour)
  local seats, focus = {}, app.focus[app.shared and "shared" or colour]
  local all = app.game and app.game.seats or {}
  local first = tables.index_of(all, focus) or 1
  for offset = 0, #all - 1 do
    local seat = all[(first - 1 + offset) % #all + 1]
    if seating.controls(app, colour, seat) then
      seats[#seats + 1] = seat
    end
  end
  return seats
end

--- Turn a colour's panel to one of its seats, and hide the secret of the last.
---@param app App
function seating.focus(app, colour, seat)
  local screen = app.shared and "shared" or colour
  if seating.seats_of(app, colour)[1] ~= seat then
    app.peeks[screen] = nil
  end
  app.focus[screen] = seat
end

--- A seating for a new game: everyone at their own colour if the seats allow it, and computers for the rest.
--- A host without a seat plays if there are too few without them.
---@param kit Kit
---@param people Person[]
---@return table<string, string>
function seating.suggest(kit, people)
  local seats, seated = kit.game.seats, {}
  for _, seat in ipairs(seats) do
    seated[#seated + 1] = seating.person(people, seat.colour) and seat.colour or nil
  end
  seated[#seated + 1] = #seated < kit.game.players.min and seating.standing_host(people) or nil
  local count = math.min(math.max(#seated, kit.game.players.min), kit.game.players.max)
  local result = {}
  for index, seat in ipairs(seats) do
    if index > count then
      result[seat.id] = seating.NOBODY
    elseif tables.index_of(seated, seat.colour) then
      result[seat.id], seated = seat.colour, tables.without(seated, seat.colour)
    end
  end
  local levels = seating.levels(kit)
  for _, seat in ipairs(seats) do
    if not result[seat.id] then
      result[seat.id], seated = seated[1] or levels[#levels], tables.slice(seated, 2)
    end
  end
  return result
end

--- The computer levels that this game has, the weakest first.
---@param kit Kit
---@return string[]
function seating.levels(kit)
  local levels = {}
  for _, level in ipairs(bot.LEVELS) do
    if level == "random" or (kit.strategies and kit.strategies[level]) then
      levels[#levels + 1] = level
    end
  end
  return levels
end

return seating
