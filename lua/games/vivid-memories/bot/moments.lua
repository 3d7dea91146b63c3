-- What the contents of a board's hexes are worth to the `hard` player: patterns, the aspiration, and room.
local board = require("games.vivid-memories.board")
local evaluation = require("games.vivid-memories.bot.evaluation")
local fragments = require("games.vivid-memories.fragments")
local rounds = require("games.vivid-memories.rounds")
local scoring = require("games.vivid-memories.scoring")
local tables = require("core.tables")
local work = require("core.work")

local moments = {}

local COLOURS, DISTINCT, WITH, WITHOUT = board.COLOURS, fragments.DISTINCT, fragments.WITH, fragments.WITHOUT
local ASPIRATION = scoring.ASPIRATION_POINTS

-- The share of a pattern's points for a hex that is one action from it: with a fragment too many, too few or wrong,
-- or waiting for the tile's own split. By the length of the pattern.
local NEARLY = {
  [2] = { over = 0.08, short = 0.1, wrong = 0.06, split = 0.4 },
  [3] = { over = 0.08, short = 0.15, wrong = 0.06, split = 0.4 },
}
-- The chance that a tile with no match finds one, and what is left of `NEARLY`. Then the worth of an empty hex, and
-- of any fragment, for what they may still be used for.
local STAGES = {
  early = { unmatched = 0.4, near = 1, empty = 0.5, fragment = 0.2 },
  late = { unmatched = 0.3, near = 1, empty = 0.3, fragment = 0.2 },
  last = { unmatched = 0.2, near = 0.7, empty = 0, fragment = 0 },
}
-- The chance of getting a given unseen tile in one round, and still having its pattern.
local UNSEEN = 0.08
-- A tile that does not score may in a later round, but covers its bank slot until then.
local SCORES_LATER, COVERING = 0.6, 2

---@class TileClaim A tile that a player has, or may get.
---@field tile integer
---@field chance number
---@field flipped boolean?

---@class MomentWorths
---@field hoped fun(hexes: string[]): number while the board can still change in this round
---@field rewarded fun(hexes: string[], unflipped: integer[]): number if Reward came now
---@field gains fun(hexes: string[]): fun(hex: integer, contents: string): number how `hoped` would change

--- How many of some fragments are of the player's aspiration. A rival's is secret, so any colour may be.
local function aspired(player, letters)
  return player.aspiration and fragments.count(letters, player.aspiration) or #letters / #COLOURS
end

