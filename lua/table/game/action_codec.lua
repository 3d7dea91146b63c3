-- A game's actions in a few bytes each, so that the longest game fits in a saved state.
--
-- An action is a digit for its seat (from 0), `+` if it is joined to the one before, and a letter for each
-- word: its place in a list of words. Each `-` before a letter counts one more alphabet.
local strings = require("core.strings")
local tables = require("core.tables")
local work = require("core.work")

local action_codec = {}

local LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

--- An encoder for the games that follow from one start. It works out only the actions that are new to it.
---@return fun(game: Game): string, string[] the code, and the words that it is read with
function action_codec.encoder()
  local words, signs, games, codes, encoded = {}, {}, {}, {}, 0

  local function sign_of(word)
    if not signs[word] then
      local count = #words
      local letter = count % #LETTERS + 1
      words[count + 1] = word
      signs[word] = string.rep("-", math.floor(count / #LETTERS)) .. LETTERS:sub(letter, letter)
    end
    return signs[word]
  end

  return function(game)
    local known, new = game, {}
    while known.count > encoded or (known.count > 0 and games[known.count] ~= known) do
      work.spend(25)
      new[known.count] = known
      known = known.previous
    end
    for index = known.count + 1, game.count do
      work.spend(450)
      local code = tostring(tables.index_of(game.seats, new[index].seat) - 1) .. (new[index].joined and "+" or "")
      for _, word in ipairs(strings.split(new[index].action, " ")) do
        code = code .. sign_of(word)
      end
      games[index], codes[index], encoded = new[index], code, index
    end
    return table.concat(codes, "", 1, game.count), words
  end
end

--- Raises an error if the code is damaged.
---@param code string
---@param words string[]
---@return { seat: integer, action: string, joined: boolean }[]
function action_codec.read(code, words)
  local moves, count, skipped = {}, 0, 0
  for at = 1, #code do
    work.spend(130)
    local sign, move = code:sub(at, at), moves[count]
    local digit = strings.to_integer(sign)
    if digit then
      count = count + 1
      moves[count] = { seat = digit + 1, action = "", joined = false }
    elseif sign == "+" and move then
      move.joined = true
    elseif sign == "-" then
      skipped = skipped + #LETTERS
    else
      local letter = LETTERS:find(sign, 1, true)
      local word = letter and words[skipped + letter]
      if not move or type(word) ~= "string" then
        error("the actions cannot be read at character " .. tostring(at))
      end
      move.action = move.action == "" and word or move.action .. " " .. word
      skipped = 0
    end
  end
  return moves
end

return action_codec
