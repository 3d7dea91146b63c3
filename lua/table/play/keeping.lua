-- Loads the app from a saved state, and keeps the text of the next one ready for TTS to ask.
local chat = require("table.screen.chat")
local flow = require("table.play.flow")
local say = require("core.say")
local stage = require("table.scene.stage")
local storage = require("table.game.storage")
local turns = require("table.play.turns")
local words = require("table.screen.words")

local keeping = {}

--- A saved state that cannot be read is kept as it is, until the host starts a new game.
---@param app App
function keeping.load(app)
  if app.saved == "" then
    app.kept, app.menu.open = nil, true
    return
  end
  local saved, trouble, cause = storage.read(app.kit, app.saved)
  if not saved then
    app.trouble, app.menu.open = trouble, true
    chat.log(app, { join = { say("table.trouble." .. trouble), cause and words.plain(cause) }, with = " " }, true)
    return
  end
  app.game, app.seats, app.languages, app.manual = saved.game, saved.seats, saved.languages, saved.manual
  app.free, app.unlocking, app.shared = saved.free, saved.unlocking, saved.shared or app.shared
  app.kept, app.shared_by_choice = nil, saved.shared
  app.running = saved.game ~= nil and not saved.free
  app.menu.open = saved.game == nil and not saved.free
  if app.running then
    stage.survey(app.stage)
    flow.restart(app, saved.game)
    for _, seat in ipairs(saved.game.seats) do
      turns.restore(app, seat, saved.picks[seat])
    end
  end
end

---@param app App
function keeping.save(app)
  local picks = {}
  app.unsaved = false
  for _, seat in ipairs(app.game and app.game.seats or {}) do
    local turn = app.turns[seat]
    picks[seat] = turn and turn.chosen.picks[1] and turns.keys(turn) or nil
  end
  if not app.kept then
    local saved = { game = app.game, seats = app.seats, picks = picks, languages = app.languages }
    saved.free, saved.unlocking, saved.manual = app.free, app.unlocking, app.manual
    saved.shared = app.shared and app.shared_by_choice
    app.saved, app.game, app.book = storage.write(app.kit, saved, app.book)
  end
end

return keeping
