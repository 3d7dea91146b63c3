"""What the Python rules of every game promise."""

import json
import pickle
from itertools import islice

import pytest
from hypothesis import given

from rules_ref.core import LANGUAGES, BadSetup, IllegalAction, MalformedAction, Refusal
from rules_ref.playout import all_legal, random_play
from rules_ref.rng import MAX_SEED, Rng
from tests.rules_ref.playing import GAMES, SEEDS, rules_of, seeded, steered_play, steering_of

pytestmark = pytest.mark.parametrize("game_id", GAMES)


@seeded(8)
@given(seed=SEEDS)
def test_legal_and_apply_agree(game_id, seed):
    rules = rules_of(game_id)
    offered_earlier = set()
    for state, step in islice(steered_play(game_id, seed), 0, 90, 3):
        for seat in rules.seats(state):
            legal = rules.legal(state, seat)
            assert legal == sorted(set(legal))
            assert bool(legal) == (seat in rules.to_move(state))
            for action in legal:
                rules.apply(state, seat, action)
        legal = rules.legal(state, step.seat)
        for action in Rng(seed).shuffled(sorted(offered_earlier.difference(legal)))[:40]:
            with pytest.raises(IllegalAction):
                rules.apply(state, step.seat, action)
        offered_earlier.update(legal)


@seeded(8)
@given(seed=SEEDS)
def test_a_position_survives_its_json_form(game_id, seed):
    rules = rules_of(game_id)
    for _, step in steered_play(game_id, seed, limit=60):
        position = rules.position(step.state)
        loaded = rules.load(json.loads(json.dumps(position)))
        assert rules.position(loaded) == position
        assert all_legal(rules, loaded) == all_legal(rules, step.state)
        assert rules.outcome(loaded) == rules.outcome(step.state)
        assert rules.view(loaded, step.seat) == rules.view(step.state, step.seat)


@seeded(8)
@given(seed=SEEDS)
def test_no_action_changes_the_state_that_it_was_given(game_id, seed):
    rules, steering = rules_of(game_id), steering_of(game_id)
    snapshots = []
    for state, step in steered_play(game_id, seed, limit=60):
        snapshots.append((step.state, json.dumps(rules.position(step.state))))
        before = rules.position(state)
        for seat, action in steering.wrong_actions(rules, state, Rng(seed)):
            with pytest.raises(Refusal):
                rules.apply(state, seat, action)
        assert rules.position(state) == before
    for state, snapshot in snapshots:
        assert json.dumps(rules.position(state)) == snapshot


def test_steering_reaches_every_rare_rule_and_refusal(game_id):
    rules, steering, rng = rules_of(game_id), steering_of(game_id), Rng(0)
    text = GAMES[game_id].rule_data["text"]
    codes = {key.removeprefix("refusal.") for key in text if key.startswith("refusal.")}
    unreached = {*steering.RARE, *(f"refusal.{code}" for code in codes if steering.RARE)}
    for seed in range(200):
        for state, step in steered_play(game_id, seed, limit=25):
            unreached -= set(steering.reached(rules, state, step.action, step.state, step.events))
            if not any(name.startswith("refusal.") for name in unreached):
                continue
            probed = step.state if rules.outcome(step.state) and rng.chance(50) else state
            for seat, action in steering.wrong_actions(rules, probed, rng):
                with pytest.raises(Refusal) as refused:
                    rules.apply(probed, seat, action)
                assert all(refused.value.text[language] for language in LANGUAGES)
                unreached.discard(f"refusal.{refused.value.code}")
        if not unreached:
            break
    assert not unreached


def test_a_random_game_ends_with_flat_events_and_an_outcome(game_id):
    rules = rules_of(game_id)
    start = rules.setup(1)
    steps = list(random_play(rules, start, Rng(1)))
    for step in steps:
        assert rules.normalise(f"  {step.action.swapcase().replace(' ', '   ')}\t") == step.action
        assert rules.draw(step.state)
        for event in step.events:
            assert isinstance(event["type"], str)
            for value in event.values():
                assert all(
                    isinstance(each, str | int) for each in (value if type(value) is list else [value])
                )
    end, last = steps[-1].state, steps[-1].events[-1]
    outcome = rules.outcome(end)
    assert rules.outcome(start) is None
    assert rules.to_move(end) == all_legal(rules, end) == []
    assert (last["type"], last["winners"], last["reason"]) == (
        "game-over",
        list(outcome.winners),
        outcome.reason,
    )


def test_nonsense_is_malformed_and_the_error_crosses_processes(game_id):
    rules = rules_of(game_id)
    state = rules.setup(0)
    with pytest.raises(MalformedAction) as refused:
        rules.apply(state, rules.to_move(state)[0], "?")
    copy = pickle.loads(pickle.dumps(refused.value))
    assert (type(copy), copy.code, str(copy)) == (MalformedAction, "malformed", refused.value.text["en"])


@pytest.mark.parametrize(
    ("arguments", "key"),
    [
        ({"seed": -1}, "seed"),
        ({"seed": MAX_SEED + 1}, "seed"),
        ({"seed": 1.5}, "seed"),
        ({"seed": True}, "seed"),
        ({"seed": 1, "players": 99}, "players"),
        ({"seed": 1, "options": {"no_such_option": 1}}, "options.no_such_option"),
    ],
)
def test_a_bad_setup_names_its_key(game_id, arguments, key):
    with pytest.raises(BadSetup) as refused:
        rules_of(game_id).setup(**arguments)
    assert refused.value.key == key
