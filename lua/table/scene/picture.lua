-- Draws the table: the presenter's scene with its overlays and hands, and the marks over it.
local markings = require("table.scene.markings")
local places = require("table.scene.places")
local seating = require("table.game.seating")
local stage = require("table.scene.stage")
local tables = require("core.tables")
local words = require("table.screen.words")
local work = require("core.work")

local picture = {}

local function overlays_of(app)
  local overlays = { app.story and app.story.beat or nil }
  for _, seat in ipairs(app.game.seats) do
    overlays[#overlays + 1] = app.turns[seat] and app.turns[seat].preview or nil
  end
  return overlays
end

--- A piece that an overlay moves goes on top, unless others lie on its slots.
local function with_overlay(pieces, overlay)
  work.spend(30 * #pieces)
  local replacing, carriers, result, count = {}, {}, {}, 0
  for _, piece in ipairs(overlay) do
    replacing[piece.id or piece] = piece
  end
  for _, piece in ipairs(pieces) do
    work.spend(25)
    local slash = piece.place:find("/", 1, true)
    carriers[slash and piece.place:sub(1, slash - 1) or ""] = true
  end
  for _, piece in ipairs(pieces) do
    local other = piece.id and replacing[piece.id]
    if not other or carriers[piece.id] or other.place == piece.place then
      count = count + 1
      result[count], replacing[piece.id or piece] = other or piece, nil
    end
  end
  for _, piece in ipairs(overlay) do
    if replacing[piece.id or piece] then
      count = count + 1
      result[count] = piece
    end
  end
  return result
end

--- Add pieces to the hand zone of a seat's player. A computer's are left out, or anyone could sit down at them.
---@param app App
---@param arrangement Arrangement
---@param seat string
---@param pieces Piece[]
---@param always boolean? use the seat's own hand zone if its player has none
function picture.add_hand(app, arrangement, seat, pieces, always)
  local colour = app.seats[seat]
  if colour == "Black" or seating.is_bot(colour) then
    colour = always and seating.definition(app.kit, seat).colour
  end
  if colour then
    for _, piece in ipairs(pieces) do
      places.add(arrangement, { piece = piece, design = piece.design, hand = colour, locked = false })
    end
  end
end

---@param app App
---@param pieces Piece[]
---@return Arrangement
function picture.arrange(app, pieces)
  return places.arrange(app.kit.layout, tables.indexes(app.kit.presenter.scenery or {}), pieces)
end

local function draw_pieces(app, overlays)
  local pieces, overlaid = app.scene.pieces or {}, false
  for _, overlay in ipairs(overlays) do
    if overlay.pieces and overlay.pieces[1] then
      pieces, overlaid = with_overlay(pieces, overlay.pieces), true
    end
  end
  if app.stale_pieces or overlaid or app.overlaid then
    app.stale_pieces, app.overlaid = false, overlaid
    local arrangement = picture.arrange(app, pieces)
    for _, seat in ipairs(app.game.seats) do
      picture.add_hand(app, arrangement, seat, app.secrets[seat] and app.secrets[seat].hand or {})
    end
    local beat = app.story and app.story.beat
    stage.draw(app.stage, arrangement, beat and beat.supplies or app.kit.presenter.supplies or {})
  end
end

--- Make a spectator's view the one that the table shows.
---@param app App
---@param view table
function picture.show(app, view)
  local presenter = app.kit.presenter
  work.spend(15000)
  app.scene = presenter.scene(view)
  work.spend(5000)
  app.status = presenter.status and presenter.status(view) or {}
  app.stale_pieces, app.stale_marks, app.stale_panels = true, true, true
end

---@param app App
function picture.draw(app)
  local overlays = overlays_of(app)
  draw_pieces(app, overlays)
  local marks = markings.new(app.stage.arrangement)
  local function in_all_languages(text)
    return words.spell_in_all(app, text, "\n")
  end
  markings.add_scene(marks, app.scene, in_all_languages)
  for _, overlay in ipairs(overlays) do
    markings.add_scene(marks, overlay, in_all_languages)
  end
  for _, seat in ipairs(app.request and {} or app.game.seats) do
    local turn, language = app.turns[seat], words.language(app, app.seats[seat])
    if turn then
      markings.add_choice(marks, seat, turn.lifted or turn.chosen, seating.tint(app.kit, seat), function(text)
        return words.spell(app, text, language)
      end)
    end
  end
  app.marks = marks
  app.host.set_markings(marks)
end

--- Take away every mark, line and label.
---@param app App
function picture.clear(app)
  app.marks = markings.new(app.stage.arrangement)
  app.host.set_markings(app.marks)
end

return picture
