-- Which of its seats each screen shows, and whether that seat's secret is open.
local tables = require("core.tables")

local SECRET_SECONDS = 10

---@param cells Cells
---@param mode Mode
---@param current CurrentGame
---@param people People
---@param seating Seating
---@param now fun(): number
return function(cells, mode, current, people, seating, now)
  ---@class ShownSeat
  local shown_seat = {}
  local turned_to, set_turned_to = cells.new({})
  local open_until, set_open_until = cells.new({})
  local screen_of = people.screen_of

  --- The seats that a colour plays, the one that its panel shows first.
  ---@return string[]
  function shown_seat.seats_of(colour)
    local seats, all = {}, current.game().seats
    local first = tables.index_of(all, turned_to()[screen_of(colour)]) or 1
    for offset = 0, #all - 1 do
      local seat = all[(first - 1 + offset) % #all + 1]
      seats[#seats + 1] = seating.controls(colour, seat) and seat or nil
    end
    return seats
  end

  --- Turn a colour's panel to one of its seats, and close the secret of the last.
  function shown_seat.turn_to(colour, seat)
    if shown_seat.seats_of(colour)[1] ~= seat then
      set_open_until(tables.with(open_until(), screen_of(colour), nil))
    end
    set_turned_to(tables.with(turned_to(), screen_of(colour), seat))
  end

  function shown_seat.is_secret_open(colour)
    return open_until()[screen_of(colour)] ~= nil
  end

  function shown_seat.toggle_secret(colour)
    local deadline = not shown_seat.is_secret_open(colour) and now() + SECRET_SECONDS or nil
    set_open_until(tables.with(open_until(), screen_of(colour), deadline))
  end

  function shown_seat.close_secrets()
    set_open_until({})
  end

  function shown_seat.close_old_secrets()
    for screen, deadline in pairs(open_until()) do
      if now() > deadline then
        set_open_until(tables.with(open_until(), screen, nil))
      end
    end
  end

  mode.on_change(function(transition)
    if transition == "start" then
      set_turned_to({})
      shown_seat.close_secrets()
    end
  end)

  return shown_seat
end
