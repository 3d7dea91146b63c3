-- Plays the stored games and then the Self-test. Gives the first difference, or nil and a count.
local new_app = require("table.app")
local stored_game = require("table.self_test.stored_game")

return function(mod, games)
  local total, last = 0, nil
  for _, stored in ipairs(games) do
    local difference, gestures, app = stored_game.play(new_app, mod, stored, { "position", "legal", "shown" })
    if difference then
      return difference, total
    end
    total, last = total + gestures, app
  end
  if not last or total == 0 then
    return "no clicks are stored", total
  end
  return last.run_self_test(mod.seat_colours[1]), total
end
