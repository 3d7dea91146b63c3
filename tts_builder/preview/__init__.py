"""Seeing and playing a mod without TTS. `view` describes what a seat sees; `picture` and `play` show it."""
