-- The language of each viewer: a colour, or `Admin` for the host's menu.
local colours = require("table.game.colours")
local tables = require("core.tables")

---@param cells Cells
---@param mod Mod
return function(cells, mod)
  ---@class Languages
  local languages = {}
  local chosen, set_chosen = cells.new({})
  local available = mod.definition.languages

  ---@type fun(): table<string, string> by viewer
  languages.chosen = chosen

  ---@return string
  function languages.of(viewer)
    return chosen()[viewer] or available[1]
  end

  --- The one that a viewer's language button changes to.
  ---@return string
  function languages.after(viewer)
    return available[tables.index_of(available, languages.of(viewer)) % #available + 1]
  end

  ---@param language string?
  function languages.choose(viewer, language)
    set_chosen(tables.with(chosen(), viewer, language))
  end

  --- A language belongs to its reader, and goes with them to another chair.
  ---@param before Person[]
  ---@param after Person[]
  function languages.follow(before, after)
    local was, old_choices = {}, chosen()
    for _, person in ipairs(before) do
      was[person.account] = person.colour
    end
    for _, person in ipairs(after) do
      local old = was[person.account]
      -- Someone who has none keeps the chair's, which is for a player who returns.
      local has_one = old and (old ~= colours.SPECTATOR or old_choices[old])
      if has_one and old ~= person.colour and person.colour ~= colours.SPECTATOR then
        languages.choose(person.colour, old_choices[old])
      end
    end
  end

  return languages
end
