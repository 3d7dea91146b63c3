-- The clicks that spell each legal action.
local board = require("games.pathogen.board")
local colours = require("games.pathogen.present.colours")
local names = require("games.pathogen.present.names")
local notation = require("games.pathogen.notation")
local routes = require("games.pathogen.present.routes")
local say = require("core.say")
local tables = require("core.tables")
local work = require("core.work")

local offers = {}

--- The marks that finish the turn, if every order of making them leaves the same map.
---@return string[]?
local function forced_marks(rules, view, seat)
  local seen, only = {}, nil
  -- `tally` has a decimal digit for each square of the path: the marks made there.
  local digit = {}
  for index, square in ipairs(view.marking.path) do
    digit["mark " .. square] = 10 ^ (index - 1)
  end

  local function has_one_ending(state, made, tally)
    local legal = rules.legal(state, seat)
    if #legal == 0 then
      only = only or made
      return only == made
    end
    for _, action in ipairs(legal) do
      local next_tally = tally + digit[action]
      if not seen[next_tally] then
        seen[next_tally] = true
        local after = rules.apply(state, seat, action)
        if not has_one_ending(after, tables.appended(made, action), next_tally) then
          return false
        end
      end
    end
    return true
  end

  return has_one_ending(rules.load(view), {}, 0) and only or nil
end

local function one_click(view, seat, action)
  work.spend(900)
  local parsed, outline = assert(notation.parse(action)), colours.outline(colours.SIDE[seat])
  if parsed.kind == "place" then
    local label = say("choice.end", { pawn = names.pawn(parsed.pawn), square = parsed.square })
    return { place = "square." .. parsed.square, drag = parsed.pawn, label = label, colour = outline }
  elseif parsed.kind == "compass" then
    local label = say("choice.cell", { cell = names.cell(parsed.cell) })
    return { place = "cell." .. parsed.cell, drag = "compass-token." .. seat, label = label, colour = colours.CELL }
  end
  local opposed = view.tokens[board.SIDES[seat].other][parsed.square]
  local label = opposed and say("choice.remove") or say("choice.add")
  return { place = "square." .. parsed.square, drag = "token." .. seat, label = label, colour = outline }
end

---@param rules table
---@param view table
---@param seat string
---@param legal string[]
---@param offer fun(offer: Offer)
function offers.each(rules, view, seat, legal, offer)
  if legal[1] == "pass" then
    offer({ action = "pass", auto = true })
    return
  elseif view.phase == "move" then
    routes.offer(view, seat, legal, offer)
    return
  end
  for _, action in ipairs(legal) do
    offer({ action = action, steps = { one_click(view, seat, action) } })
  end
  local rest = view.phase == "mark" and legal[1] and forced_marks(rules, view, seat)
  if rest and #rest > 1 then
    local label = say("choice.all-marks", { count = #rest })
    offer({ actions = rest, steps = { { kind = "all", menu = "all-marks", label = label } } })
  end
end

return offers
