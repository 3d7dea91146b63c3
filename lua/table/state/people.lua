-- Who is at the table, and whether they share one screen.
local colours = require("table.game.colours")

---@class Person
---@field colour string
---@field name string
---@field admin boolean
---@field host boolean?
---@field account string
---@field stranded boolean? counts as a spectator, but sits at a colour that has no seat

--- Whether two seated people are one Steam account or both the host, which only hotseat can explain.
---@param list Person[]
local function looks_like_hotseat(list)
  local seen = {}
  for _, person in ipairs(list) do
    if person.colour ~= colours.SPECTATOR then
      if seen[person.account] or (person.host and seen.host) then
        return true
      end
      seen[person.account], seen.host = true, seen.host or person.host
    end
  end
  return false
end

---@param cells Cells
return function(cells)
  ---@class People
  local people = {}
  local all, set_all = cells.new({})
  local hotseat, set_hotseat = cells.new(false)
  local choice, set_choice = cells.new(nil)

  ---@type fun(): Person[]
  people.all = all
  ---@type fun(): boolean? whether the host has chosen one screen for all; nil if they have not said
  people.screen_choice = choice

  ---@param list Person[]
  function people.replace(list)
    set_all(list)
    set_hotseat(looks_like_hotseat(list))
  end

  ---@param shared boolean?
  function people.choose_screen(shared)
    set_choice(shared)
  end

  ---@return boolean
  function people.share_screen()
    return choice() or (choice() ~= false and hotseat())
  end

  --- Among spectators, the host is preferred.
  ---@return Person?
  function people.at(colour)
    local found = nil
    for _, person in ipairs(people.all()) do
      if person.colour == colour and (person.host or not found) then
        found = person
      end
    end
    return found
  end

  --- The host's colour, if it has no seat. Such a host can be given one, and is then moved to it.
  ---@return string?
  function people.unseated_host()
    for _, person in ipairs(people.all()) do
      if person.host and colours.has_no_seat(person.colour) then
        return person.colour
      end
    end
    return nil
  end

  return people
end
