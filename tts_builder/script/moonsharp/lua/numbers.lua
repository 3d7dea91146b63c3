-- Numbers to text and back, as .NET does it.
local format, gsub, match, rep, sub = string.format, string.gsub, string.match, string.rep, string.sub

local numbers = {}

local INFINITY = math.huge
local NAMED = { NaN = 0 / 0, Infinity = INFINITY, ["-Infinity"] = -INFINITY }

---@return string? name for a number that has no digits
function numbers.name(number)
  return number ~= number and "NaN" or number == INFINITY and "Infinity" or number == -INFINITY and "-Infinity" or nil
end

---@param number number
---@return string
function numbers.to_text(number)
  if number % 1 == 0 and number < 1e9 and number > -1e9 then
    return format("%d", number)
  end
  return numbers.name(number) or format("%.15G", number)
end

--- A run of digits plus one.
local function increment(digits)
  local kept, nines = match(digits, "^(.-)(9*)$")
  return sub(kept, 1, -2) .. (kept == "" and 1 or sub(kept, -1) + 1) .. rep("0", #nines)
end

--- The first `count` digits of a positive number: .NET takes 15, then rounds half away from zero.
---@param count fun(exponent: integer): integer
---@return string digits one more than asked for if rounding carried over
---@return integer exponent
function numbers.digits(number, count)
  local first, rest, exponent = match(format("%.14e", number), "^(%d)%D(%d+)e(.*)")
  local digits, wanted = first .. rest, count(tonumber(exponent))
  local kept = wanted <= 0 and "" or sub(digits, 1, wanted) .. rep("0", wanted - 15)
  local rounds_up = wanted >= 0 and sub(digits, wanted + 1, wanted + 1) >= "5"
  return rounds_up and increment(kept) or kept, tonumber(exponent)
end

--- `tonumber`, which takes thousands separators, a trailing sign and an accountant's brackets.
---@param text string
---@return number?
function numbers.parse(text)
  if #text > 1000 then
    return nil
  elseif match(text, "^%-?%d+%.?%d*$") and #text < 300 then
    return tonumber(text)
  end
  text = match(text, "^%s*(.*%S)") or ""
  local before, whole, point, fraction, rest = match(text, "^([-+(]?)([%d,]*)(%.?)(%d*)(.*)")
  local exponent, after = match(rest, "^([eE][-+]?%d+)%s*(.*)")
  local signs = before .. (after or match(rest, "^%s*(.*)"))
  local is_signed = signs == "" or signs == "+" or signs == "-" or signs == "()"
  if not is_signed or sub(whole, 1, 1) == "," or whole .. fraction == "" then
    return NAMED[text]
  end
  local number = tonumber(gsub(whole, ",", "") .. point .. fraction .. (exponent or ""))
  if number == INFINITY then
    return nil
  end
  return (signs == "-" or signs == "()") and -number or number
end

return numbers
