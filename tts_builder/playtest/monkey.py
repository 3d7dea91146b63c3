"""The earlier path of the monkey."""

from tts_builder.rule_tests.clicks.monkey import MonkeyFailure, run_monkey

__all__ = ["MonkeyFailure", "run_monkey"]
