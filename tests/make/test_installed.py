"""A wheel has the data folders inside the package, and the rules beside it."""

import shutil

from tts_builder.base import resources
from tts_builder.project.games import find_games


def test_bundled_games_have_their_rules_when_the_data_is_elsewhere(tmp_path, monkeypatch):
    shutil.copytree(resources.ROOT / "games", tmp_path / "_data" / "games")
    monkeypatch.setattr(resources, "ROOT", tmp_path / "_data")
    found = {game.id: game.has_reference for game in find_games(tmp_path)}
    assert found.items() >= {"pathogen": True, "vivid-memories": True}.items()
