import json
from pathlib import Path

import pytest

from tts_builder.make.output import write_mod
from tts_builder.make.pipeline import build_mod
from tts_builder.project.games import find_game
from tts_builder.testing import Driver, Options, saved_state

UNKIND = {"shuffle_pairs": True, "global_loads_first": False, "carrying_reveals": True}


@pytest.fixture(scope="session")
def pebbles_save(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pebbles")
    mod = build_mod(find_game("pebbles", Path(__file__).parent / "pebbles"), folder)
    return json.loads(write_mod(mod, folder / "dist").read_bytes())


@pytest.fixture
def fresh(pebbles_save):
    """fresh(*colours) is a table with no game, where the first colour is the host."""

    def open_table(*colours, state="", edits=(), hotseat=False, strict=True, **switches):
        """`edits` are pairs of texts to replace in the script."""
        script = pebbles_save["LuaScript"]
        for old, new in edits:
            assert old in script
            script = script.replace(old, new)
        save = pebbles_save | {"LuaScript": script}
        options = Options(**UNKIND | switches)
        return Driver.open(
            save, state, colours or ("White", "Green"), options=options, hotseat=hotseat, strict=strict
        )

    return open_table


@pytest.fixture
def begun(fresh):
    """begun(*colours) is a game of Pebbles in which p1 holds card 3, p2 card 1 and p3 card 2."""

    def open_game(*colours, players=2, seats=(), **settings):
        state = saved_state("pebbles", {"seed": 1, "players": players}, seats, manual=False)
        return fresh(*colours, state=state, **settings)

    return open_game


@pytest.fixture
def game(begun):
    return begun()
