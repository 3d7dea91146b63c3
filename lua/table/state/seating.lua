-- Who plays which seat. A seat's player is a TTS colour, for whoever sits there, or a computer level.
local bot = require("core.bot")
local colours = require("table.game.colours")

---@param cells Cells
---@param people People
return function(cells, people)
  ---@class Seating
  local seating = {}
  local players, set_players = cells.new({})

  ---@type fun(): table<string, string> by seat
  seating.players = players

  ---@param new table<string, string>
  function seating.replace(new)
    set_players(new)
  end

  function seating.is_computer(seat)
    return bot.is_level(players()[seat])
  end

  --- A computer has none, or anyone could sit down at its cards.
  ---@return string? colour
  function seating.hand_zone(seat)
    local player = players()[seat]
    return player ~= colours.GAME_MASTER and not bot.is_level(player) and player or nil
  end

  --- At a shared screen TTS may credit a click to any colour, so there every colour plays every person's seat.
  function seating.controls(colour, seat)
    local player = players()[seat]
    if colour == colours.SPECTATOR or not player or bot.is_level(player) then
      return false
    end
    return people.share_screen() or player == colour
  end

  return seating
end
