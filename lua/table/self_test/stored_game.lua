-- Plays a stored game by gestures, and checks it after every step.
local expected = require("table.self_test.expected_values")
local gesture_solver = require("table.self_test.gesture_solver")
local json = require("core.json")
local new_gesture_player = require("table.self_test.gesture_player")
local rng = require("core.rng")
local work = require("core.work")

local stored_game = {}

---@class StoredGame
---@field name string
---@field saved string a saved state to begin from
---@field steps StoredStep[]

---@class StoredStep
---@field gestures Gesture[]? without them, the solver finds those that make `action`
---@field seat string
---@field action string?
---@field changes Change[] to what is expected of each aspect

local MOST_GESTURES = 30

---@type table<string, fun(player: GesturePlayer): any>
local ASPECTS = {}

function ASPECTS.position(player)
  local game = player.app.game()
  work.spend(10000)
  return game and json.decode(json.encode(game.mod.rules.position(game.state)))
end

--- By seat, how many different actions the marks and buttons spell.
function ASPECTS.legal(player)
  local counts = {}
  for seat, turn in pairs(player.app.turns()) do
    local seen, count = {}, 0
    for _, offer in ipairs(turn.unpicked.offers) do
      work.spend(20)
      if offer.action and not seen[offer.action] then
        seen[offer.action], count = true, count + 1
      end
    end
    counts[seat] = count
  end
  return player.app.game() and counts
end

function ASPECTS.shown(player)
  return player.shown()
end

---@param player GesturePlayer
---@param step StoredStep
---@return integer gestures
local function perform(player, step, generator)
  if step.gestures or not step.action then
    for _, gesture in ipairs(step.gestures or {}) do
      player.perform(gesture)
    end
    return #(step.gestures or {})
  end
  for count = 1, MOST_GESTURES do
    local gesture = gesture_solver.next(player.app, step.seat, { step.action }, generator)
      or error("no click spells it")
    player.perform(gesture)
    if gesture.plays > 0 then
      return count
    end
  end
  error("its clicks never end")
end

---@param mod Mod
---@param stored StoredGame
---@param aspects string[] Each is compared, also where the stored game lacks it.
---@return string? difference the first, or an error
---@return integer gestures how many were made
---@return App
function stored_game.play(new_app, mod, stored, aspects)
  local player, generator, wanted, gestures = new_gesture_player(new_app, mod, stored.saved), rng.new(1), {}, 0

  ---@param step StoredStep
  local function take(step)
    local made, difference = perform(player, step, generator), nil
    gestures = gestures + made
    expected.change(wanted, step.changes)
    for _, aspect in ipairs(aspects) do
      difference = difference or expected.difference(ASPECTS[aspect](player), wanted[aspect], aspect)
    end
    return difference
  end

  for number, step in ipairs(stored.steps) do
    local _, difference = pcall(take, step)
    if difference then
      local action = step.action and " (" .. step.action .. ")" or ""
      return stored.name .. ", step " .. tostring(number) .. action .. ": " .. difference, gestures, player.app
    end
  end
  return not wanted.position and stored.name .. ": no position was compared" or nil, gestures, player.app
end

return stored_game
