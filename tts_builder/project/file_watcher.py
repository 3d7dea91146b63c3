"""Noticing edits to a game's sources."""

import threading
from collections.abc import Iterator
from pathlib import Path

import watchfiles

from tts_builder.base import resources
from tts_builder.project.games import Game


def source_folders(game: Game) -> list[Path]:
    folders = [game.folder, game.art_folder, game.rules_folder, *game.lua_paths, resources.TEMPLATES]
    return [folder for folder in folders if folder.is_dir()]


def edits(game: Game, stop: threading.Event | None = None) -> Iterator[bool]:
    """Five times a second, whether a source has changed. The first value comes once watching has begun."""
    changes = watchfiles.watch(
        *source_folders(game), stop_event=stop, rust_timeout=200, yield_on_timeout=True
    )
    return (bool(changed) for changed in changes)
