-- Notices when people come, go or change colour, and when the UI has loaded.
local texts = require("table.game.texts")

-- What is sent to a screen while it is loading may be lost, so all of it is sent again this much later.
local RESEND_SECONDS = 3

---@param tts Tts
---@param mode Mode
---@param people People
---@param shown_seat ShownSeat
---@param languages Languages
---@param turns Turns
---@param widgets Widgets
---@param now fun(): number
return function(tts, mode, people, shown_seat, languages, turns, widgets, now)
  ---@class Presence
  local presence = {}
  local known, resend_at = nil, nil

  function presence.check()
    local list, signature = tts.players.list(), tostring(tts.ui.is_ready())
    for _, person in ipairs(list) do
      signature = signature .. person.colour .. tostring(person.admin) .. person.name .. "\n"
    end
    if signature == known then
      return
    end
    for _, person in ipairs(list) do
      person.name = texts.escape(person.name)
    end
    local before, was_shared = people.all(), people.share_screen()
    people.replace(list)
    if people.share_screen() ~= was_shared and mode.is("playing") then
      turns.show_waiting_seats()
    end
    if not people.share_screen() then
      languages.follow(before, list)
    end
    shown_seat.close_secrets() -- whoever has just sat down must not find the last player's open
    known, resend_at = signature, now() + RESEND_SECONDS
  end

  function presence.resend_if_due()
    if resend_at and now() > resend_at then
      resend_at = nil
      widgets.resend()
    end
  end

  return presence
end
