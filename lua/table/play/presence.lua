-- Notices when people come, go or change colour. It is the first worker and the first watcher, so that nothing is
-- drawn for a player who has gone.
local colours = require("table.game.colours")
local say = require("core.say")
local texts = require("table.game.texts")

---@param mod Mod
---@param tts_players TtsPlayers
---@param mode Mode
---@param people People
---@param shown_seat ShownSeat
---@param languages Languages
---@param turns Turns
---@param guide Guide
---@param chat Chat
---@param document Document
---@param upkeep UiUpkeep
---@param reconciler Reconciler
return function(
  mod, tts_players, mode, people, shown_seat, languages, turns, guide, chat, document, upkeep, reconciler)
  ---@class Presence: Watcher, Worker
  local presence = {}
  local known, entered, changes = nil, {}, 0
  local met, advised = {}, {} -- by account

  local function accounts_of(list)
    local accounts = {}
    for _, person in ipairs(list) do
      accounts[person.colour] = person.account
    end
    return accounts
  end

  ---@return table<string, string> moves the old colour of each who has taken a chair, by the new
  local function moves_between(before, after)
    local was, moves = {}, {}
    for _, person in ipairs(before) do
      was[person.account] = person.colour
    end
    for _, person in ipairs(after) do
      if was[person.account] ~= person.colour and person.colour ~= colours.SPECTATOR then
        moves[person.colour] = was[person.account]
      end
    end
    return moves
  end

  --- Before the script loaded, anyone may have sat anywhere.
  local function retire_panels(before, after, passed_through)
    local was, is = accounts_of(before), accounts_of(after)
    for _, colour in ipairs(mod.chairs) do
      if not known or passed_through[colour] or was[colour] ~= is[colour] then
        document.retire(colour)
      end
    end
  end

  ---@param list Person[]
  local function greet(list)
    local here = {}
    for _, person in ipairs(people.has_guests() and list or {}) do
      here[person.account] = true
      if not met[person.account] then
        reconciler.nudge_all_later()
      end
      if not (person.host or advised[person.account] or person.colour == colours.SPECTATOR) then
        advised[person.account] = true
        if known then -- their screen was built while they were somewhere else
          chat.tell(person.colour, say("table.dialog.hint"), true)
        end
      end
    end
    met = here
  end

  function presence.check()
    local list, signature, passed_through = tts_players.list(), "", entered
    for _, person in ipairs(list) do
      local rank = tostring(person.admin) .. tostring(person.hotseat)
      signature = signature .. person.colour .. rank .. person.name .. "\n"
    end
    if signature == known and next(entered) == nil then
      return
    end
    entered = {}
    for _, person in ipairs(list) do
      person.name = texts.escape(person.name)
    end
    local before, was_shared, had_guests = people.all(), people.share_screen(), people.has_guests()
    people.replace(list)
    if had_guests or people.has_guests() then
      retire_panels(before, list, passed_through)
    end
    if known or people.has_guests() or people.is_hotseat() then
      upkeep.note_people_changed()
    end
    if people.share_screen() ~= was_shared and mode.is("playing") then
      turns.show_waiting_seats()
    end
    if not people.share_screen() then
      local moves = moves_between(before, list)
      languages.follow(moves)
      guide.follow(moves)
    end
    shown_seat.close_secrets() -- whoever has just sat down must not find the last player's open
    greet(list)
    known, changes = signature, changes + 1
  end

  --- TTS says that someone has come to a colour, or to none.
  function presence.note_change(colour)
    entered[colour] = true
  end

  --- How many have been found.
  function presence.changes()
    return changes
  end

  function presence.is_stale()
    return next(entered) ~= nil
  end

  function presence.next_task()
    return presence.is_stale() and presence.check or nil
  end

  presence.is_due, presence.is_busy, presence.run = presence.is_stale, presence.is_stale, presence.check
  return presence
end
