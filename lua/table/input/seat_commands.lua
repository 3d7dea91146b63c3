-- The host's commands that change who plays, in the middle of a game.
local say = require("core.say")

---@param pending Pending
---@param mod Mod
---@param mode Mode
---@param people People
---@param seating Seating
---@param shown_seat ShownSeat
---@param form SetupForm
---@param translator Translator
---@param chat Chat
---@param menu HostMenu
---@param flow Flow
---@param reseat Reseat
return function(pending, mod, mode, people, seating, shown_seat, form, translator, chat, menu, flow, reseat)
  local commands = {} ---@type Commands

  function commands.handover()
    local before, chosen, wanted = seating.players(), form.players(), {}
    for seat, player in pairs(before) do
      wanted[seat] = chosen[seat] or player
    end
    seating.replace(reseat.to_own_boards(wanted))
    for _, seat in ipairs(mod.definition.seats) do
      if wanted[seat.id] ~= before[seat.id] then
        local player = translator.player_name(seating.players()[seat.id])
        chat.log(say("table.log.handed-over", { seat = { languages = seat.name }, player = player }))
      end
    end
    form.forget_seats()
    menu.show(false)
    shown_seat.close_secrets()
    if flow.is_telling() then
      flow.skip_story()
    elseif mode.is("playing") then
      flow.show_present()
    end
    pending.cancel()
  end

  function commands.shared()
    people.choose_screen(not people.share_screen())
    shown_seat.close_secrets()
    chat.log(people.share_screen() and say("table.log.shared-on") or say("table.log.shared-off"))
    if mode.is("playing") and not flow.is_telling() then
      flow.show_present()
    end
  end

  return commands
end
