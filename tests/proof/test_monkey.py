"""TTSBUILD_MONKEY_SEEDS=100 plays that many more seeds of each game."""

import os

import pytest

from tests.proof.cases import GAMES
from tts_builder.playtest.monkey import MonkeyFailure, run_monkey

EVENTS = 500
MORE_SEEDS = int(os.environ.get("TTSBUILD_MONKEY_SEEDS", "0"))


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize("seed", range(2 + MORE_SEEDS))
def test_mischief_causes_no_error_and_the_table_repairs_itself(mod, game_id, seed):
    done = run_monkey(mod(game_id), seed, EVENTS, hotseat=seed % 2 == 1)
    assert done["record replayed"]
    if seed < 2:
        assert all(done[kind] for kind in ("click_mark", "drag", "delete", "change_seat", "reload"))
        assert done["pieces read"] and done["action made"]


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("if app.running and stage.survey(app.stage) then", "if false then", "not repaired"),
        (
            "function gestures.lift(app, input)",
            "function gestures.lift(app, input) pcall(error, 'x')",
            "caught",
        ),
    ],
)
def test_the_monkey_finds_a_planted_fault(mod, old, new, complaint):
    with pytest.raises(MonkeyFailure, match=complaint):
        run_monkey(mod("pathogen", old, new), 0, 40)
