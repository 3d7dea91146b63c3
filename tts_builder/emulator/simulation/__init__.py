"""How the table behaves from frame to frame, with the events that TTS raises."""
