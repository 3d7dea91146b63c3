-- Free play: the pieces are laid out for playing on by hand, and the script then leaves them alone.
local picture = require("table.scene.picture")
local session = require("table.game.session")
local stage = require("table.scene.stage")
local tables = require("core.tables")
local work = require("core.work")

local free = {}

local function is_bag(design)
  return design.kind == "bag" or design.kind == "infinite-bag"
end

--- Nothing keeps a bag's contents in step with the game, and after free play they would give secrets away.
--- So when free play begins or ends, the next drawing puts down new ones.
---@param app App
function free.remove_bags(app)
  local designs = app.kit.layout.designs
  for _, seen in ipairs(app.host.survey()) do
    work.spend(30)
    if designs[seen.design] and is_bag(designs[seen.design]) then
      app.host.remove(seen.id)
    end
  end
end

local function scene_of(kit, game)
  work.spend(30000)
  if not kit.presenter.free_play then
    return kit.presenter.scene(session.view(game, nil)), nil
  end
  local moment = session.moment(game)
  local position = tables.copy(kit.rules.position(moment.state))
  position.memory = moment.memory
  return kit.presenter.free_play(position)
end

local function lay_out(app)
  local kit = app.kit
  local scene, hands = scene_of(kit, app.game)
  local arrangement = picture.arrange(app, scene.pieces)
  for _, seat in ipairs(app.game.seats) do
    local pieces = not hands and app.secrets[seat] and app.secrets[seat].hand or {}
    for index, design in ipairs(hands and hands[seat] or {}) do
      pieces[index] = { design = design }
    end
    picture.add_hand(app, arrangement, seat, pieces, true)
  end
  free.remove_bags(app)
  stage.survey(app.stage)
  stage.draw(app.stage, arrangement, {})
end

--- Begin free play. If the game's own code cannot lay the table out, the pieces stay where they are.
---@param app App
function free.begin(app)
  app.free, app.unlocking, app.unsaved, app.stale_panels = true, true, true, true
  app.story, app.request, app.thought, app.turns = nil, nil, nil, {}
  picture.clear(app)
  if app.game and not pcall(lay_out, app) then
    stage.forget(app.stage)
  end
end

--- Once the pieces have arrived: unlock all but the boards and what the save locks.
---@param app App
function free.unlock(app)
  local layout, fixed = app.kit.layout, {}
  app.unlocking, app.unsaved = false, true
  work.spend(12 * #layout.start)
  for _, object in ipairs(layout.start) do
    fixed[object.design] = object.locked
  end
  stage.forget(app.stage)
  for _, seen in ipairs(app.host.survey()) do
    work.spend(200)
    local locked = fixed[seen.design]
    if locked == nil then
      locked = layout.designs[seen.design] ~= nil and layout.designs[seen.design].kind == "board"
    end
    app.host.release(seen.id, locked)
  end
end

return free
