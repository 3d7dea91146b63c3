-- Bundled by luabundle {"version":"1.6.0"}
local __bundle_require, __bundle_loaded = load()
