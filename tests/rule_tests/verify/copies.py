"""A user's project that holds a copy of a bundled game."""

import shutil

from tts_builder.base import resources


def copy_game(project, game_id):
    for folder in (f"games/{game_id}", f"lua/games/{game_id}", f"rules_ref/{game_id.replace('-', '_')}"):
        shutil.copytree(
            resources.ROOT / folder, project.root / folder, ignore=shutil.ignore_patterns("__py*")
        )


def replace_in(project, name, old, new):
    path = project.root / name
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")
