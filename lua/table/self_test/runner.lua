-- The host's Self-test: plays unseen games on TTS's own interpreter, and measures what the builder assumed.
local history = require("table.game.history")
local json = require("core.json")
local rng = require("core.rng")
local save_format = require("table.game.save_format")
local say = require("core.say")
local stored_game = require("table.self_test.stored_game")
local texts = require("table.game.texts")
local work = require("core.work")

local RANDOM_ACTIONS = 30
local SIZE_SLACK, POSITION_SLACK = 0.04, 0.05
local FINDINGS_SHOWN = 6

--- For a mod without a reference: random actions, and the positions that the rules alone give for them.
---@param mod Mod
local function random_game(mod)
  local rules, start = mod.rules, { seed = 1, players = mod.definition.players.min }
  local saved = json.encode({ format = save_format.VERSION, game = mod.definition.id, start = start, manual = true })
  local game, generator, steps = history.new(mod, start), rng.new(1), {}
  while game.count < RANDOM_ACTIONS and game.to_move[1] do
    local seat, legal = game.to_move[1], json.object({})
    game = history.after(game, seat, rng.choice(generator, rules.legal(game.state, seat)), false)
    for _, mover in ipairs(game.to_move) do
      legal[mover] = #rules.legal(game.state, mover)
    end
    work.spend(10000)
    local changes = { { at = { "position" }, to = rules.position(game.state) }, { at = { "legal" }, to = legal } }
    steps[game.count] = { seat = seat, action = game.action, changes = changes }
  end
  return json.encode({ name = "random game", saved = saved, steps = steps })
end

local function pair(a, b)
  return string.format("%.2f, %.2f", a, b)
end

---@param mod Mod
---@param tts Tts
---@param mode Mode
---@param current CurrentGame
---@param translator Translator
---@param chat Chat
---@param reconciler Reconciler
return function(mod, tts, mode, current, translator, chat, reconciler, new_app)
  ---@class SelfTest: Worker
  local self_test = {}
  local tts_objects, drift = tts.objects, nil
  local job = nil ---@type Job?

  local function check_games(findings)
    local games, clicks = mod.stored_games or { random_game(mod) }, 0
    for _, text in ipairs(games) do
      local difference, gestures = stored_game.play(new_app, mod, json.decode(text), { "position", "legal" })
      if difference then
        table.insert(findings, 1, texts.escape(difference))
        return say("table.self-test.stopped")
      end
      clicks = clicks + gestures
    end
    findings[#findings + 1] = clicks == 0 and say("table.self-test.no-games") or nil
    local values = { games = #games, clicks = clicks }
    return mod.stored_games and say("table.self-test.stored", values) or say("table.self-test.own", values)
  end

  --- Where an object should be: where the scene has it, or before any game where it was built.
  ---@return table?
  local function expected_pose(id)
    if current.game_if_any() then
      return mode.is("playing") and reconciler.resting_pose(id) or nil
    end
    work.spend(10 * #mod.layout.start)
    local guid = tts_objects.guid(id)
    for _, built in ipairs(mod.layout.start) do
      if built.guid == guid and built.locked then
        return built
      end
    end
    return nil
  end

  ---@param seen Observed
  local function check_object(seen, design, size, findings)
    local function report(key, found, expected)
      local values = { piece = seen.design, found = found, expected = expected }
      table.insert(findings, say("table.self-test." .. key, values))
    end
    if size.loading or size.width == 0 then
      report("not-loaded")
    elseif design.kind == "board" or design.kind == "tile" or design.layout then
      if math.max(math.abs(size.width / design.width - 1), math.abs(size.depth / design.depth - 1)) > SIZE_SLACK then
        report("size", pair(size.width, size.depth), pair(design.width, design.depth))
      end
    end
    local pose = not (seen.held or seen.hand) and expected_pose(seen.id)
    local off = pose and not pose.hand and math.sqrt((seen.x - pose.x) ^ 2 + (seen.z - pose.z) ^ 2)
    if off and not seen.locked then
      drift = math.min(math.max(drift or 0, off / math.min(design.width, design.depth)), 1)
    elseif pose and off and off > POSITION_SLACK then
      report("position", pair(seen.x, seen.z), pair(pose.x, pose.z))
    end
  end

  local function check_objects(findings)
    local count, reported = 0, {}
    for _, seen in ipairs(tts_objects.list()) do
      work.spend(400)
      local design, size, before = mod.layout.designs[seen.design], tts_objects.measure(seen.id), #findings
      if design and size and not reported[seen.design] then
        check_object(seen, design, size, findings)
        reported[seen.design] = #findings > before
      end
      count = count + (design and size and 1 or 0)
    end
    findings[#findings + 1] = count == 0 and mod.layout.start[1] and say("table.self-test.no-objects") or nil
    return say("table.self-test.objects", { count = count })
  end

  --- A line for each doubt, and the Options of a headless table that is like this one.
  ---@param host string their colour
  local function list_doubts(host)
    local doubts, lines, settings = tts.observe_doubts(host), { say("table.self-test.doubts") }, {}
    doubts[#doubts + 1] = { switch = "landing_drift", value = drift and string.format("%.2f", drift), needs = "game" }
    for index, doubt in ipairs(doubts) do
      local finding = doubt.value or say("table.self-test.needs." .. doubt.needs)
      lines[index + 1] = { join = { doubt.switch, finding }, with = ": " }
      settings[#settings + 1] = doubt.value and doubt.switch .. "=" .. doubt.value
    end
    lines[#lines + 1] = { join = { "Options(", table.concat(settings, ", "), ")" }, with = "" }
    return { join = lines, with = "\n" }
  end

  --- An error in a check is a finding, and does not stop the game that is being played.
  local function attempt(check, findings)
    local ok, result = pcall(check, findings)
    if not ok then
      table.insert(findings, 1, texts.escape(tostring(result)))
    end
    return ok and result or say("table.self-test.stopped")
  end

  --- Report to a colour, in the chat and in the notebook.
  ---@return string? report if it failed
  function self_test.run(colour)
    local findings, title = {}, { languages = mod.definition.title }
    drift = nil
    local objects = attempt(check_objects, findings)
    local doubts = attempt(function()
      return list_doubts(colour)
    end, findings)
    local games = attempt(check_games, findings)
    local values = { title = title, count = #findings, version = _VERSION, format = save_format.VERSION }
    local verdict = findings[1] and say("table.self-test.failed", values) or say("table.self-test.passed", values)
    local lines = { verdict, games, objects }
    for index = 1, math.min(#findings, FINDINGS_SHOWN) do
      lines[#lines + 1] = findings[index]
    end
    local report = { join = lines, with = "\n" }
    local language = mod.definition.languages[1]
    local text = translator.translate(report, language)
    chat.tell(colour, doubts, true)
    chat.tell(colour, report)
    chat.write_note(say("table.menu.self-test"), text .. "\n" .. translator.translate(doubts, language))
    return findings[1] and text or nil
  end

  ---@param input Queued
  function self_test.command(input)
    if not input.host then
      chat.tell(input.colour, say("table.self-test.host-only"))
    elseif not job then
      job = work.job(function()
        return self_test.run(input.colour)
      end)
      chat.tell(input.colour, say("table.self-test.running"))
    end
  end

  function self_test.use_spare_time()
    local running = job
    if running and work.resume(running) then
      job = nil
      assert(not running.error, running.error)
    end
  end

  function self_test.is_busy()
    return job ~= nil
  end

  return self_test
end
