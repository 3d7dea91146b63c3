"""Laying out and drawing TTS's XML UI."""
