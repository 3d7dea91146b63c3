"""What a player does at the table, with the checks and events that TTS applies to it."""
