"""What every part needs, and nothing about TTS: errors, files and worker processes."""
