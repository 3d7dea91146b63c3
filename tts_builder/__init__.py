"""Build, test and publish Tabletop Simulator mods."""

# Every command imports this file, so it imports nothing until it is used.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from pathlib import Path
    from typing import Any

    from rules_ref.core import Rules

__all__ = ["load_rules"]


def load_rules(game: str, project: "Path | None" = None) -> "Rules[Any]":
    """The Python rules of a bundled game, or of a game in `project` (the current folder)."""
    from tts_builder.project.games import find_game

    return find_game(game, project).rules()
