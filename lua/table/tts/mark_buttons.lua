-- Marks, labels, lines and glows in TTS. They hang on the spare bag, so players' own drawings are left alone.
local tables = require("core.tables")
local work = require("core.work")

local CLICK = "tableMark"

local colours = {}

local function rgba(hex)
  if not colours[hex] then
    local parts = {}
    for index = 1, 4 do
      parts[index] = #hex > index * 2 and tonumber(hex:sub(index * 2, index * 2 + 1), 16) / 255 or 1
    end
    colours[hex] = { r = parts[1], g = parts[2], b = parts[3], a = parts[4] }
  end
  return colours[hex]
end

local function button_parameters(bag, button, units)
  local x, y, z = bag.to_local(button.x, button.y, button.z)
  local solid = button.colour:sub(1, 7)
  local parameters = { position = { -x, y, z }, rotation = { 0, button.turn % 360, 0 } }
  if button.key or button.command then
    parameters.label, parameters.tooltip = button.command and button.text or "", button.text
    parameters.font_size, parameters.font_color = math.floor(button.depth * units * 0.4), rgba("#15171d")
    parameters.width = math.floor(button.width * units + 0.5)
    parameters.height = math.floor(button.depth * units + 0.5)
    local is_target = button.key and not button.seat
    parameters.color = rgba(button.colour)
    parameters.hover_color = is_target and parameters.color or rgba(solid .. "60")
    parameters.press_color = is_target and parameters.color or rgba(solid)
  else
    parameters.label, parameters.tooltip, parameters.width, parameters.height = button.text, "", 0, 0
    parameters.font_size = math.min(1000, math.floor(button.depth * units + 0.5))
    parameters.color, parameters.font_color = rgba("#ffffff"), rgba(button.colour)
  end
  return parameters
end

local function same_look(a, b)
  return a.x == b.x and a.y == b.y and a.z == b.z and a.turn == b.turn and a.width == b.width and a.depth == b.depth
    and a.colour == b.colour and a.text == b.text
end

---@param layout Layout
---@param objects RealObjects
---@param bag SpareBag
---@param optional OptionalCalls
---@param receive fun(input: Input)
---@param run_command fun(name: string, colour: string)
return function(layout, objects, bag, optional, receive, run_command)
  ---@class RealMarks: TtsMarks
  local marks = {}
  -- A button keeps its slot while it means the same, and a slot that has just been freed is used last,
  -- so that a click on its way from another computer never lands on a different mark.
  local slots, slot_of, free_slots, glows = {}, {}, {}, {}
  local hidden = {} -- what each free slot last showed, for a click that was on its way
  local names_of = { marks = {}, targets = {} } ---@type table<string, string[]>
  local unlit = {} -- a glow may not outlast the loading of its object

  local function new_slot(anchor, parameters)
    local slot = #slots + 1
    _G[CLICK .. slot] = function(_, colour, is_right_click)
      local button = slots[slot] or hidden[slot]
      if button and button.key and (button.seat or not is_right_click) then -- that button also turns the camera
        receive({ kind = "mark", seat = button.seat, key = button.key, colour = colour })
      elseif slots[slot] and button.command then
        run_command(button.command, colour)
      end
    end
    parameters.click_function, parameters.function_owner = CLICK .. slot, Global
    anchor.createButton(parameters)
    return slot
  end

  local function show(button)
    work.spend(450)
    local anchor, parameters = bag.anchor(), button_parameters(bag, button, layout.button_units)
    if anchor then
      local slot = slot_of[button.name] or (free_slots[1] and table.remove(free_slots, 1))
      if slot then
        parameters.index = slot - 1
        anchor.editButton(parameters)
      end
      slot = slot or new_slot(anchor, parameters)
      slots[slot], slot_of[button.name] = button, slot
    end
  end

  local function set_buttons(group, buttons)
    local wanted, freed, old_names = {}, {}, names_of[group]
    names_of[group] = {}
    work.spend(15 * #buttons)
    for index, button in ipairs(buttons) do
      wanted[button.name], names_of[group][index] = true, button.name
    end
    for _, name in ipairs(old_names) do
      local slot = not wanted[name] and slot_of[name]
      work.spend(slot and 120 or 15)
      if slot then
        hidden[slot], slots[slot], slot_of[name], freed[#freed + 1] = slots[slot], false, nil, slot
        if bag.anchor() then
          bag.anchor().editButton({ index = slot - 1, label = "", tooltip = "", width = 0, height = 0 })
        end
      end
    end
    for _, button in ipairs(buttons) do
      work.spend(60)
      if not (slot_of[button.name] and same_look(slots[slot_of[button.name]], button)) then
        show(button)
      end
    end
    for _, slot in ipairs(freed) do
      table.insert(free_slots, slot)
    end
  end

  local function set_lines(strokes)
    local lines = {}
    for index, stroke in ipairs(strokes) do
      work.spend(60 + 50 * #stroke.points)
      local points = {}
      for number, point in ipairs(stroke.points) do
        points[number] = { bag.to_local(point[1], point[2], point[3]) }
      end
      lines[index] = { points = points, color = rgba(stroke.colour), thickness = stroke.thickness }
    end
    optional.later("setVectorLines", function()
      if bag.anchor() then
        bag.anchor().setVectorLines(lines)
      end
    end)
  end

  local function light(id)
    work.spend(200)
    unlit[id] = glows[id] and objects.is_loading(id) or nil
    optional.later(glows[id] and "highlightOn" or "highlightOff", function()
      local object = objects.handle(id)
      if object and glows[id] then
        object.highlightOn(rgba(glows[id]))
      elseif object then
        object.highlightOff()
      end
    end)
  end

  local function set_glows(wanted)
    local old = glows
    glows = {}
    for _, glow in ipairs(wanted) do
      glows[glow.object] = glow.colour
    end
    for id in pairs(old) do
      work.spend(60)
      if not glows[id] then
        light(id)
      end
    end
    for id, colour in pairs(glows) do
      work.spend(80)
      if old[id] ~= colour then
        light(id)
      end
    end
  end

  function marks.show(wanted)
    set_buttons("marks", wanted.buttons)
    set_lines(wanted.strokes)
    set_glows(wanted.glows)
  end

  function marks.show_targets(buttons)
    set_buttons("targets", buttons)
  end

  -- The buttons keep their slots, for the sake of clicks on their way.
  function marks.clear()
    for slot, button in ipairs(slots) do
      slots[slot] = button and tables.with(button, "colour", "")
    end
    for id in pairs(glows) do
      glows[id] = ""
    end
  end

  function marks.repair()
    for id in pairs(tables.copy(unlit)) do
      work.spend(80)
      if not objects.is_loading(id) then
        light(id)
      end
    end
    local replaced = bag.repair()
    if replaced then
      bag.anchor().clearButtons()
      slots, slot_of, free_slots = {}, {}, {}
    end
    return replaced
  end

  --- TTS's index of a mark's button.
  function marks.button_index(name)
    return slot_of[name] and slot_of[name] - 1
  end

  return marks
end
