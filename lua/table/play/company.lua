-- Keeps track of who is at the table.
local seating = require("table.game.seating")
local tables = require("core.tables")
local turns = require("table.play.turns")
local words = require("table.screen.words")

local company = {}

-- What is sent to a screen while it is loading may be lost, so all of it is sent again this much later.
local RESEND_SECONDS = 3

--- A language belongs to its reader, and goes with them to another chair.
local function carry_languages(app, people)
  local was, before = {}, tables.copy(app.languages)
  for _, person in ipairs(app.people) do
    was[person.account] = person.colour
  end
  for _, person in ipairs(people) do
    local old = was[person.account]
    local has_one = old and (old ~= "Grey" or before.Grey) -- or else the chair's is kept, for a player who returns
    if has_one and old ~= person.colour and person.colour ~= "Grey" then
      app.languages[person.colour], app.unsaved, app.stale_marks = before[old], true, true
    end
  end
end

--- Read who is at the table, and whether its UI has loaded.
---@param app App
function company.read(app)
  local people, signature = app.host.people(), tostring(app.host.widgets_ready())
  for _, person in ipairs(people) do
    signature = signature .. person.colour .. tostring(person.admin) .. person.name .. "\n"
  end
  if signature == app.people_signature then
    return
  end
  for _, person in ipairs(people) do
    person.name = words.plain(person.name)
  end
  local shared = seating.looks_shared(people)
  if not app.shared_by_choice and app.shared ~= shared then
    app.shared = shared
    if app.running then
      turns.refocus(app)
    end
  end
  if not app.shared then
    carry_languages(app, people)
  end
  -- Whoever has just sat down must not find the last player's secret open.
  app.people, app.people_signature, app.peeks, app.stale_panels = people, signature, {}, true
  app.resend = app.now + RESEND_SECONDS
end

return company
