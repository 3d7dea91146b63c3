"""What the tests of every game's rules share."""

import json
from functools import cache

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from rules_ref.playout import Step, all_legal, begin
from rules_ref.rng import MAX_SEED, Rng
from tts_builder.base import resources
from tts_builder.project.games import find_games
from tts_builder.rule_tests.verify import steered_game as verifying

GAMES = {game.id: game for game in find_games(resources.ROOT) if game.has_reference}
SEEDS = st.integers(0, MAX_SEED)


def seeded(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


@cache
def rules_of(game_id):
    return GAMES[game_id].rules()


def steering_of(game_id):
    return verifying.steering_of(GAMES[game_id])


def cases_of(game_id):
    path = resources.ROOT / "tests" / "games" / game_id / "cases.jsonl"
    return (
        [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()] if path.exists() else []
    )


def case_position(game_id, name):
    return next(case["position"] for case in cases_of(game_id) if case["name"].startswith(name))


def steered_play(game_id, seed, limit=250):
    """Yields (state before, step) through one steered game."""
    rules, steering, rng = rules_of(game_id), steering_of(game_id), Rng(seed)
    state = begin(rules, steering.start(rules, rng))
    for _ in range(limit):
        if not (legal := all_legal(rules, state)):
            return
        action = steering.choose(rules, state, legal, rng)
        seat = rules.actor(state, action)
        step = Step(seat, action, *rules.apply(state, seat, action))
        yield state, step
        state = step.state


def play(rules, state, *actions):
    """The state after the actions, and the last one's events."""
    events = []
    for action in actions:
        state, events = rules.apply(state, rules.actor(state, action), action)
    return state, events


def with_value(document, path, value):
    """A copy with the value at a dotted path replaced."""
    changed = parent = json.loads(json.dumps(document))
    *parents, last = [int(key) if key.isdigit() else key for key in path.split(".")]
    for key in parents:
        parent = parent[key]
    parent[last] = value
    return changed
