"""The headless table: runs a save's scripts as TTS would. `tts_builder.testing` is its public face."""
