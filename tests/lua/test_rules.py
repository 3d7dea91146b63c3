"""What the Lua rules promise beyond agreeing with the reference, which `verify` checks."""

import json
from functools import cache
from pathlib import Path

import pytest

from rules_ref.rng import Rng
from tests.lua.frames import FRAME_LIMIT, Frames
from tests.rules_ref.playing import GAMES, cases_of, rules_of, steered_play, steering_of
from tts_builder.rule_tests.engines.lua import SandboxedRules

pytestmark = pytest.mark.parametrize("game_id", GAMES)


@cache
def probe(game_id):
    return SandboxedRules(GAMES[game_id], Path(__file__).with_name("probe.lua"))


def test_a_state_survives_being_saved_as_json(game_id):
    rules = rules_of(game_id)
    for seed in range(4):
        state = None
        for before, step in steered_play(game_id, seed, limit=40):
            state = state or probe(game_id).call("saved_state", json.dumps(rules.position(before)))[0]
            state, position = probe(game_id).call("apply_to_saved", state, step.seat, step.action)
            assert json.loads(position) == rules.position(step.state)
            assert len(state) < 4000


def test_typed_actions_are_normalised_as_by_the_reference(game_id):
    actions = {action for case in cases_of(game_id) for action in case["actions"]}
    assert actions
    for action in sorted(actions)[::3]:
        typed = f" {action.swapcase().replace(' ', '  ')}\t"
        assert probe(game_id).call("normalise", typed)[0] == rules_of(game_id).normalise(typed)
    assert probe(game_id).call("normalise", "no such action") == (False, "malformed")


def test_no_frame_passes_the_limit_near_rare_rules(game_id):
    frames = Frames(game_id, count_instructions=True)
    for seed in range(12):
        frames.start(steering_of(game_id).start(rules_of(game_id), Rng(seed)))
        for _ in range(10):
            frames.decide("random", seed)
    assert 5000 < max(frames.costs) <= FRAME_LIMIT
