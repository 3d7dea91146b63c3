"""What `tts_builder` itself exports."""

from pathlib import Path
from typing import Any

from rules_ref.core import (
    BadData,
    BadPosition,
    BadSetup,
    IllegalAction,
    Json,
    MalformedAction,
    Outcome,
    Refusal,
    Rules,
    RulesError,
    refusal,
)
from rules_ref.playout import Step, all_legal, begin, perft, random_play
from rules_ref.reading import Field, read_seed, tidy
from rules_ref.rng import Rng
from rules_ref.steering import Steering
from rules_ref.tabletop import Drag, Press, Spot, Tabletop

__all__ = [
    "BadData", "BadPosition", "BadSetup", "Drag", "Field", "IllegalAction", "Json", "MalformedAction",
    "Outcome", "Press", "Refusal", "Rng", "Rules", "RulesError", "Spot", "Steering", "Step", "Tabletop",
    "all_legal", "begin", "load_rules", "perft", "random_play", "read_seed", "refusal", "tidy",
]  # fmt: skip


def load_rules(game: str, project: Path | None = None) -> Rules[Any]:
    """The Python rules of a bundled game, or of a game in `project` (the current folder)."""
    from tts_builder.project.games import find_game  # here, as `from tts_builder import x` comes this way too

    return find_game(game, project).rules()
