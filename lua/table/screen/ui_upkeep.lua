-- Keeps a UI on every screen: builds it again when people change or it is found missing, and repeats what
-- a guest may have missed. Each of these ends, so an idle table sends nothing.

-- Seconds. Changes that come close together share one build.
local AFTER_A_CHANGE, BETWEEN_REFRESHES, BETWEEN_LOOKS = 0.2, 3, 1.5
-- How long the saved XML may take to appear, and then each build in turn. `UI.loading` is no guide: it can stick.
local FOR_SAVED_XML, FOR_BUILDS = 2, { 5, 12, 25 }
-- A guest's copy comes when it comes, without the changes made since it was built.
local RESENDS = { 2, 4, 10, 24 }

---@param cells Cells
---@param tts_ui TtsUi
---@param people People
---@param form SetupForm
---@param document Document
---@param now fun(): number
return function(cells, tts_ui, people, form, document, now)
  ---@class UiUpkeep: Worker
  local upkeep = {}
  local is_missing, set_missing = cells.new(false)
  local builds, tries, built_at, is_up, looked_at = 0, 0, -BETWEEN_REFRESHES, false, 0
  local build_at, deadline = nil, FOR_SAVED_XML ---@type number?, number?
  local resend_at, resends = nil, 0 ---@type number?, integer

  ---@type fun(): boolean whether the script has failed to build a UI
  upkeep.is_missing = is_missing

  local function plan_build(time)
    build_at, tries = math.min(build_at or time, time), 0
  end

  function upkeep.note_people_changed()
    plan_build(now() + (builds == 0 and not is_up and 0 or AFTER_A_CHANGE))
  end

  function upkeep.refresh()
    plan_build(math.max(now(), built_at + BETWEEN_REFRESHES))
  end

  local function build()
    builds, tries, is_up, build_at, resend_at = builds + 1, tries + 1, false, nil, nil
    -- A later try leaves the texts out, in case one of them is what TTS cannot take.
    document.build(tostring(builds), tries == 1, tries == 1 and form.typed_seed() or "")
    built_at, deadline = now(), now() + FOR_BUILDS[tries]
  end

  local function resend()
    resends = resends + 1
    resend_at = people.has_guests() and RESENDS[resends] and now() + RESENDS[resends] or nil
    document.resend()
  end

  local function begin_to_send()
    is_up, deadline, resends = true, nil, 0
    set_missing(false)
    resend()
  end

  local function try_again()
    set_missing(tries > 0 or is_missing())
    deadline = nil
    if tries < #FOR_BUILDS then
      build()
    end
  end

  local function start_again()
    document.hold()
    tries = 0
    build()
  end

  function upkeep.next_task()
    local time = now()
    if not (deadline or time > looked_at + BETWEEN_LOOKS or time >= (build_at or resend_at or math.huge)) then
      return nil
    end
    local is_there = tts_ui.stamp() == tostring(builds)
    local is_loading = builds == 0 and deadline and time <= deadline and not is_there
    looked_at = time
    if build_at and time >= build_at and not is_loading then
      return build
    elseif is_there ~= is_up then
      return is_there and begin_to_send or start_again
    elseif deadline and time > deadline then
      return try_again
    end
    return resend_at and time >= resend_at and resend or nil
  end

  function upkeep.is_busy()
    return build_at ~= nil or not (is_up or is_missing())
  end

  return upkeep
end
