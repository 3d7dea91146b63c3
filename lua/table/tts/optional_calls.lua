-- Calls that a game can do without, such as the chat, the camera and the screen UI.
--
-- `pcall` does not catch an exception from TTS's own code: it ends the whole event. So these calls wait for the
-- end of the frame, when nothing is half done, and a kind of call that has thrown is not made again.

---@alias Outcome "worked"|"failed"|"threw"

return function()
  ---@class OptionalCalls
  local optional = {}
  local waiting, first, last = {}, 1, 0
  local outcomes = {} ---@type table<string, Outcome>
  local trying = nil ---@type string?

  ---@param kind string
  ---@param call fun()
  function optional.later(kind, call)
    last = last + 1
    waiting[last] = { kind, call }
  end

  --- The last thing in a frame.
  function optional.run()
    if trying then
      outcomes[trying] = "threw"
    end
    while first <= last do
      local kind, call = waiting[first][1], waiting[first][2]
      waiting[first] = nil
      first = first + 1
      if outcomes[kind] ~= "threw" then
        trying = kind
        outcomes[kind] = pcall(call) and "worked" or "failed"
      end
    end
    trying = nil
  end

  ---@return Outcome? outcome of the latest call of that kind
  function optional.outcome(kind)
    return outcomes[kind]
  end

  function optional.is_busy()
    return first <= last
  end

  return optional
end
