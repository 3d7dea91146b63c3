-- What is true of any of TTS's objects.
local handles = {}

--- In TTS a destroyed object is equal to nil, but not false.
function handles.is_alive(object)
  return object ~= false and object ~= nil and not object.isDestroyed()
end

function handles.is_spare_bag(object)
  return object.memo == "spares"
end

return handles
