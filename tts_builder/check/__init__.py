"""Finds in a save what players would otherwise find. docs/check.md lists the rules."""

from tts_builder.check.finding import Finding
from tts_builder.check.save import check_save

__all__ = ["Finding", "check_save"]
