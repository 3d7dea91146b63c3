"""From a built mod to TTS and the Steam Workshop."""
