-- A sentence of the string catalogue, to be put into each reader's language later.
-- Always call it `say`: the build looks up every key that is written in such a call.

---@alias Text string|number|Phrase|{ seat: string }|{ join: Text[], with: Text? }
--- A string or number is shown as it is. `{ seat = id }` is that seat's name. `join` makes a list.

---@class Phrase
---@field key string
---@field values table<string, Text>? what stands for each `{name}` in the sentence

---@param key string
---@param values table<string, Text>?
---@return Phrase
local function say(key, values)
  return { key = key, values = values }
end

return say
