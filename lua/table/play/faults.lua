-- After an error in the script: stop enforcing the rules, keep the game, and offer the host a way on.
local say = require("core.say")
local texts = require("table.game.texts")

---@param mode Mode
---@param chat Chat
---@param menu HostMenu
---@param reconciler Reconciler
---@return fun(message: string): fun()? stop which gives a task that tells the players, unless they have been told
return function(mode, chat, menu, reconciler)
  local reported = {}

  mode.on_change(function()
    reported = (mode.is("stopped") or mode.is_free_play()) and reported or {}
  end)

  return function(message)
    if mode.can("fail") then
      mode.go("fail", "fault")
    end
    reconciler.forget()
    if reported[message] then
      return nil
    end
    reported[message] = true
    menu.show(true)
    return function()
      chat.log(say("table.log.fault", { message = texts.escape(message) }), true)
    end
  end
end