--- By a hex's contents, the share of a pattern's points that it promises through one more action.
local function nearness(tile, flipped)
  work.spend(500)
  local pattern, nearly, shares = tile.pattern, NEARLY[#tile.pattern], {}
  for _, colour in ipairs(COLOURS) do
    shares[WITH[pattern][colour] or pattern] = nearly.over
  end
  for _, missing in ipairs(DISTINCT[pattern]) do
    local short = WITHOUT[pattern][missing]
    shares[short] = nearly.short
    for _, colour in ipairs(COLOURS) do
      shares[WITH[short][colour]] = nearly.wrong
    end
  end
  local rest = WITHOUT[pattern][string.sub(tile.split, 1, 1)]
  rest = rest and WITHOUT[rest][string.sub(tile.split, 2, 2)]
  if rest and not flipped then
    shares[WITH[rest][tile.colour]] = nearly.split
  end
  return shares
end

--- By pattern, what a hex may earn from tiles that nobody has seen yet.
local function unseen_worths(components, view)
  work.spend(1200)
  local seen, worths = {}, {}
  for _, player in ipairs(view.players) do
    for _, list in ipairs({ player.hand, player.cherished }) do
      for _, tile in ipairs(list) do
        seen[tile] = true
      end
    end
    for _, slot in ipairs(board.BANK_SLOTS) do
      seen[player.bank[slot] and player.bank[slot].tile or 0] = true
    end
  end
  for _, place in ipairs(view.line) do
    seen[place.tile] = true
  end
  local chance = UNSEEN * (rounds.LAST - view.round)
  for number, tile in ipairs(components.tiles) do
    if not seen[number] then
      worths[tile.pattern] = (worths[tile.pattern] or 0) + chance * scoring.MOMENT_POINTS[#tile.pattern]
    end
  end
  return worths
end

local function tally(hexes)
  local counts = {}
  for hex = 1, board.HEXES do
    counts[hexes[hex]] = (counts[hexes[hex]] or 0) + 1
  end
  return counts
end

--- The tiles that a player has.
---@param player VividPlayer
---@return TileClaim[]
function moments.claims(player)
  local claims = {}
  for _, slot in ipairs(board.BANK_SLOTS) do
    local banked = player.bank[slot]
    claims[#claims + 1] = banked and { tile = banked.tile, chance = 1, flipped = banked.flipped }
  end
  for _, tile in ipairs(player.hand) do
    claims[#claims + 1] = { tile = tile, chance = 1 }
  end
  return claims
end

--- A function that values a player's hexes for any set of tiles.
---@param components Components
---@param view table
---@param player VividPlayer
---@return fun(claims: TileClaim[]): MomentWorths
function moments.valuer(components, view, player)
  local unseen, is_last_round, plain = unseen_worths(components, view), view.round == rounds.LAST, {}
  local stage = STAGES[evaluation.stage_of(view)]

  local function plain_worth(contents)
    if not plain[contents] then
      work.spend(70)
      local use = contents == "" and stage.empty or #contents * stage.fragment
      plain[contents] = use + (unseen[contents] or 0) + ASPIRATION.fragments * aspired(player, contents)
    end
    return plain[contents]
  end

  return function(claims)
    local tiles, worths, self = {}, {}, {}
    for index, claim in ipairs(claims) do
      local tile = components.tiles[claim.tile]
      tiles[index] = {
        number = claim.tile,
        chance = claim.chance,
        pattern = tile.pattern,
        each = scoring.MOMENT_POINTS[#tile.pattern],
        cherished = ASPIRATION.appearances * aspired(player, tile.pattern),
        near = nearness(tile, claim.flipped),
      }
    end

    local function contents_worth(contents)
      work.spend(30 + 25 * #tiles)
      local worth = plain_worth(contents)
      for _, tile in ipairs(tiles) do
        local share = contents == tile.pattern and 1 or stage.near * (tile.near[contents] or 0)
        worth = worth + tile.chance * tile.each * share
      end
      worths[contents] = worth
      return worth
    end

    -- The first match is worth more than the others for cherishing the tile, and less since one was likely anyway.
    local function unmatched_worth(tile)
      return tile.chance * (stage.unmatched * (tile.each + tile.cherished) - tile.cherished)
    end

    function self.hoped(hexes)
      work.spend(420 + 25 * #tiles)
      local sum, counts = 0, tally(hexes)
      for hex = 1, board.HEXES do
        sum = sum + (worths[hexes[hex]] or contents_worth(hexes[hex]))
      end
      for _, tile in ipairs(tiles) do
        sum = sum + tile.chance * tile.cherished + (counts[tile.pattern] and 0 or unmatched_worth(tile))
      end
      return sum
    end

    function self.rewarded(hexes, unflipped)
      work.spend(520 + 50 * #tiles)
      local sum, counts = 0, tally(hexes)
      for hex = 1, board.HEXES do
        sum = sum + plain_worth(hexes[hex])
      end
      for _, tile in ipairs(tiles) do
        local matches = counts[tile.pattern] or 0
        if matches > 0 and not tables.index_of(unflipped, tile.number) then
          sum = sum + matches * tile.each + tile.cherished
        elseif not is_last_round then
          sum = sum + SCORES_LATER * (tile.each + tile.cherished) - COVERING
        end
      end
      return sum
    end

    function self.gains(hexes)
      work.spend(250 + 40 * #tiles)
      local counts, made, unmade = tally(hexes), {}, {}
      for _, tile in ipairs(tiles) do
        local pattern, count = tile.pattern, counts[tile.pattern] or 0
        made[pattern] = (made[pattern] or 0) - (count == 0 and unmatched_worth(tile) or 0)
        unmade[pattern] = (unmade[pattern] or 0) + (count == 1 and unmatched_worth(tile) or 0)
      end
      return function(hex, contents)
        local old = hexes[hex]
        return (worths[contents] or contents_worth(contents)) + (made[contents] or 0)
          - (worths[old] or contents_worth(old)) + (unmade[old] or 0)
      end
    end

    return self
  end
end

return moments
