-- Points each player's camera at the places that the presenter names, beside the panels. It does so again only
-- when their panel turns to another seat, and before and after a long story, which is about everyone.
local colours = require("table.game.colours")
local history = require("table.game.history")
local places = require("table.scene.places")
local tables = require("core.tables")
local work = require("core.work")

-- The part of a 16:9 screen that the panels, the chat and TTS's toolbar leave free, in screen heights from its middle.
local FREE = { right = 0.28, down = 0.045, width = 1.146, height = 0.846 }
-- TTS's usual field of view is 60 degrees high. From nearly straight above, perspective cuts off little.
local DISTANCE, PITCH = 0.866, 85

---@class Look as `lookAt` takes it
---@field position number[]
---@field distance number
---@field pitch number
---@field yaw number

---@param arrangement Arrangement
---@param framed Place[]
---@return Look
local function look_at(arrangement, framed)
  local left, right, near, far = math.huge, -math.huge, math.huge, -math.huge
  for _, place in ipairs(framed) do
    work.spend(400)
    local box = places.locate(arrangement, place)
    for corner = 0, 3 do
      local x, z = places.point(box, box.width * (corner % 2 - 0.5), box.depth * (math.floor(corner / 2) - 0.5))
      left, right, near, far = math.min(left, x), math.max(right, x), math.min(near, z), math.max(far, z)
    end
  end
  local height = math.max((right - left) / FREE.width, (far - near) / FREE.height, 1)
  local x, z = (left + right) / 2 - FREE.right * height, (near + far) / 2 + FREE.down * height
  return { position = { x, arrangement.layout.surface, z }, distance = DISTANCE * height, pitch = PITCH, yaw = 0 }
end

---@param cells Cells
---@param mod Mod
---@param tts_players TtsPlayers
---@param mode Mode
---@param current CurrentGame
---@param people People
---@param shown_seat ShownSeat
---@param playback Playback
---@param reconciler Reconciler
---@return Watcher
return function(cells, mod, tts_players, mode, current, people, shown_seat, playback, reconciler)
  local aimed = {} ---@type table<string, { seat: string?, framed: Place[] }> by account and colour

  mode.on_change(function(transition)
    aimed = transition == "start" and {} or aimed
  end)

  return cells.watch(function()
    if not (mod.presenter.camera and mode.is("playing") and reconciler.arrangement().count > 0) then
      return
    end
    local before, is_for_all = aimed, playback.story() and playback.story().long
    aimed = {}
    for _, person in ipairs(people.all()) do
      work.spend(400)
      local key, watches = person.account .. " " .. person.colour, is_for_all or person.colour == colours.SPECTATOR
      local seat = not watches and shown_seat.seats_of(person.colour)[1] or nil
      aimed[key] = before[key]
      if not before[key] or before[key].seat ~= seat then
        local framed = mod.presenter.camera(history.view(current.game(), nil), seat)
        aimed[key] = { seat = seat, framed = framed }
        if framed[1] and not tables.equal(framed, (before[key] or {}).framed) then
          tts_players.look(person, look_at(reconciler.arrangement(), framed))
        end
      end
    end
  end)
end
