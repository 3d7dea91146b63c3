-- What is true of any of TTS's objects.
local handles = {}

--- TTS shows a picture, or a button, upright to the near seat at this rotation.
handles.UPRIGHT = 180

--- In TTS a destroyed object is equal to nil, but not false.
function handles.is_alive(object)
  return object ~= false and object ~= nil and not object.isDestroyed()
end

function handles.is_spare_bag(object)
  return object.memo == "spares"
end

return handles
