-- Why an action was not taken.
local refusal = {}

---@class Refusal
---@field code string stable
---@field text table<string, string> a sentence for the player, by language

---@param data table a game's rule data
---@param code string
---@return Refusal
function refusal.new(data, code)
  return { code = code, text = data.text and data.text["refusal." .. code] or {} }
end

return refusal
