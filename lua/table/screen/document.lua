-- What the screens should show, and getting it there: a change at a time, or as a whole new UI.
local colours = require("table.game.colours")
local tables = require("core.tables")
local work = require("core.work")

-- A colour's panels are inside this. It gets a new id when that colour changes hands, and the old is hidden for good.
-- So a screen that still takes someone for that colour shows nothing of the next player's.
local GATE = "_column"
local OLD_GATES_KEPT = 6
local STAMP = "Table_build"
-- Setting a button's text is reported to reset these.
local LABEL_STYLE = { "fontSize", "fontStyle", "resizeTextForBestFit", "resizeTextMinSize", "resizeTextMaxSize" }

---@class UiElement as `setXmlTable` takes it
---@field tag string
---@field attributes table<string, string?>
---@field children UiElement[]?

---@param mod Mod
---@param tts_ui TtsUi
---@param people People
return function(mod, tts_ui, people)
  ---@class Document
  local document = {}
  local wanted, signatures, order = {}, {}, {} -- of each element that has ever been shown
  local generation, is_up = {}, false
  local button_styles = nil ---@type table<string, table>?

  local function gate_id(id, number)
    return number > 0 and id .. "_" .. tostring(number) or id
  end

  local function on_screen(id)
    return generation[id] and gate_id(id, generation[id]) or id
  end

  local function find_buttons(templates, found)
    work.spend(25 * #templates)
    for _, template in ipairs(templates) do
      if template[1] == "Button" then
        found[template[3]] = mod.ui.styles[template[2]]
      elseif template[4] then
        find_buttons(template[4], found)
      end
    end
    return found
  end

  local function send(id)
    work.spend(300)
    tts_ui.set(on_screen(id), wanted[id])
  end

  --- Nothing is sent if the signature is as it was. Every element begins as "hidden".
  ---@param attributes table<string, string> a new table, with all that the script ever sets on that element
  function document.set(id, signature, attributes)
    if (signatures[id] or "hidden") == signature then
      return
    end
    button_styles = button_styles or find_buttons(mod.ui.elements, {})
    for _, name in ipairs(button_styles[id] and LABEL_STYLE or {}) do
      attributes[name] = button_styles[id][name]
    end
    order[#order + 1] = not signatures[id] and id or nil
    wanted[id], signatures[id] = attributes, signature
    if is_up then
      send(id)
    end
  end

  ---@return table<string, string>? attributes if the element itself is showing
  function document.shown(id)
    return wanted[id] and wanted[id].active == "true" and wanted[id] or nil
  end

  --- Send everything that has ever been shown, and from now on each change.
  function document.resend()
    is_up = true
    for _, id in ipairs(order) do
      send(id)
    end
  end

  --- Send no more until `resend`: there is no UI to send to.
  function document.hold()
    is_up = false
  end

  local function each_old_gate(id, visit)
    for number = math.max(generation[id] - OLD_GATES_KEPT, 0), generation[id] - 1 do
      work.spend(200)
      visit(gate_id(id, number))
    end
  end

  --- Hide a colour's panel on every screen. It comes back with the next build.
  function document.retire(viewer)
    generation[viewer .. GATE] = (generation[viewer .. GATE] or 0) + 1
    each_old_gate(viewer .. GATE, function(id)
      tts_ui.set(id, { active = "false" })
    end)
  end

  --- In hotseat, a colour that has no seat plays as the game master does.
  local function audience(saved)
    local spectators = saved:sub(1, #colours.SPECTATOR) == colours.SPECTATOR
    if not (people.is_hotseat() and (spectators or saved == colours.GAME_MASTER)) then
      return saved
    end
    local names = { spectators and colours.SPECTATOR or saved }
    for _, colour in ipairs(spectators and {} or tables.sorted_keys(colours.TINTS)) do
      names[#names + 1] = not tables.index_of(mod.seat_colours, colour) and colour or nil
    end
    return table.concat(names, "|")
  end

  ---@param templates UiTemplate[]
  ---@return UiElement[]
  local function expand(templates, values)
    local elements = {}
    for index, template in ipairs(templates) do
      local id, attributes = template[3], tables.copy(mod.ui.styles[template[2]]) ---@type string|false, table
      work.spend(values[id] and 250 or 150)
      for name, value in pairs(values[id] or {}) do
        attributes[name] = value
      end
      attributes.id = id and on_screen(id) or nil
      attributes.visibility = attributes.visibility and audience(attributes.visibility)
      elements[index] = { tag = template[1], attributes = attributes }
      elements[index].children = template[4] and expand(template[4], values)
    end
    return elements
  end

  --- Replace the UI on every screen.
  ---@param stamp string what `tts_ui.stamp` will give once it is up
  ---@param filled boolean with all that it should show, so that nothing flickers
  ---@param seed string what has been typed into the host's menu
  function document.build(stamp, filled, seed)
    work.spend(10 * #order)
    local values = filled and tables.copy(wanted) or {}
    values[STAMP], values.Admin_seed = { text = stamp }, { text = seed }
    local elements = expand(mod.ui.elements, values)
    -- A change may reach a guest only if the host has the element, and a guest may have an older build.
    for _, id in ipairs(tables.sorted_keys(generation)) do
      each_old_gate(id, function(old)
        elements[#elements + 1] = { tag = "Panel", attributes = { id = old, active = "false" } }
      end)
    end
    tts_ui.build(elements)
  end

  return document
end
