-- Sets the elements of templates/tts/ui.xml.j2, sending only what has changed.
-- The XML is never replaced, because that takes frames and loses clicks.
local say = require("core.say")
local tables = require("core.tables")
local words = require("table.screen.words")
local work = require("core.work")

local widgets = {}

local INK, DARK_INK = "#f4efe6", "#15171d"
local PLAIN = "#39404f"

widgets.ACCENT, widgets.LANGUAGE = "#ffd34d", "#9fe3f0"

---@class Widgets the elements of one viewer, whose ids are `<viewer>_<name>`
---@field app App
---@field viewer string
---@field language string

---@param app App
---@param viewer string
---@return Widgets
function widgets.of(app, viewer)
  return { app = app, viewer = viewer, language = words.language(app, viewer) }
end

local function set(self, name, signature, attributes)
  work.spend(90)
  local id, sent = self.viewer .. "_" .. name, self.app.sent
  if sent[id] ~= signature then
    work.spend(200)
    sent[id] = signature
    attributes.active = signature == "hidden" and "false" or "true"
    self.app.host.set_widget(id, attributes)
  end
end

--- Show or hide a container.
---@param self Widgets
---@param name string
---@param shown any
---@param height integer?
function widgets.show(self, name, shown, height)
  local pixels = height and tostring(height)
  -- The first is for a container that stands alone, the second for one inside a layout.
  set(self, name, shown and (pixels or "shown") or "hidden", { height = pixels, preferredHeight = pixels })
end

--- Without a text it is hidden and emptied, since TTS sends hidden text to every player too.
---@param self Widgets
---@param name string
---@param text Text?
---@param colour Colour?
function widgets.text(self, name, text, colour)
  local spelt = text and words.spell(self.app, text, self.language) or ""
  set(self, name, text and (colour or INK) .. spelt or "hidden", { text = spelt, color = colour or INK })
end

---@param self Widgets
---@param name string
---@param image string?
function widgets.image(self, name, image)
  set(self, name, image and "image " .. image or "hidden", { image = image or "" })
end

local function is_light(colour)
  local red, green, blue = colour:sub(2, 3), colour:sub(4, 5), colour:sub(6, 7)
  return 3 * tonumber(red, 16) + 6 * tonumber(green, 16) + tonumber(blue, 16) > 1300
end

--- Without a label it is hidden.
---@param self Widgets
---@param name string
---@param label Text?
---@param colour Colour?
function widgets.button(self, name, label, colour)
  if not label then
    set(self, name, "hidden", { text = "" })
    return
  end
  work.spend(100)
  local spelt, fill = words.spell(self.app, label, self.language), (colour or PLAIN):sub(1, 7)
  -- Setting a button's text resets its colour, so both always go together.
  set(self, name, fill .. spelt, {
    text = spelt,
    textColor = is_light(fill) and DARK_INK or INK,
    colors = fill .. "|" .. fill .. "c0|" .. fill .. "90|" .. fill,
  })
end

--- The label of the button that changes the language: the name of the next one.
---@param self Widgets
---@return Text?, string language
function widgets.next_language(self)
  local languages = self.app.kit.game.languages
  local following = languages[tables.index_of(languages, self.language) % #languages + 1]
  return #languages > 1 and words.spell(self.app, say("table.language"), following) or nil, following
end

return widgets
