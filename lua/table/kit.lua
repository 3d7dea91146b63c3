-- Gathers everything that the table needs to run one game.
local self_test = require("table.proof.self_test")

local kit = {}

---@class Kit
---@field game table generated.game
---@field layout table generated.layout
---@field text table<string, table<string, string>> generated.text
---@field rehearsals string[] generated.rehearsals: each is a Script as JSON, which costs nothing to load
---@field rules table
---@field presenter Presenter
---@field strategies table<string, Strategy>?
---@field self_test fun(app: App, colour: string): Job

---@param generated { data: table, game: table, layout: table, text: table, rehearsals: string[]? }
---@param modules { rules: table, present: table, bot: table? } the game's own
---@return Kit
function kit.new(generated, modules)
  local rules = modules.rules.new(generated.data)
  return {
    game = generated.game,
    layout = generated.layout,
    text = generated.text,
    rehearsals = generated.rehearsals or {},
    rules = rules,
    presenter = modules.present.new(generated.data, rules),
    strategies = modules.bot and modules.bot.new(generated.data),
    self_test = self_test.job,
  }
end

return kit
