-- The Reward phase, and who wins.
local board = require("games.vivid-memories.board")
local next_state = require("games.vivid-memories.next_state")
local fragments = require("games.vivid-memories.fragments")
local tables = require("core.tables")
local threads = require("games.vivid-memories.threads")
local work = require("core.work")

local scoring = {}

--- For each hex that matches, by the length of the pattern.
scoring.MOMENT_POINTS = { [2] = 4, [3] = 6 }
scoring.ASPIRATION_POINTS = { fragments = 1, slots = 2, appearances = 5 }

local function score_moments(components, player, award)
  for _, slot in ipairs(board.BANK_SLOTS) do
    local banked = player.bank[slot]
    if banked and banked.flipped then
      work.spend(500)
      local pattern, matches = components.tiles[banked.tile].pattern, {}
      for hex = 1, board.HEXES do
        if player.hexes[hex] == pattern then
          table.insert(matches, board.NAME[hex])
        end
      end
      if #matches > 0 then
        player.bank[slot] = nil
        player.cherished = next_state.sorted_with(player.cherished, banked.tile)
        local points = #matches * scoring.MOMENT_POINTS[#pattern]
        award("moment-scored", points, { tile = banked.tile, slot = slot, hexes = matches })
      end
    end
  end
end

local function score_threads(components, player, was_filled, award)
  for _, colour in ipairs(board.COLOURS) do
    for _, thread in ipairs(threads.find(components, player, was_filled, colour)) do
      for _, slot in ipairs(thread.empty) do
        work.spend(300)
        local hex = components.slots[slot].hex
        player.hexes[hex] = fragments.WITHOUT[player.hexes[hex]][colour]
        player.slots = next_state.sorted_with(player.slots, slot)
      end
      local event = { colour = colour, hexes = thread.hexes, joined = thread.joined, filled = thread.empty }
      award("thread-scored", #thread.empty * #thread.hexes, event)
    end
  end
end

local function is_complete(group, filled)
  for _, slot in ipairs(group) do
    if not filled[slot] then
      return false
    end
  end
  return true
end

local function score_cores(components, options, player, was_filled, award)
  local filled = tables.indexes(player.slots)
  for _, group in ipairs(components.groups) do
    if is_complete(group, filled) and (options.core_scoring == "every-round" or not is_complete(group, was_filled)) then
      award("core-scored", options.core_points[#group], { slots = group })
    end
  end
end

--- What a player's aspiration is worth as things stand, and the three counts behind that.
---@param components Components
---@param player VividPlayer
---@return integer points
---@return table event
function scoring.aspiration(components, player)
  work.spend(900)
  local colour, worth = player.aspiration, scoring.ASPIRATION_POINTS
  local held, slots, appearances = fragments.count(table.concat(player.hexes), colour), 0, 0
  for _, slot in ipairs(player.slots) do
    if components.boards[player.board].colours[slot] == colour then
      slots = slots + 1
    end
  end
  for _, tile in ipairs(player.cherished) do
    appearances = appearances + fragments.count(components.tiles[tile].pattern, colour)
  end
  local points = held * worth.fragments + slots * worth.slots + appearances * worth.appearances
  return points, { colour = colour, fragments = held, slots = slots, appearances = appearances }
end

--- One player's Reward phase.
---@param change NextState
---@param number integer
---@param is_last_round boolean
function scoring.reward(change, number, is_last_round)
  work.spend(1500)
  local components, player = change.components, next_state.player(change, number)
  local was_filled = tables.indexes(player.slots)
  local function award(kind, points, event)
    player.score = player.score + points
    event.points, event.score = points, player.score
    next_state.add_event(change, kind, number, event)
  end
  score_moments(components, player, award)
  score_threads(components, player, was_filled, award)
  score_cores(components, change.state.options, player, was_filled, award)
  if is_last_round then
    local points, event = scoring.aspiration(components, player)
    event.reveals = true
    award("aspiration-scored", points, event)
  end
  player.used, player.done = {}, false
end

---@param state VividState after the last Reward
---@param components Components
---@return integer seat
function scoring.winner(state, components)
  local winner, best_score, best_aspiration = state.first, -math.huge, 0
  for offset = 0, #state.players - 1 do
    local number = (state.first - 1 + offset) % #state.players + 1
    local score, aspiration = state.players[number].score, (scoring.aspiration(components, state.players[number]))
    if score > best_score or (score == best_score and aspiration >= best_aspiration) then
      winner, best_score, best_aspiration = number, score, aspiration
    end
  end
  return winner
end

---@param state VividState with a winner
---@param components Components
---@return "score"|"aspiration"|"turn-order"
function scoring.reason(state, components)
  local winner, reason = state.players[state.winner], "score"
  for number, rival in ipairs(state.players) do
    if number ~= state.winner and rival.score == winner.score then
      if scoring.aspiration(components, rival) == scoring.aspiration(components, winner) then
        return "turn-order"
      end
      reason = "aspiration"
    end
  end
  return reason
end

return scoring
