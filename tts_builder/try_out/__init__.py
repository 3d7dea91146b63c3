"""Seeing and playing a mod without TTS. `scene` is what a seat sees; `picture` and `browser` show it."""
