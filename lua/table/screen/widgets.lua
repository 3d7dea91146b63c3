-- Sets the elements of templates/tts/ui.xml.j2.
local text_size = require("table.screen.text_size")
local work = require("core.work")

local INK, DARK_INK, PLAIN = "#f4efe6", "#15171d", "#39404f"
-- Of a paragraph in templates/tts/ui.xml.j2: ems in a line, and heights.
local EMS, LINE, MARGIN = 496 / 18, 21, 8

local function is_light(colour)
  local red, green, blue = colour:sub(2, 3), colour:sub(4, 5), colour:sub(6, 7)
  return 3 * tonumber(red, 16) + 6 * tonumber(green, 16) + tonumber(blue, 16) > 1300
end

---@param document Document
---@param languages Languages
---@param translator Translator
return function(document, languages, translator)
  ---@class Widgets
  local widgets = {}

  --- The elements of one viewer, whose ids are `<viewer>_<name>`.
  ---@param viewer string
  function widgets.of(viewer)
    ---@class Ui
    local ui = { viewer = viewer, language = languages.of(viewer), next_language = languages.after(viewer) }

    local function set(name, signature, attributes)
      work.spend(110)
      attributes.active = signature == "hidden" and "false" or "true"
      document.set(viewer .. "_" .. name, signature, attributes)
    end

    --- Show or hide a container.
    ---@param height integer?
    function ui.show(name, shown, height)
      local pixels = height and tostring(height)
      -- The first is for a container that stands alone, the second for one inside a layout.
      set(name, shown and (pixels or "shown") or "hidden", { height = pixels, preferredHeight = pixels })
    end

    --- Without a text it is hidden and emptied, since TTS sends hidden text to every player too.
    ---@param text Text?
    ---@param colour Colour?
    function ui.text(name, text, colour)
      local words = text and translator.translate(text, ui.language) or ""
      set(name, text and (colour or INK) .. words or "hidden", { text = words, color = colour or INK })
    end

    --- A text that is as high as it needs to be.
    ---@param text Text?
    ---@param least integer lines
    ---@return integer height
    function ui.paragraph(name, text, least)
      local words = text and translator.translate(text, ui.language) or ""
      local height = text and math.max(text_size.lines(words, EMS), least) * LINE + MARGIN or 0
      set(name, text and "text " .. words or "hidden", { text = words, preferredHeight = tostring(height) })
      return height
    end

    function ui.image(name, image)
      set(name, image and "image " .. image or "hidden", { image = image or "" })
    end

    ---@param label Text|false|nil without one it is hidden
    ---@param colour Colour?
    ---@param token string? comes back with each click, to tell which label its player saw
    function ui.button(name, label, colour, token)
      if not label then
        set(name, "hidden", { text = "" })
        return
      end
      work.spend(100)
      local words, fill = translator.translate(label, ui.language), (colour or PLAIN):sub(1, 7)
      set(name, fill .. (token or "") .. " " .. words, {
        text = words,
        onClick = token and "onTableClick(" .. token .. ")",
        textColor = is_light(fill) and DARK_INK or INK,
        colors = fill .. "|" .. fill .. "c0|" .. fill .. "90|" .. fill,
      })
    end

    --- A text in the language that the language button changes to, or nil if there is no other.
    ---@param text Text
    function ui.in_next_language(text)
      return ui.next_language ~= ui.language and translator.translate(text, ui.next_language) or nil
    end

    return ui
  end

  return widgets
end
