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
  ---@param moves table<string, string> the old colour, by the new
  function languages.follow(moves)
    local old_choices = chosen()
    for to, from in pairs(moves) do
      -- Someone who has none keeps the chair's, which is for a player who returns.
      if from ~= colours.SPECTATOR or old_choices[from] then
        languages.choose(to, old_choices[from])
      end
    end
  end

  return languages
end
