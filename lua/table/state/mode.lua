-- What the table is doing. It begins in `loading`, and every transition cancels pending work.
local tables = require("core.tables")

---@alias ModeName
---| "loading"
---| "setup" # no game has begun
---| "unreadable" # the saved state is damaged or too new, and is kept
---| "playing" # the rules are enforced
---| "stopped" # the script has met a fault
---| "unlocking" # the pieces are being laid out for free play
---| "free" # the script leaves the pieces alone
---@alias Transition "set_up"|"reject_save"|"resume"|"start"|"begin_free_play"|"unlock"|"fail"
---@alias Trouble "fault"|"newer"|"damaged"

local INTERRUPTED = { "loading", "stopped", "unlocking", "free" }

---@type table<Transition, { to: ModeName, from: ModeName[] }>
local TRANSITIONS = {
  set_up = { to = "setup", from = INTERRUPTED },
  reject_save = { to = "unreadable", from = INTERRUPTED },
  resume = { to = "playing", from = INTERRUPTED },
  start = { to = "playing", from = { "setup", "unreadable", "playing", "stopped", "unlocking", "free" } },
  begin_free_play = { to = "unlocking", from = { "loading", "setup", "unreadable", "playing", "stopped" } },
  unlock = { to = "free", from = { "loading", "unlocking" } },
  fail = { to = "stopped", from = { "loading", "setup", "unreadable", "playing" } },
}

---@param cells Cells
---@param pending Pending
return function(cells, pending)
  ---@class Mode
  local mode = {}
  local name, set_name = cells.new("loading")
  local trouble, set_trouble = cells.new(nil)
  local listeners = {}

  ---@type fun(): Trouble? why the mode is `unreadable` or `stopped`
  mode.trouble = trouble

  ---@param wanted ModeName
  function mode.is(wanted)
    return name() == wanted
  end

  function mode.is_free_play()
    return name() == "unlocking" or name() == "free"
  end

  ---@param transition Transition
  function mode.can(transition)
    return tables.index_of(TRANSITIONS[transition].from, name()) ~= nil
  end

  ---@param transition Transition
  ---@param why Trouble?
  function mode.go(transition, why)
    if not mode.can(transition) then
      error("the table cannot " .. transition .. " in the mode " .. name())
    end
    set_name(TRANSITIONS[transition].to)
    set_trouble(why)
    pending.cancel()
    for _, listener in ipairs(listeners) do
      listener(transition)
    end
  end

  ---@param listener fun(transition: Transition) for a part to reset its own state
  function mode.on_change(listener)
    listeners[#listeners + 1] = listener
  end

  return mode
end
