-- Keeps the marks, lines, labels and lights like the scene and each seat's choice.
local marks = require("table.scene.mark_shapes")
local say = require("core.say")

---@param cells Cells
---@param mod Mod
---@param tts_marks TtsMarks
---@param mode Mode
---@param seating Seating
---@param languages Languages
---@param turns Turns
---@param translator Translator
---@param playback Playback
---@param undo Undo
---@param hints Hints
---@param reconciler Reconciler
---@param upkeep UiUpkeep
return function(
  cells, mod, tts_marks, mode, seating, languages, turns, translator, playback, undo, hints, reconciler, upkeep)
  local losses, set_losses = cells.new(0)
  local shown = marks.new(reconciler.arrangement())

  ---@param new Marks
  local function add_all(new)
    for _, layer in ipairs(playback.layers()) do
      marks.add_scene(new, layer, function(text)
        return translator.in_all_languages(text, "\n")
      end)
    end
    for _, seat in ipairs(undo.request() and {} or mod.definition.seats) do
      local turn = turns.all()[seat.id]
      if turn then
        local language = languages.of(seating.players()[seat.id])
        marks.add_choice(new, seat.id, (turns.lifted()[seat.id] or turn).chosen, mod.tint(seat.id), function(text)
          return translator.translate(text, language)
        end)
        marks.add_hint(new, hints.can_be_marked(seat.id) and hints.steps(turn) or {})
      end
    end
  end

  ---@class DrawMarks: Watcher
  local drawing = cells.watch(function()
    losses() -- so that they are drawn again after each
    local new = marks.new(reconciler.arrangement())
    if mode.is("playing") then
      add_all(new)
    elseif upkeep.is_missing() and not mode.is_free_play() then
      marks.add_command(new, "menu", translator.in_all_languages(say("table.button.menu"), " / "))
    end
    shown = new
    tts_marks.show(new)
  end)

  --- Counts the times that every button had to be made anew.
  drawing.losses = losses

  function drawing.repair()
    set_losses(losses() + (tts_marks.repair() and 1 or 0))
  end

  --- Make every button and glow anew, for someone who may not have got them.
  function drawing.redraw()
    tts_marks.clear()
    set_losses(losses() + 1)
  end

  function drawing.buttons()
    return mode.is("playing") and shown.buttons or {}
  end

  return drawing
end
