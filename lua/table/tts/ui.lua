-- The XML UI, the context menu and the notebook in TTS.
local colours = require("table.game.colours")

local function write_note(title, body)
  local note = { title = title, body = body, color = colours.SPECTATOR }
  for _, tab in ipairs(Notes.getNotebookTabs()) do
    if tab.title == title then
      note.index = tab.index
      Notes.editNotebookTab(note)
      return
    end
  end
  Notes.addNotebookTab(note)
end

---@param optional OptionalCalls
---@param observations Observations
---@param run_command fun(name: string, colour: string)
return function(optional, observations, run_command)
  ---@class RealUi: TtsUi
  local ui = {}
  local stamp, is_asking, commands = nil, false, {}

  local function read_stamp()
    is_asking = false
    stamp = UI.getAttribute("Table_build", "text")
    observations.note_stamp(stamp)
  end

  function ui.stamp()
    if not is_asking then
      is_asking = true
      optional.later("getAttribute", read_stamp)
    end
    return stamp
  end

  function ui.build(elements)
    optional.later("setXmlTable", function()
      observations.note_build()
      UI.setXmlTable(elements)
    end)
  end

  function ui.set(id, attributes)
    optional.later("setAttributes", function()
      UI.setAttributes(id, attributes)
    end)
  end

  function ui.add_command(name, label)
    commands["!" .. name] = name
    optional.later("addContextMenuItem", function()
      addContextMenuItem(label, function(colour)
        run_command(name, colour)
      end)
    end)
  end

  ---@return string? name of the command that a line of chat is
  function ui.command_in(message)
    return commands[message]
  end

  function ui.write_note(title, body)
    optional.later("addNotebookTab", function()
      write_note(title, body)
    end)
  end

  return ui
end
