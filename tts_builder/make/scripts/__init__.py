"""The Lua and XML of a mod."""
