-- The buttons that change only what one screen reads. They work for spectators and outside a game too.
local colours = require("table.game.colours")

---@param mod Mod
---@param people People
---@param languages Languages
---@param review Review
---@param guide Guide
return function(mod, people, languages, review, guide)
  local commands = {} ---@type Commands

  function commands.language(input)
    local language = languages.after(input.viewer)
    local is_for_all = input.colour ~= colours.SPECTATOR and people.share_screen()
    for _, viewer in ipairs(mod.viewers) do
      if is_for_all or viewer == input.colour or (viewer == colours.ADMIN and input.admin) then
        languages.choose(viewer, language)
      end
    end
  end

  function commands.guide(input)
    guide.switch(input.colour, not guide.is_on(input.viewer))
  end

  function commands.review(input)
    review.turn_page(input.colour, nil)
  end

  function commands.earlier(input)
    review.turn_page(input.colour, -1)
  end

  function commands.later(input)
    review.turn_page(input.colour, 1)
  end

  function commands.shut(input)
    review.close(input.colour)
  end

  return commands
end
