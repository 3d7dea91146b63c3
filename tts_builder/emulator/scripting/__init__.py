"""Running a mod's Lua, and carrying values between it and Python."""
