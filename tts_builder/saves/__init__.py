"""What any TTS save holds, whoever wrote it."""
