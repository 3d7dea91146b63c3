import json
from functools import cache

import pytest

from tts_builder.project.games import find_game
from tts_builder.rule_tests.clicks.built_mod import BuiltMod


@pytest.fixture(scope="session")
def mod(built):
    """mod(game_id) is the built game; mod(game_id, old, new) has that fault planted in its script."""

    @cache
    def planted(game_id, old="", new=""):
        save = json.loads(built(game_id).read_bytes())
        assert old in save["LuaScript"]
        return BuiltMod(find_game(game_id), save | {"LuaScript": save["LuaScript"].replace(old, new)})

    return planted
