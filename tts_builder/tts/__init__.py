"""Facts about TTS and its saves, whoever wrote them. Each is written once, here."""
