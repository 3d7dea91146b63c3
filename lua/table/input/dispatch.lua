-- Hands each input to what deals with it, if its player may do that.
local colours = require("table.game.colours")

local MEANT_TO_REPEAT = { seat = true, option = true, earlier = true, later = true }

---@param mode Mode
---@param people People
---@param form SetupForm
---@param menu HostMenu
---@param queue InputQueue
---@param double_clicks DoubleClicks
---@param clicks Clicks
---@param drags Drags
---@param rescue RescueCommands
---@param reader_commands Commands
---@param panel_commands Commands
---@param host_commands Commands[]
---@return Worker
return function(
  mode, people, form, menu, queue, double_clicks, clicks, drags, rescue, reader_commands, panel_commands, host_commands)
  ---@param input Queued
  local function run_host_command(name, input, confirmed)
    for _, commands in ipairs(host_commands) do
      if commands[name] then
        commands[name](input, confirmed)
      end
    end
  end

  ---@param input Queued
  local function click_host_menu(input)
    local name, question, by = input.name, menu.question(), input.back and -1 or 1
    if name == "open" or name == "close" then
      menu.show(name == "open")
    elseif name == "seat" then
      form.cycle_seat(input.number, by)
    elseif name == "option" then
      form.cycle_option(input.number, by)
    elseif name == "yes" or name == "no" then
      menu.ask(nil)
      if question and name == "yes" then
        run_host_command(question, input, true)
      end
    elseif menu.is_open() and not question then
      run_host_command(name, input, false)
    end
  end

  ---@param input Queued
  local function click_widget(input)
    if people.is_hotseat() and not people.share_screen() and people.at(input.viewer) then
      input.colour = input.viewer -- hotseat may credit a click to whoever has TTS's turn
    end
    local in_menu, is_seated = input.viewer == colours.ADMIN, input.colour ~= colours.SPECTATOR
    local acts_for_all = is_seated and people.share_screen()
    local is_allowed = (in_menu and input.admin) or (not in_menu and (input.viewer == input.colour or acts_for_all))
    local is_meant_to_repeat = MEANT_TO_REPEAT[input.name]
    if not (is_allowed and (is_meant_to_repeat or double_clicks.counts(input))) then
      return
    elseif input.stale then
      rescue.refuse_stale(input)
    elseif reader_commands[input.name] then
      reader_commands[input.name](input)
    elseif input.name == "again" and (input.admin or acts_for_all) then
      run_host_command("again", input, false)
    elseif in_menu then
      click_host_menu(input)
    elseif mode.is("playing") and is_seated and panel_commands[input.name] then
      panel_commands[input.name](input)
    end
  end

  ---@param input Queued
  local function handle(input)
    if input.kind == "widget" then
      click_widget(input)
    elseif input.kind == "command" then
      rescue.run(input)
    elseif input.kind == "seed" and input.admin then
      form.type_seed(input.text)
    elseif input.kind == "seed" or not mode.is("playing") then
      return
    elseif input.kind == "lift" then
      drags.lift(input)
    elseif input.kind == "drop" then
      drags.drop(input)
    else
      clicks.on_key(input, input.key)
    end
  end

  return {
    is_busy = queue.is_busy,
    next_task = function()
      local input = queue.take()
      return input and function()
        handle(input)
        if input.in_dialog then
          rescue.follow_up(input)
        end
      end
    end,
  }
end
