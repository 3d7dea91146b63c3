-- The headline and the prompt of a player's panel.
local colours = require("table.game.colours")
local say = require("core.say")
local tables = require("core.tables")
local texts = require("table.game.texts")

---@alias Heading fun(ui: Ui, turn: Turn?): Text, Text?, Colour? the headline, the prompt and the headline's colour

---@param mod Mod
---@param mode Mode
---@param current CurrentGame
---@param people People
---@param seating Seating
---@param chat Chat
---@param playback Playback
---@param undo Undo
---@return Heading
return function(mod, mode, current, people, seating, chat, playback, undo)
  ---@param ui Ui
  local function outside_play(ui)
    if mode.is_free_play() then
      return say("table.headline.free"), say("table.prompt.free")
    elseif mode.trouble() then
      return say("table.headline.trouble"), say("table.trouble." .. mode.trouble())
    end
    local person, watches, prompt = people.at(ui.viewer), ui.viewer == colours.SPECTATOR, say("table.prompt.wait")
    if person and (person.host or (person.admin and not watches)) then
      prompt = say("table.prompt.start")
    elseif watches then
      prompt = say("table.prompt.sit")
    end
    local hint = ui.in_next_language(say("table.prompt.language"))
    return { languages = mod.definition.title }, { join = { prompt, hint }, with = "\n" }
  end

  local function waiting_prompt(to_move)
    for _, seat in ipairs(people.share_screen() and {} or to_move) do
      if not seating.is_computer(seat) and not people.at(seating.players()[seat]) then
        return say("table.prompt.absent")
      end
    end
    return chat.last_line()
  end

  return function(ui, turn)
    if not mode.is("playing") then
      return outside_play(ui)
    end
    local request, story, ending, to_move = undo.request(), playback.story(), playback.ending(), current.game().to_move
    if request then
      local prompt = undo.must_answer(ui.viewer) and say("table.undo.agree") or undo.awaited()
      return say("table.undo.asks", { who = { seat = request.seat } }), prompt, colours.ACCENT
    elseif story and story.long and not turn then
      local headline = story.paused and say("table.headline.paused") or say("table.headline.watch")
      return headline, story.caption or chat.last_line(), colours.ACCENT
    elseif story and not turn then
      return { seat = story.seat }, story.caption or chat.last_line(), mod.tint(story.seat)
    elseif ending then
      return ending.headline, ending.reason, colours.ACCENT
    elseif turn then
      local values = { who = { seat = turn.seat }, others = texts.seats(tables.without(to_move, turn.seat), true) }
      local headline = #to_move > 1 and say("table.headline.together", values) or say("table.headline.yours", values)
      return headline, turn.prompt, mod.tint(turn.seat)
    end
    local values = { who = texts.seats(to_move, #to_move > 2) }
    local headline = #to_move > 1 and say("table.headline.thinking", values) or say("table.headline.theirs", values)
    return headline, waiting_prompt(to_move), #to_move == 1 and mod.tint(to_move[1]) or nil
  end
end
