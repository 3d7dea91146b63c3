-- Pebbles at the table. In a `fragile` position `call 14` breaks it, on purpose.
local say = require("core.say")
local strings = require("core.strings")

local presenter = { scenery = { "mat", "bowl", "pouch" }, supplies = { pebble = "bowl" } }

local function cell(number)
  return "mat/cell." .. number
end

function presenter.scene(view)
  local pieces = {}
  if view.fragile and view.call == 14 then
    error("a planted fault")
  end
  for number, count in ipairs(view.pebbles) do
    for _ = 1, count do
      table.insert(pieces, { design = "pebble", place = cell(number) })
    end
  end
  for _, player in ipairs(view.players) do
    local seat = player.seat
    table.insert(pieces, { id = seat, design = "pawn." .. seat, place = cell(player.cell), movable = true })
    if player.shown then
      table.insert(pieces, { design = "card." .. player.card, place = "pile" })
    end
  end
  return { pieces = pieces, labels = { { place = "pile", text = view.round } } }
end

function presenter.offers(_, seat, legal, offer)
  for _, action in ipairs(legal) do
    local kind, value = table.unpack(strings.split(action, " "))
    local steps = {
      walk = value and { { piece = seat }, { place = cell(value), skip = true } },
      drop = value and { { place = cell(value), drag = "pebble" } },
      show = { { piece = "card." .. seat, label = "Show" } },
      call = { { menu = "call", label = "Call" }, { menu = action, label = value } },
      done = { { menu = "done", label = "Done" } },
    }
    offer({ action = action, steps = steps[kind], auto = kind == "pass" })
  end
  if legal[2] then
    offer({ actions = { "call 1", "call 2" }, steps = { { menu = "call", label = "Call" } } })
  end
end

function presenter.secret(view, seat)
  for _, player in ipairs(view.players) do
    if player.seat == seat and not player.shown then
      local hand = { { id = "card." .. seat, design = "card." .. player.card } }
      return { text = say("secret", { card = player.card }), hand = hand }
    end
  end
  return nil
end

function presenter.guess(_, seat, attempt)
  local place = attempt.piece.id == seat and attempt.places[1]
  return place and strings.starts_with(place, "mat/") and "walk " .. place:sub(-1) or nil
end

function presenter.prompt()
  return say("prompt")
end

function presenter.story(_, _, after, seat, action)
  local line = say("log", { who = { seat = seat }, action = action })
  if action == "call 12" then
    local lines = { { places = { cell(1), cell(5) } } }
    return { { log = line, view = after, seconds = 5, lines = lines }, { log = "Echo" } }
  end
  return { { log = line } }
end

function presenter.status(view)
  return { { "Round", view.round } }
end

function presenter.result()
  return say("result")
end

return {
  new = function()
    return presenter
  end,
}
