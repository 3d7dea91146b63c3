-- Reads and writes one-line actions such as "move c2 shaman DDR" from a table of their forms.
local grammar = {}

---@alias Reader fun(word: string): any A word in lower case to its value, or nil if it is not one.
---@alias Field {[1]: string, [2]: Reader, optional: boolean?}

--- A reader of the words in a list.
---@param choices string[]
---@return Reader
function grammar.one_of(choices)
  local known = {}
  for _, word in ipairs(choices) do
    known[word] = word
  end
  return function(word)
    return known[word]
  end
end

--- The action that `words` spell from `first` on: its `kind`, and a value for each field of its form.
---@param forms table<string, Field[]>
---@param words string[]
---@param first integer
---@return table?
function grammar.read(forms, words, first)
  local form = forms[words[first] or ""]
  if not form or #words > first + #form then
    return nil
  end
  local action = { kind = words[first] }
  for index = 1, #form do
    local field, word = form[index], words[first + index]
    local value = word and field[2](word)
    if not value and (word or not field.optional) then
      return nil
    end
    action[field[1]] = value
  end
  return action
end

--- The canonical words of an action.
---@param forms table<string, Field[]>
---@param action table
---@return string
function grammar.write(forms, action)
  local words = { action.kind }
  for index, field in ipairs(forms[action.kind]) do
    words[index + 1] = action[field[1]]
  end
  return table.concat(words, " ")
end

return grammar
