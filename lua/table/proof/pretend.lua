-- A host that is only Lua tables, so that the whole table can run without TTS, or unseen inside it.
-- Everything arrives at once, and one player sits at each seat's colour.
local tables = require("core.tables")
local work = require("core.work")

local pretend = {}

local function sighting(id, design, pose, locked)
  work.spend(40)
  local seen = { id = id, design = design, locked = locked, held = false, tilted = false, hand = pose.hand }
  seen.x, seen.y, seen.z, seen.turn, seen.face_down = pose.x, pose.y, pose.z, pose.turn, pose.face_down
  return seen
end

local function provide_pieces(host, layout)
  local objects, count = host.objects, 0

  function host.spawn(design, pose)
    count = count + 1
    objects[count] = sighting(count, design, pose, true)
    return count
  end

  function host.survey()
    local sightings, found = {}, 0
    for id = 1, count do
      work.spend(objects[id] and 90 or 10)
      if objects[id] then
        found = found + 1
        sightings[found] = tables.copy(objects[id])
      end
    end
    return sightings
  end

  function host.put(id, pose)
    objects[id] = objects[id] and sighting(id, objects[id].design, pose, pose.hand == nil)
  end
  host.glide = host.put

  function host.deal(id, colour)
    host.put(id, { hand = colour })
  end

  function host.release(id, locked)
    if objects[id] then
      objects[id].locked = locked
    end
  end

  function host.unlock(id)
    host.release(id, false)
  end

  function host.remove(id)
    objects[id] = nil
  end

  function host.measure(id)
    return objects[id] and layout.designs[objects[id].design]
  end

  for _, object in ipairs(layout.start) do
    host.release(host.spawn(object.design, object), object.locked)
  end
end

local function always()
  return true
end

local function never()
  return false
end

---@param kit Kit
---@return Host host which also has `objects`, `buttons`, `widgets` and `told`
function pretend.host(kit)
  local host = { objects = {}, buttons = {}, widgets = {}, told = {} }
  host.ready, host.widgets_ready, host.gliding, host.mend, host.write_note = always, always, never, never, never
  host.object, host.is_flipped, host.move, host.face_table = never, never, never, never
  provide_pieces(host, kit.layout)

  function host.people()
    local people = {}
    for index, seat in ipairs(kit.game.seats) do
      people[index] = { colour = seat.colour, name = seat.colour, account = seat.colour, admin = index == 1 }
    end
    return people
  end

  function host.set_markings(marks)
    work.spend(10 * #marks.buttons)
    host.buttons = {}
    for _, button in ipairs(marks.buttons) do
      host.buttons[button.name] = button
    end
  end

  function host.set_widget(id, attributes)
    host.widgets[id] = attributes
  end

  function host.tell(colour, text)
    host.told[colour or "all"] = text
  end

  function host.entropy()
    return 1
  end

  return host
end

return pretend
