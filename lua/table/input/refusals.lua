-- Says which rule a click or a drop broke: the presenter tells what was meant, and the rules what is wrong with it.
local history = require("table.game.history")
local say = require("core.say")
local tables = require("core.tables")
local work = require("core.work")

---@param mod Mod
---@param current CurrentGame
---@param turns Turns
---@param playback Playback
---@param reconciler Reconciler
return function(mod, current, turns, playback, reconciler)
  ---@class Refusals
  local refusals = {}

  local function picks_of(seat)
    return turns.all()[seat] and turns.all()[seat].chosen.picks or {}
  end

  ---@param interpret function? a member of the presenter
  ---@return string|Phrase|nil
  local function ask(interpret, seat, attempt)
    local view = interpret and history.view(current.game(), seat)
    work.spend(12000)
    return interpret and interpret(view, seat, attempt) or nil
  end

  --- Nil if nothing in particular is wrong.
  ---@return Text?, boolean is_legal
  local function rule_against(seat, meant, out_of_turn)
    local refusal = type(meant) == "string" and history.refusal(current.game(), seat, meant)
    if refusal and refusal.code ~= "malformed" then
      return { languages = refusal.text }, false
    elseif playback.ending() then
      return say("table.refusal.over"), false
    elseif not tables.index_of(current.game().to_move, seat) then
      return out_of_turn, false
    end
    return type(meant) == "table" and meant or nil, type(meant) == "string" and not refusal
  end

  ---@param drop Drop
  ---@return Text refusal, string? action if it is legal after all
  function refusals.of_drop(seat, drop)
    local attempt = { piece = drop.pieces[1], places = drop.places, picks = picks_of(seat) }
    local meant = ask(#drop.pieces == 1 and mod.presenter.guess or nil, seat, attempt)
    local rule, is_legal = rule_against(seat, meant, say("table.refusal.out-of-turn"))
    return rule or say("table.refusal.unmarked"), is_legal and tostring(meant) or nil
  end

  --- The piece that a seat would drag to make its next click.
  ---@return Piece?
  local function piece_to_drag(seat)
    local turn, by_id, found = turns.all()[seat], reconciler.arrangement().by_id, nil
    for _, pick in ipairs(picks_of(seat)) do
      found = pick.piece and by_id[pick.piece] and by_id[pick.piece].piece or found
    end
    for _, step in ipairs(turn and turn.chosen.offered or {}) do
      found = found or (step.drag and (by_id[step.drag] and by_id[step.drag].piece or { design = step.drag }))
    end
    return found
  end

  --- What the drags that are like a click would mean.
  ---@param click Click
  local function guess_as_drag(seat, click)
    local carried, designs = piece_to_drag(seat), mod.layout.designs
    local kind = carried and designs[carried.design] and designs[carried.design].component
    local is_rival = click.piece and designs[click.piece.design] and designs[click.piece.design].component == kind
    local meant = nil
    if carried and click.places[1] and not is_rival then
      meant = ask(mod.presenter.guess, seat, { piece = carried, places = click.places, picks = click.picks })
    end
    return meant or (click.piece and ask(mod.presenter.guess, seat, tables.with(click, "places", {})))
  end

  ---@param piece Piece?
  ---@param under Place[]
  ---@param out_of_turn Text
  ---@return Text
  function refusals.of_click(seat, piece, under, out_of_turn)
    local click, turn = { piece = piece, places = under, picks = picks_of(seat) }, turns.all()[seat]
    local meant = ask(mod.presenter.explain, seat, click) or guess_as_drag(seat, click)
    local rule = rule_against(seat, meant, out_of_turn)
    return rule or { join = { say("table.refusal.unlit"), turn and turn.prompt }, with = " " }
  end

  return refusals
end
