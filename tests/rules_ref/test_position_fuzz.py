"""Whatever is done to a position, it is refused with a key, or it loads and can be played."""

import pytest
from hypothesis import given

from rules_ref.core import BadPosition
from rules_ref.playout import random_play
from rules_ref.rng import Rng
from tests.rules_ref.playing import GAMES, SEEDS, rules_of, seeded, steered_play, with_value

ODD_VALUES = [None, True, -1, 0, 1, 6, 2.5, 1e99, float("nan"), "", "z9", "疫", [], {}, [[]], {"": None}]


def values_by_path(value, path=""):
    members = (
        value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    )
    for key, member in members:
        yield f"{path}{key}", member
        yield from values_by_path(member, f"{path}{key}.")


@pytest.mark.parametrize("game_id", GAMES)
@seeded(12)
@given(seed=SEEDS)
def test_a_damaged_position_is_refused_or_playable(game_id, seed):
    rules, rng = rules_of(game_id), Rng(seed)
    positions = [rules.position(state) for state, _ in steered_play(game_id, seed, limit=60)]
    for _ in range(40 if positions else 0):
        position = rng.choice(positions)
        # A value from another moment of the game is well formed, so it tests how keys depend on each other.
        other = dict(values_by_path(rng.choice(positions)))
        for _ in range(1 + rng.below(3)):
            path = rng.choice([path for path, _ in values_by_path(position)])
            value = other[path] if path in other and rng.chance(60) else rng.choice(ODD_VALUES)
            position = with_value(position, path, value)
        try:
            state = rules.load(position)
        except BadPosition as error:
            assert error.key.split(".")[0].split("[")[0] in position
            continue
        for step in random_play(rules, state, rng, limit=8):
            state = step.state
        assert rules.position(rules.load(rules.position(state))) == rules.position(state)
        assert rules.draw(state) and rules.view(state)
