import os
from functools import cache

import pytest

from tests.projects import Project
from tts_builder.base import resources
from tts_builder.make.output import write_mod
from tts_builder.make.pipeline import build_mod
from tts_builder.project.games import find_game

# Tests read what commands print as UTF-8, whatever the code page of the console.
os.environ["PYTHONIOENCODING"] = "utf-8"

_LONG = (resources.ROOT / "tests" / "long.txt").read_text(encoding="utf-8").splitlines()
LONG = tuple(f"tests/{line}" for line in _LONG if line and not line.startswith("#"))


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """Without `-m`, a run of the whole suite leaves out the long proofs. Tests that are named all run."""
    for item in items:
        if item.nodeid.startswith(LONG):
            item.add_marker(pytest.mark.long)
    if config.args_source != pytest.Config.ArgsSource.ARGS and not config.option.markexpr:
        config.option.markexpr = "not long"


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """built(game_id) is the path of that game's save, built once with the checkout's image cache."""

    @cache
    def build(game_id):
        mod = build_mod(find_game(game_id, resources.ROOT), resources.ROOT)
        return write_mod(mod, tmp_path_factory.mktemp("dist") / game_id)

    return build


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)
