-- A sentence of the string catalogue, to be put into each reader's language later.
-- Always call it `say`: the build looks up every key that is written in such a call.

---@alias Text string|number|Phrase a string or number is shown as it is

---@class Phrase It has one of `key`, `seat`, `join` and `languages`.
---@field key string?
---@field values table<string, Text>? what stands for each `{name}` in the sentence
---@field seat string? for that seat's name and player
---@field short boolean? without the player
---@field join Text[]? a list
---@field with Text? between its items
---@field languages table<string, string>? the words themselves, by language

---@param key string
---@param values table<string, Text>?
---@return Phrase
local function say(key, values)
  return { key = key, values = values }
end

return say
