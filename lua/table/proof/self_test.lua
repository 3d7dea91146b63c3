-- The host's Self-test: plays unseen games on TTS's own interpreter, and measures what the builder assumed.
local chat = require("table.screen.chat")
local json = require("core.json")
local rng = require("core.rng")
local say = require("core.say")
local script = require("table.proof.script")
local session = require("table.game.session")
local storage = require("table.game.storage")
local words = require("table.screen.words")
local work = require("core.work")

local self_test = {}

local OWN_ACTIONS = 30
local SIZE_SLACK, POSITION_SLACK = 0.04, 0.05
local FINDINGS_SHOWN = 6

--- For a mod without a reference: random actions, and the positions that the rules alone give for them.
local function own_script(kit)
  local start = { seed = 1, players = kit.game.players.min }
  local saved = json.encode({ format = storage.FORMAT, game = kit.game.id, start = start, manual = true })
  local direct, generator, steps = session.new(kit, start), rng.new(1), {}
  while direct.count < OWN_ACTIONS and session.to_move(direct)[1] do
    local seat, legal = session.to_move(direct)[1], json.object({})
    local action = rng.choice(generator, kit.rules.legal(session.state(direct), seat))
    session.play(direct, seat, action, false)
    for _, mover in ipairs(session.to_move(direct)) do
      legal[mover] = #kit.rules.legal(session.state(direct), mover)
    end
    work.spend(10000)
    local position = { at = { "position" }, to = kit.rules.position(session.state(direct)) }
    steps[direct.count] = { seat = seat, action = action, changes = { position, { at = { "legal" }, to = legal } } }
  end
  return json.encode({ name = "random game", saved = saved, steps = steps })
end

local function check_games(app, findings)
  local kit = app.kit
  local stored, clicks = kit.rehearsals[1] ~= nil, 0
  for _, text in ipairs(stored and kit.rehearsals or { own_script(kit) }) do
    local difference, gestures = script.run(kit, json.decode(text))
    if difference then
      table.insert(findings, 1, words.plain(difference))
      return say("table.self-test.stopped")
    end
    clicks = clicks + gestures
  end
  local values = { games = #kit.rehearsals, clicks = clicks }
  return stored and say("table.self-test.stored", values) or say("table.self-test.own", values)
end

local function pair(a, b)
  return string.format("%.2f, %.2f", a, b)
end

--- Where an object should be: where the scene has it, or before any game where it was built.
local function expected_pose(app, seen)
  local actor = app.running and app.stage.by_id[seen.id]
  if actor then
    return not actor.path and actor.pose or nil
  end
  local object = app.host.object(seen.id)
  work.spend(10 * #app.kit.layout.start)
  for _, built in ipairs(not app.game and object and app.kit.layout.start or {}) do
    if built.guid == object.guid and built.locked then
      return built
    end
  end
  return nil
end

local function check_object(app, seen, design, findings)
  local size, pose = app.host.measure(seen.id), seen.locked and expected_pose(app, seen)
  if not size then
    return
  elseif size.loading or size.width == 0 then
    table.insert(findings, say("table.self-test.not-loaded", { piece = seen.design }))
  elseif design.kind == "board" or design.kind == "tile" or design.layout then
    if math.abs(size.width / design.width - 1) > SIZE_SLACK or math.abs(size.depth / design.depth - 1) > SIZE_SLACK then
      local found, expected = pair(size.width, size.depth), pair(design.width, design.depth)
      table.insert(findings, say("table.self-test.size", { piece = seen.design, found = found, expected = expected }))
    end
  end
  if pose and not pose.hand and math.abs(seen.x - pose.x) + math.abs(seen.z - pose.z) > POSITION_SLACK then
    local found, expected = pair(seen.x, seen.z), pair(pose.x, pose.z)
    table.insert(findings, say("table.self-test.position", { piece = seen.design, found = found, expected = expected }))
  end
end

local function check_objects(app, findings)
  local count, reported = 0, {}
  for _, seen in ipairs(app.host.survey()) do
    work.spend(400)
    local design, before = app.kit.layout.designs[seen.design], #findings
    if design and not reported[seen.design] then
      check_object(app, seen, design, findings)
      reported[seen.design] = #findings > before
    end
    count = count + 1
  end
  return say("table.self-test.objects", { count = count })
end

--- An error in a check is a finding, and does not stop the game that is being played.
local function attempt(check, app, findings)
  local ok, result = pcall(check, app, findings)
  if ok then
    return result
  end
  table.insert(findings, 1, words.plain(tostring(result)))
  return say("table.self-test.stopped")
end

--- A job that reports to the player who asked, in the chat and in the notebook. Its result is the report, if it failed.
---@param app App
---@param colour string
---@return Job
function self_test.job(app, colour)
  return work.job(function()
    local findings, title = {}, { languages = app.kit.game.title }
    local objects = attempt(check_objects, app, findings)
    local games = attempt(check_games, app, findings)
    local values = { title = title, count = #findings, version = _VERSION, format = storage.FORMAT }
    local verdict = findings[1] and say("table.self-test.failed", values) or say("table.self-test.passed", values)
    local lines = { verdict, games, objects }
    for index = 1, math.min(#findings, FINDINGS_SHOWN) do
      lines[#lines + 1] = findings[index]
    end
    local report, language = { join = lines, with = "\n" }, app.kit.game.languages[1]
    chat.tell(app, colour, report)
    app.host.write_note(words.spell_in_all(app, say("table.menu.self-test"), " / "), words.spell(app, report, language))
    return findings[1] and words.spell(app, report, language) or nil
  end)
end

return self_test
