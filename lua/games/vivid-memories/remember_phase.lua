-- The Remember phase: taking from the line, and rewiring.
local board = require("games.vivid-memories.board")
local next_state = require("games.vivid-memories.next_state")
local rewiring = require("games.vivid-memories.rewiring")
local rounds = require("games.vivid-memories.rounds")
local tables = require("core.tables")
local work = require("core.work")

local remember_phase = {}

-- One fragment, two of one colour, or three of three colours.
local TAKES = {}
for first, colour in ipairs(board.COLOURS) do
  table.insert(TAKES, colour)
  table.insert(TAKES, colour .. colour)
  for second = first + 1, #board.COLOURS do
    for third = second + 1, #board.COLOURS do
      table.insert(TAKES, colour .. board.COLOURS[second] .. board.COLOURS[third])
    end
  end
end
local IS_TAKE = tables.indexes(TAKES)

---@class Taking
---@field line {tile: integer, fragments: string}[] what is left
---@field sources integer[] the tile that each letter came from
---@field emptied integer[] from the outside in

--- Take `letters` from one end of the line; nil if they are not there to take.
---@param line {tile: integer, fragments: string}[]
---@param side "L"|"R"
---@param letters string
---@return Taking?
function remember_phase.take_from(line, side, letters)
  work.spend(170)
  local first, last, sources, emptied, missing = 1, #line, {}, {}, #letters
  while missing > 0 do
    if first > last then
      return nil
    end
    local place = side == "L" and first or last
    local tile, left = line[place].tile, line[place].fragments
    for index = 1, #letters do
      local at = not sources[index] and string.find(left, string.sub(letters, index, index), 1, true)
      if at then
        sources[index], missing = tile, missing - 1
        left = string.sub(left, 1, at - 1) .. string.sub(left, at + 1)
      end
    end
    if left ~= "" then
      if missing > 0 then
        return nil
      end
      line = tables.slice(line)
      line[place] = { tile = tile, fragments = left }
    else
      table.insert(emptied, tile)
      if side == "L" then
        first = first + 1
      else
        last = last - 1
      end
    end
  end
  return { line = tables.slice(line, first, last), sources = sources, emptied = emptied }
end

--- Visit every take that a line allows.
---@param line {tile: integer, fragments: string}[]
---@param visit fun(side: string, letters: string, taking: Taking)
function remember_phase.each_take(line, visit)
  for _, side in ipairs(#line > 1 and { "L", "R" } or { "L" }) do
    for _, letters in ipairs(TAKES) do
      local taking = remember_phase.take_from(line, side, letters)
      if taking then
        visit(side, letters, taking)
      end
    end
  end
end

--- Offer each legal action of the player whose turn it is, without its seat.
---@param state VividState
---@param player VividPlayer
---@param offer fun(action: string)
function remember_phase.legal(state, player, offer)
  local hexes, rewire = player.hexes, state.rewire
  local has_room = board.has_empty_hex(hexes)
  if has_room and not rewire then
    remember_phase.each_take(state.line, function(side, letters)
      work.spend(450)
      local take = "take " .. side .. " " .. letters .. " "
      for hex = 1, board.HEXES do
        if hexes[hex] == "" then
          offer(take .. board.NAME[hex])
        end
      end
    end)
  elseif rewire or rewiring.can_free(hexes) then
    rewiring.each_shift(hexes, rewire or rewiring.FORCED, function(colour, from, to)
      offer("shift " .. colour .. " " .. board.NAME[from] .. " " .. board.NAME[to])
    end)
    if rewire and (has_room or not rewire.forced) then
      offer("done")
    end
  else
    offer("pass")
  end
end

local function end_turn(change, number)
  local state = change.state
  state.rewire, state.turn = nil, number % #state.players + 1
  next_state.add_event(change, "turn-ended", number, {})
  if #state.line == 0 then
    rounds.begin_reflect(change)
  end
end

-- A handler changes the next state, or returns a refusal's code.
local handlers = {}

function handlers.take(change, number, player, action)
  local state, hex = change.state, board.NUMBER[action.hex]
  if state.rewire then
    return "finish-rewire"
  elseif not board.has_empty_hex(player.hexes) then
    return "must-rewire"
  elseif action.side == "R" and #state.line == 1 then
    return "one-tile-left"
  elseif not IS_TAKE[action.fragments] then
    return "take-form"
  end
  local taking = remember_phase.take_from(state.line, action.side, action.fragments)
  if not taking then
    return "take-unavailable"
  elseif player.hexes[hex] ~= "" then
    return "hex-not-empty"
  end
  state.line, player.hexes[hex] = taking.line, action.fragments
  local took = { side = action.side, fragments = action.fragments, hex = action.hex, tiles = taking.sources }
  next_state.add_event(change, "took", number, took)
  for _, tile in ipairs(taking.emptied) do
    player.hand = next_state.sorted_with(player.hand, tile)
    next_state.add_event(change, "kept", number, { tile = tile })
  end
  if #action.fragments == 1 then
    state.rewire = { forced = false, shifts = {} }
  else
    end_turn(change, number)
  end
  return nil
end

function handlers.shift(change, number, player, action)
  local state, from, to = change.state, board.NUMBER[action.from], board.NUMBER[action.to]
  if not state.rewire and board.has_empty_hex(player.hexes) then
    return "no-rewire"
  end
  local rewire = state.rewire or rewiring.FORCED
  local code = rewiring.step_refusal(player.hexes, action.colour, from, to)
    or rewiring.refusal(player.hexes, rewire, from, to)
  if code then
    return code
  end
  rewiring.step(player.hexes, action.colour, from, to)
  state.rewire = { forced = rewire.forced, shifts = tables.appended(rewire.shifts, { action.from, action.to }) }
  next_state.add_event(change, "shifted", number, { colour = action.colour, from = action.from, to = action.to })
  return nil
end

function handlers.done(change, number, player)
  local rewire, has_room = change.state.rewire, board.has_empty_hex(player.hexes)
  if not rewire then
    return has_room and "must-take" or "must-rewire"
  elseif rewire.forced and not has_room then
    return "rewire-must-free"
  end
  end_turn(change, number)
  return nil
end

function handlers.pass(change, number, player)
  if change.state.rewire or board.has_empty_hex(player.hexes) or rewiring.can_free(player.hexes) then
    return "cannot-pass"
  end
  next_state.add_event(change, "passed", number, {})
  end_turn(change, number)
  return nil
end

---@param change NextState
---@param number integer the seat that acts
---@param action table
---@return string? code
function remember_phase.apply(change, number, action)
  if number ~= change.state.turn then
    return "not-your-turn"
  elseif not handlers[action.kind] then
    return "not-reflect"
  end
  return handlers[action.kind](change, number, next_state.player(change, number), action)
end

return remember_phase
