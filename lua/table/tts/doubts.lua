-- What this TTS does where the documentation is silent, as settings of the headless table's Options.
local colours = require("table.game.colours")
local experiments = require("table.tts.experiments")
local tables = require("core.tables")
local work = require("core.work")

-- Each switch that a script can observe, with what it takes if that is more than pressing Self-test.
local SWITCHES = {
  { "frame_rates" }, { "shuffle_pairs" }, { "global_loads_first" }, { "zone_events_on_load", "hands" },
  { "screen_ui_works" }, { "ui_missing_on_load" }, { "ui_loading_sticks" }, { "ui_build_seconds" },
  { "changes_clear_visibility" }, { "relabel_resets_style" }, { "bare_ampersand_fails" },
  { "hotseat_shares_steam_id", "hotseat" }, { "hotseat_credits_turn", "hotseat" },
  { "reseat_seconds", "seatless" }, { "seatless_become_spectators", "seatless" },
  { "uncatchable_errors" }, { "failing_calls" }, { "empty_seat_messages_fail" },
  { "spectator_messages_fail", "spectator" }, { "asset_seconds" }, { "lost_assets", "time" },
  { "locked_objects_glide" }, { "glides_stop_short" }, { "hands_hold_glides" },
}
-- The kinds of optional call that bear the name of TTS's function.
local CALLS = {
  "addContextMenuItem", "addNotebookTab", "broadcast", "broadcastToAll", "changeColor", "getAttribute",
  "getTableObject", "highlightOff", "highlightOn", "lookAt", "print", "printToAll", "setAttributes", "setVectorLines",
  "setXmlTable", "showInputDialog", "showOptionsDialog",
}

local function in_python(value)
  if type(value) == "number" then
    return value >= math.huge and 'float("inf")' or string.format("%.2f", value)
  elseif type(value) == "boolean" then
    return value and "True" or "False"
  end
  return value
end

---@param optional OptionalCalls
local function failing_calls(optional)
  local names = ""
  for _, call in ipairs(CALLS) do
    names = names .. ((optional.outcome(call) or "worked") ~= "worked" and '"' .. call .. '",' or "")
  end
  return "(" .. names .. ")"
end

---@param mod Mod
---@param players RealPlayers
---@param optional OptionalCalls
---@param observations Observations
---@return fun(host: string): Doubt[]
return function(mod, players, optional, observations)
  return function(host)
    local watched = false
    for _, person in ipairs(players.list()) do
      watched = watched or (person.colour == colours.SPECTATOR and not person.stranded)
    end
    if watched then
      players.tell(colours.SPECTATOR, " ")
    end
    if host ~= colours.SPECTATOR and not optional.outcome("lookAt") then
      players.look_at_table(host)
    end
    local tried = experiments.run(mod, optional)
    work.spend(6000)
    local found = tables.copy(observations.seen()) ---@type table<string, any>
    for name, value in pairs(tried) do
      found[name] = found[name] or value
    end
    found.ui_loading_sticks = found.screen_ui_works and found.ui_loading_sticks
    found.frame_rates = found.slowest and string.format("(%d, %d)", found.slowest, found.fastest)
    found.failing_calls = failing_calls(optional)
    if watched then
      found.spectator_messages_fail = optional.outcome("a message to a spectator") ~= "worked"
    end
    local doubts = {}
    for index, switch in ipairs(SWITCHES) do
      doubts[index] = { switch = switch[1], value = in_python(found[switch[1]]), needs = switch[2] or "luck" }
    end
    return doubts
  end
end
