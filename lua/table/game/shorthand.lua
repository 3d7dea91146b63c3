-- A game's actions in a few bytes each, so that the longest game fits in a saved state.
--
-- An action is a digit for its seat (from 0), `+` if it is joined to the one before, and a letter for each
-- word: its place in a list of words. Each `-` before a letter counts one more alphabet.
local strings = require("core.strings")
local tables = require("core.tables")
local work = require("core.work")

local shorthand = {}

local LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

---@class Shorthand
---@field words string[]
---@field signs table<string, string> by word
---@field entries Entry[] those that `codes` stand for
---@field codes string[]

---@return Shorthand
function shorthand.new()
  return { words = {}, signs = {}, entries = {}, codes = {} }
end

local function sign_of(book, word)
  if not book.signs[word] then
    local count = #book.words
    local letter = count % #LETTERS + 1
    book.words[count + 1] = word
    book.signs[word] = string.rep("-", math.floor(count / #LETTERS)) .. LETTERS:sub(letter, letter)
  end
  return book.signs[word]
end

--- Only entries that are new since the last call are worked out.
---@param book Shorthand
---@param game Session
---@return string code, to be read with `book.words`
function shorthand.write(book, game)
  work.spend(12 * game.count)
  for index = 1, game.count do
    local entry = game.entries[index]
    if book.entries[index] ~= entry then
      work.spend(450)
      local code = tostring(tables.index_of(game.seats, entry.seat) - 1) .. (entry.joined and "+" or "")
      for _, word in ipairs(strings.split(entry.action, " ")) do
        code = code .. sign_of(book, word)
      end
      book.entries[index], book.codes[index] = entry, code
    end
  end
  return table.concat(book.codes, "", 1, game.count)
end

--- Raises an error if the code is damaged.
---@param code string
---@param words string[]
---@return { seat: integer, action: string, joined: boolean }[]
function shorthand.read(code, words)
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

return shorthand
