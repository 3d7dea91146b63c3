-- The host's commands that begin, interrupt and resume a game.
local history = require("table.game.history")
local json = require("core.json")
local say = require("core.say")
local texts = require("table.game.texts")

---@param mod Mod
---@param mode Mode
---@param current CurrentGame
---@param seating Seating
---@param playback Playback
---@param form SetupForm
---@param chat Chat
---@param menu HostMenu
---@param flow Flow
---@param save_load SaveLoad
---@param reseat Reseat
---@param free_play FreePlay
return function(mod, mode, current, seating, playback, form, chat, menu, flow, save_load, reseat, free_play)
  local commands = {} ---@type Commands

  ---@param transition Transition
  ---@param game Game
  local function enforce(transition, game)
    local was_free = mode.is_free_play()
    current.replace(game)
    mode.go(transition)
    if was_free then
      free_play.remove_bags()
    end
    flow.take_over_table()
  end

  local function resume()
    if current.game_if_any() then
      enforce("resume", current.game())
    else
      mode.go(save_load.unreadable() and "reject_save" or "set_up", save_load.unreadable())
    end
  end

  local function is_in_progress()
    return current.game_if_any() and not playback.ending()
  end

  ---@param game Game
  local function begin(game)
    enforce("start", game)
    chat.log(say("table.log.started", { who = texts.seats(game.seats) }))
    for number, option in ipairs(mod.definition.options) do
      local values = { option = { languages = option.label }, choice = { languages = form.choice(number).label } }
      chat.log(say("table.log.option", values))
    end
  end

  --- The same players and options, with a new seed.
  function commands.again()
    if mode.is("playing") and playback.ending() then
      begin(history.new(mod, form.start_again()))
    end
  end

  function commands.start(input, confirmed)
    local start, objection = form.start()
    if not start then
      chat.tell(input.colour, objection)
    elseif not confirmed and (save_load.unreadable() or mode.is_free_play() or is_in_progress()) then
      menu.ask("start")
    else
      local game = history.new(mod, start)
      if save_load.unreadable() then
        chat.write_note(say("table.note.kept"), save_load.text())
      end
      seating.replace(reseat.to_own_boards(form.players()))
      form.forget_seats()
      save_load.discard_unreadable()
      begin(game)
    end
  end

  function commands.free(_, confirmed)
    if not mode.is_free_play() then
      free_play.begin()
    elseif current.game_if_any() and not confirmed then
      menu.ask("free")
    else
      resume()
      chat.log(say("table.log.enforced"))
    end
  end

  function commands.retry()
    if mode.is("stopped") then
      resume()
    end
  end

  function commands.record(_, confirmed)
    if mod.presenter.secret and is_in_progress() and not confirmed then
      menu.ask("record")
    elseif current.game_if_any() then
      chat.write_note(say("table.note.record"), json.encode(history.record(current.game())))
      chat.log(say("table.log.record"))
    end
  end

  return commands
end
