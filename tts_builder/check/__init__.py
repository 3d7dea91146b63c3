"""Finds in a save what players would otherwise find. docs/check.md lists the rules."""

from tts_builder.check.all_rules import check_save
from tts_builder.check.finding import Finding

__all__ = ["Finding", "check_save"]
