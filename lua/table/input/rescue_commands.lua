-- What needs no screen UI: the items of the table's context menu, which can also be typed in the chat.
local colours = require("table.game.colours")
local say = require("core.say")

local NAMES = { "buttons", "menu", "refresh" }
local SHOW_A_TEXT = { peek = true, review = true, earlier = true, later = true }

---@param tts_ui TtsUi
---@param people People
---@param translator Translator
---@param chat Chat
---@param menu HostMenu
---@param document Document
---@param upkeep UiUpkeep
---@param dialogs Dialogs
---@param reconciler Reconciler
---@param draw_marks DrawMarks
return function(tts_ui, people, translator, chat, menu, document, upkeep, dialogs, reconciler, draw_marks)
  ---@class RescueCommands
  local rescue = {}

  function rescue.offer()
    for _, name in ipairs(NAMES) do
      tts_ui.add_command(name, translator.in_all_languages(say("table.command." .. name), " / "))
    end
  end

  ---@param input Queued
  function rescue.run(input)
    if input.id == "refresh" then
      upkeep.refresh()
      draw_marks.redraw()
      reconciler.nudge_all_later()
      chat.tell(input.colour, say("table.dialog.refreshed"))
    elseif input.id == "buttons" then
      dialogs.open(input, input.colour)
    elseif input.admin then
      if not menu.is_open() then
        menu.show(true)
      end
      dialogs.open(input, colours.ADMIN)
    else
      chat.tell(input.colour, say("table.dialog.host-only"))
    end
  end

  --- A click on a button that no longer means what its player saw.
  ---@param input Queued
  function rescue.refuse_stale(input)
    chat.tell(input.colour, say("table.refusal.stale"))
    if people.has_guests() and not upkeep.is_busy() and not upkeep.is_missing() then
      document.resend()
    end
  end

  --- A dialog closes with each answer, so the next one opens by itself.
  ---@param input Queued
  function rescue.follow_up(input)
    if input.name == "seed" and input.admin then
      dialogs.ask_for_seed(input)
    elseif input.admin and (input.kind == "seed" or input.viewer == colours.ADMIN) then
      dialogs.open(input, colours.ADMIN)
    elseif input.name == "choice" or input.name == "switch" or SHOW_A_TEXT[input.name] then
      dialogs.open(input, input.colour, not SHOW_A_TEXT[input.name])
    end
  end

  return rescue
end
