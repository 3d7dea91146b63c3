-- What has been entered in the host's menu: the player of each seat, the options and the seed.
local colours = require("table.game.colours")
local rng = require("core.rng")
local say = require("core.say")
local strings = require("core.strings")
local tables = require("core.tables")

local ANY_CHAIR = ""

---@param cells Cells
---@param mod Mod
---@param current CurrentGame
---@param people People
---@param seating Seating
---@param entropy fun(): integer
return function(cells, mod, current, people, seating, entropy)
  ---@class SetupForm
  local form = {}
  local seats, limits = mod.definition.seats, mod.definition.players
  local changed, set_changed = cells.new({})
  local choices, set_choices = cells.new({})
  local typed = ""

  --- Everyone at their own colour if the seats allow it, and computers for the rest.
  --- A host without a seat plays if there are too few without them. In hotseat, so does each colour that has none.
  local function suggestion()
    local seated, players = {}, {}
    for _, seat in ipairs(seats) do
      seated[#seated + 1] = people.at(seat.colour) and seat.colour or nil
    end
    for _, person in ipairs(people.share_screen() and people.all() or {}) do
      seated[#seated + 1] = person.stranded and person.colour == colours.GAME_MASTER and ANY_CHAIR or nil
    end
    local has_host = tables.index_of(seated, ANY_CHAIR)
    seated[#seated + 1] = #seated < limits.min and not has_host and people.unseated_host() or nil
    local playing = tables.slice(seats, 1, math.min(math.max(#seated, limits.min), limits.max))
    for _, seat in ipairs(playing) do
      if tables.index_of(seated, seat.colour) then
        players[seat.id], seated = seat.colour, tables.without(seated, seat.colour)
      end
    end
    for _, seat in ipairs(playing) do
      if not players[seat.id] then
        players[seat.id] = seated[1] == ANY_CHAIR and seat.colour or seated[1] or mod.usual_level
        seated = tables.slice(seated, 2)
      end
    end
    return players
  end

  ---@return table<string, string> players by seat, without the seats that nobody plays
  function form.players()
    local players = current.game_if_any() and tables.copy(seating.players()) or suggestion()
    for _, seat in ipairs(seats) do
      local player = changed()[seat.id]
      if player == colours.SPECTATOR and people.unseated_host() ~= player then
        players[seat.id] = seat.colour
      elseif player ~= nil then
        players[seat.id] = player or nil
      end
    end
    return players
  end

  --- Who could play a seat. False is nobody.
  local function candidates(number)
    local players, own = {}, seats[number].colour
    for _, colour in ipairs(mod.chairs) do
      players[#players + 1] = (colour == own or people.at(colour)) and colour or nil
    end
    if people.unseated_host() == colours.SPECTATOR and not people.at(own) then
      players[#players + 1] = colours.SPECTATOR
    end
    for _, level in ipairs(mod.levels) do
      players[#players + 1] = level
    end
    return number > limits.min and tables.appended(players, false) or players
  end

  ---@param by integer 1 for the seat's next player, or -1 for the last
  function form.cycle_seat(number, by)
    local seat, players = seats[number].id, candidates(number)
    local index = tables.index_of(players, form.players()[seat] or false) or 0
    set_changed(tables.with(changed(), seat, players[(index - 1 + by) % #players + 1]))
  end

  function form.forget_seats()
    set_changed({})
  end

  local function options_in_force()
    local start = current.game_if_any() and current.game().start or {}
    return start.options or (start.position or {}).options
  end

  local function index_of_choice(number)
    local option, values = mod.definition.options[number], options_in_force() or {}
    for index, choice in ipairs(choices()[number] and {} or option.choices) do
      if tables.equal(choice.value, values[option.id]) then
        return index
      end
    end
    return choices()[number] or 1
  end

  function form.cycle_option(number, by)
    local count = #mod.definition.options[number].choices
    set_choices(tables.with(choices(), number, (index_of_choice(number) - 1 + by) % count + 1))
  end

  function form.choice(number)
    return mod.definition.options[number].choices[index_of_choice(number)]
  end

  function form.forget_options()
    set_choices({})
  end

  ---@return Start
  function form.start_again()
    return { seed = entropy() % rng.MAX_SEED, players = #current.game().seats, options = options_in_force() }
  end

  ---@param text string
  function form.type_seed(text)
    typed = text
  end

  function form.typed_seed()
    return strings.to_integer(typed) and typed or ""
  end

  ---@return Start?, Text why a game cannot start so
  function form.start()
    local players, count, options = form.players(), 0, {}
    for number, seat in ipairs(seats) do
      count = count + (players[seat.id] and 1 or 0)
      if players[seat.id] and (count ~= number or count > limits.max) then
        return nil, say("table.menu.seats-in-order", { most = limits.max })
      end
    end
    local digits = table.concat(strings.words(typed), " ")
    local seed = digits == "" and entropy() % rng.MAX_SEED or strings.to_integer(digits)
    if not seed or seed > rng.MAX_SEED then
      return nil, say("table.menu.bad-seed")
    end
    for number, option in ipairs(mod.definition.options) do
      options[option.id] = form.choice(number).value
    end
    return { seed = seed, players = count, options = next(options) and options or nil }, ""
  end

  return form
end
