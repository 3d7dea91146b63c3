-- The Self-test's experiments on TTS itself, with one small block that floats high above the table.
-- Each is made as an optional call, so that none can stop the game. TTS may print an error or two in red.
local colours = require("table.game.colours")
local handles = require("table.tts.handles")
local tables = require("core.tables")
local work = require("core.work")

local experiments = {}

local TAG, HEIGHT = "Self-test block", 20
local GLIDES, LONGEST_GLIDE, LONGEST_BUILD = 16, 2, 15
local XML = '<Button id="b" active="false" fontSize="40" /><Text id="t" active="false" visibility="Red" />'

--- A game may have been saved in the middle of one.
function experiments.clear_away()
  for _, block in ipairs(getObjectsWithTag(TAG)) do
    block.destruct()
  end
end

---@return boolean met
local function wait_until(condition, seconds)
  local deadline = Time.time + seconds
  work.pause()
  while not condition() and Time.time < deadline do
    work.pause()
  end
  return condition() and true or false
end

local function wait(seconds)
  wait_until(function()
    return false
  end, seconds)
end

local function is_ordered()
  local filled, order = {}, ""
  for _, key in ipairs({ "e", "b", "g", "a", "h", "c", "f", "d" }) do
    filled[key] = true
  end
  for key in pairs(filled) do
    order = order .. key
  end
  return order == "ebgahcfd"
end

local function empty_colour()
  for _, colour in ipairs(tables.sorted_keys(colours.TINTS)) do
    if not Player[colour].seated then
      return colour
    end
  end
  return nil
end

--- How far the block gets of three units.
local function glide(block)
  local start = block.getPosition()
  block.setPositionSmooth({ start.x > 0 and start.x - 3 or start.x + 3, start.y, start.z }, false, true)
  wait_until(function()
    return not block.isSmoothMoving()
  end, LONGEST_GLIDE)
  return math.abs(block.getPosition().x - start.x)
end

local function try_glides(block, hand, found)
  found.locked_objects_glide = glide(block) > 1
  block.setLock(false)
  found.glides_stop_short = false
  for _ = 1, GLIDES do
    found.glides_stop_short = found.glides_stop_short or glide(block) < 2.9
  end
  block.use_hands = true
  block.deal(1, hand)
  wait(LONGEST_GLIDE)
  block.use_hands = false
  found.hands_hold_glides = glide(block) < 1
  block.setLock(true)
  block.setPosition({ 0, HEIGHT, 0 })
end

---@param try fun(kind: string, call: fun()): Outcome?
local function try_xml(block, try, found)
  local function builds(xml, id, seconds)
    return try("setXml of " .. id, function()
      block.UI.setXml(xml)
    end) == "worked" and wait_until(function()
      return block.UI.getAttribute(id, "active")
    end, seconds)
  end

  local began = Time.time
  if builds(XML, "b", LONGEST_BUILD) then
    found.ui_build_seconds = Time.time - began
    try("setAttribute", function()
      block.UI.setAttribute("b", "text", "b")
      block.UI.setAttribute("t", "text", "t")
      found.relabel_resets_style = block.UI.getAttribute("b", "fontSize") ~= "40"
      found.changes_clear_visibility = block.UI.getAttribute("t", "visibility") ~= "Red"
    end)
    local xml = '<Text id="and" active="false">a & b</Text>'
    found.bare_ampersand_fails = not builds(xml, "and", found.ui_build_seconds + 1)
  end
end

--- It takes some seconds, in a job.
---@param mod Mod
---@param optional OptionalCalls
---@return table<string, boolean|number> found by the name of a switch
function experiments.run(mod, optional)
  local found, empty = { shuffle_pairs = not is_ordered() }, empty_colour()

  local function try(kind, call)
    optional.later(kind, call)
    work.pause()
    work.pause() -- an exception is noticed in the frame after it
    work.pause()
    return optional.outcome(kind)
  end

  local place = { posX = 0, posY = HEIGHT, posZ = 0, scaleX = 0.2, scaleY = 0.2, scaleZ = 0.2 }
  local block = spawnObjectData({ data = { Name = "BlockSquare", Transform = place, Locked = true, Tags = { TAG } } })
  wait_until(function()
    return not block.spawning
  end, LONGEST_GLIDE)
  block.interactable, block.use_gravity = false, false
  try_glides(block, mod.seat_colours[#mod.seat_colours], found)
  try_xml(block, try, found)
  block.destruct()
  wait_until(function()
    return not handles.is_alive(block)
  end, 1)
  work.pause()
  found.uncatchable_errors = try("a destroyed object", function()
    block.getName()
  end) == "threw"
  if empty then
    found.empty_seat_messages_fail = try("a message to an empty seat", function()
      printToColor(" ", empty)
    end) ~= "worked"
  end
  try("UI.loading", function()
    found.ui_loading_sticks = UI.loading == true
  end)
  return found
end

return experiments
