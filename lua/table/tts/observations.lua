-- Notes how TTS behaves while a game goes on, for the Self-test's report. Nothing else depends on it.
local handles = require("table.tts.handles")

-- Seconds after which a file counts as lost, and a change of colour as refused.
local LOST, REFUSED = 30, 5

---@param mod Mod
---@param bag table the spare bag's object
---@param optional OptionalCalls
return function(mod, bag, optional)
  ---@class Observations
  local observations = {}
  local seen = { global_loads_first = bag.getVar("has_loaded") ~= true } ---@type table<string, any>
  local frames, second_began, frames_before = 0, Time.time, 0
  local loading, lost, designs, design_count = {}, 0, {}, 0 ---@type table<string, { [1]: table, [2]: number }>
  local loaded_at, build_began, waited, last_stamp, move = Time.time, nil, nil, nil, nil

  local function keep_most(name, value)
    seen[name] = math.max(seen[name] or value, value)
  end

  function observations.note_object(object, design)
    if not designs[design] then
      designs[design], design_count, loading[design] = true, design_count + 1, { object, Time.time }
    end
  end

  local function look_at_loading()
    for design, entry in pairs(loading) do
      local is_loading, waited_for = handles.is_alive(entry[1]) and entry[1].loading_custom, Time.time - entry[2]
      if not is_loading or waited_for > LOST then
        loading[design], lost = nil, lost + (is_loading and 1 or 0)
        keep_most("asset_seconds", is_loading and 0 or math.max(waited_for - 1, 0))
      end
    end
  end

  --- Once a frame.
  function observations.tick()
    frames = frames + 1
    if Time.time >= second_began + 1 then
      local rate = math.max(math.floor((frames - frames_before) / (Time.time - second_began) + 0.5), 1)
      seen.slowest, second_began, frames_before = math.min(seen.slowest or rate, rate), Time.time, frames
      keep_most("fastest", rate)
      look_at_loading()
    end
  end

  function observations.note_zone_entered()
    if frames == 0 then -- the script has yet to move anything
      seen.zone_events_on_load = true
    end
  end

  function observations.note_build()
    build_began, waited = build_began or Time.time, waited or Time.time - loaded_at
  end

  ---@param stamp string?
  function observations.note_stamp(stamp)
    if stamp and stamp ~= last_stamp and build_began and stamp ~= "0" then
      keep_most("ui_build_seconds", Time.time - build_began)
      build_began = nil
    end
    if stamp == "0" then
      seen.ui_missing_on_load = false
    elseif stamp and seen.ui_missing_on_load == nil and (waited or 0) > (seen.ui_build_seconds or 0) then
      seen.ui_missing_on_load = true -- it was given longer than a build takes
    end
    last_stamp, seen.screen_ui_works = stamp, stamp ~= nil
  end

  function observations.note_move(account, colour)
    move = { account = account, colour = colour, began = Time.time }
  end

  ---@param people Person[]
  function observations.note_people(people)
    for _, person in ipairs(people) do
      if move and person.account == move.account and person.colour == move.colour then
        keep_most("reseat_seconds", Time.time - move.began)
        move = nil
      end
      if person.stranded and not person.hotseat then
        seen.seatless_become_spectators = false
      end
    end
    if people[2] and people[2].hotseat then
      seen.hotseat_shares_steam_id = people[1].account == people[2].account
    end
  end

  --- Only a click that is credited to another colour tells anything.
  function observations.note_click(colour)
    if seen.hotseat_shares_steam_id ~= nil and colour ~= Turns.turn_color then
      seen.hotseat_credits_turn = false
    end
  end

  --- By the name of a switch, or `slowest` and `fastest` for the frame rate.
  ---@return table<string, boolean|number>
  function observations.seen()
    seen.lost_assets = next(loading) == nil and lost / math.max(design_count, 1) or nil
    seen.reseat_seconds = move and Time.time > move.began + REFUSED and math.huge or seen.reseat_seconds
    return seen
  end

  optional.later("a first look", function()
    for _, object in ipairs(getObjects()) do
      if mod.layout.designs[object.memo or ""] then
        observations.note_object(object, object.memo)
      end
    end
    for _, colour in ipairs(mod.seat_colours) do
      if Player[colour].getHandCount() > 0 and Player[colour].getHandObjects()[1] then
        seen.zone_events_on_load = seen.zone_events_on_load or false
      end
    end
  end)
  return observations
end
