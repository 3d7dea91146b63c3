-- TTS reports no click on a locked object. So unseen buttons lie on whatever should answer one.
local places = require("table.scene.places")
local selection = require("table.game.selection")
local tables = require("core.tables")
local work = require("core.work")

-- Under any mark. The smaller a target is, the nearer it lies to this height.
local CLEARANCE = 0.03
-- The parts of a box's width and depth. That of a hex reaches into no neighbour, and three of them cover it exactly.
local SHAPES = { box = { 1, 1 }, circle = { 0.88, 0.88 }, hex = { 1, 0.5 } }

---@param arrangement Arrangement
---@return Box?, number height
local function find(arrangement, target)
  local pose = target.piece and arrangement.by_id[target.piece] ---@type Pose?
  local box = target.place and places.find(arrangement, target.place)
  if box then
    pose = places.highest(arrangement, box.x, box.z)
    while pose and not pose.locked do
      pose = pose.support
    end
  end
  box = box or (pose and pose.locked and (pose.showing or pose) or nil)
  return box, pose and pose.top or arrangement.layout.surface
end

local function turned(button, degrees)
  work.spend(200)
  local copy = tables.copy(button)
  copy.name, copy.turn = button.name .. " " .. tostring(degrees), button.turn + degrees
  return copy
end

---@param cells Cells
---@param tts_marks TtsMarks
---@param mode Mode
---@param turns Turns
---@param translator Translator
---@param playback Playback
---@param reconciler Reconciler
---@param draw_marks DrawMarks
return function(cells, tts_marks, mode, turns, translator, playback, reconciler, draw_marks)
  local shown, offered, is_known = {}, {}, {} ---@type Button[], Target[], table<string, boolean>
  local drawn_from = {}

  --- Every place that has been offered. They are the targets of a scene that names none.
  local function places_offered()
    for _, turn in pairs(turns.all()) do
      for _, step in ipairs(turn.chosen.offered) do
        work.spend(30)
        if step.place and not is_known[step.place] then
          is_known[step.place], offered[#offered + 1] = true, { place = step.place, shape = step.shape }
        end
      end
    end
    return offered
  end

  ---@param target Target
  ---@return Button?
  local function button_for(arrangement, target)
    work.spend(300)
    local box, height = find(arrangement, target)
    if not box then
      return nil
    end
    local key, shape = selection.key(target), SHAPES[target.shape or (box.round and "circle" or "box")]
    return {
      name = "target " .. key, key = key, colour = "#ffffff00", x = box.x, z = box.z, turn = box.turn,
      y = height + CLEARANCE * 10 / (10 + math.sqrt(box.width * box.depth)),
      width = box.width * shape[1], depth = box.depth * shape[2],
      text = target.label and translator.in_all_languages(target.label, "\n") or "",
    }
  end

  ---@class DrawTargets: Watcher
  local drawing = cells.watch(function()
    local arrangement, losses = reconciler.arrangement(), draw_marks.losses()
    local known = places_offered()
    local targets = mode.is("playing") and (playback.layers()[1].targets or known) or nil
    local is_same = arrangement == drawn_from[1] and targets == drawn_from[2] and #known == drawn_from[3]
    if losses == drawn_from[4] and (is_same or (targets and playback.story())) then
      return
    end
    drawn_from, shown = { arrangement, targets or false, #known, losses }, {}
    local count = 0
    for _, target in ipairs(targets or {}) do
      local button = button_for(arrangement, target)
      if button then
        count = count + 1
        shown[count] = button
      end
      for turn = 60, button and target.shape == "hex" and is_known[target.place] and 120 or 0, 60 do
        count = count + 1
        shown[count] = turned(button, turn)
      end
    end
    tts_marks.show_targets(shown)
  end)

  function drawing.buttons()
    return shown
  end

  return drawing
end
