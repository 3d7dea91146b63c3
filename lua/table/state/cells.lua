-- A cell holds one value that is replaced and never changed. A watcher is a task that runs again once a cell
-- that it read has been replaced. So nothing has to say what must be redrawn or saved.

---@class Watcher
---@field is_stale fun(): boolean
---@field is_due fun(): boolean stale, and able to run
---@field run fun()

return function()
  ---@class Cells
  local cells = {}
  local reader, thread = nil, nil -- a watcher may pause, and what is read meanwhile is not its reading

  --- A part may hand out the first function. It keeps the second to itself.
  ---@generic T
  ---@param value T
  ---@return fun(): T get, fun(new: T) set
  function cells.new(value)
    local readers = {}
    local function get()
      if reader and thread == (coroutine.running()) then
        readers[reader] = true
      end
      return value
    end
    local function set(new)
      if new ~= value then
        for outdate in pairs(readers) do
          outdate()
        end
        value, readers = new, {}
      end
    end
    return get, set
  end

  --- A task that raises an error is not run again until something changes.
  ---@param task fun()
  ---@param can_run (fun(): boolean)?
  ---@return Watcher
  function cells.watch(task, can_run)
    local stale = true
    local function outdate()
      stale = true
    end
    return {
      is_stale = function()
        return stale
      end,
      is_due = function()
        return stale and (not can_run or can_run())
      end,
      run = function()
        stale, reader = false, outdate
        thread = coroutine.running()
        task()
        reader = nil
      end,
    }
  end

  return cells
end
