"""The computer players of every game."""

import pytest

from rules_ref.rng import Rng
from tests.lua.frames import FRAME_LIMIT, TABLE_ALLOWANCE, Frames
from tests.rules_ref.playing import GAMES, rules_of, steering_of
from tts_builder.rule_tests.match.play import arrange, play_match
from tts_builder.rule_tests.match.summary import summarise

MOST_FRAMES_A_TURN = 120
MOST_FRAMES_A_HARD_TURN = 360
MOST_PLAYERS = {"pathogen": 2, "vivid-memories": 4}

pytestmark = pytest.mark.parametrize("game_id", GAMES)


def test_a_whole_game_keeps_to_the_frame_budget(game_id):
    frames, lengths = Frames(game_id, count_instructions=True), []
    frames.start({"seed": 5, "players": 2})
    while frames.turn("normal", len(lengths)):
        assert max(frames.costs) <= FRAME_LIMIT
        lengths.append(len(frames.costs))
    assert 10 < max(lengths) <= MOST_FRAMES_A_TURN


def busy_turn(game_id):
    """The states before two turns of `easy`, of which the second has many actions."""
    frames, rules, players = Frames(game_id), rules_of(game_id), MOST_PLAYERS[game_id]
    frames.start({"seed": 5, "players": players})
    states, steps = [rules.setup(5, players)], []
    while len(steps) < 5:
        state, steps = states[-1], frames.turn("easy", len(states))
        for step in steps:
            state, _ = rules.apply(state, step["seat"], step["action"])
        states.append(state)
    return states[-3:-1]


def test_hard_keeps_to_the_frame_budget(game_id):
    frames = Frames(game_id, count_instructions=True, allowance=TABLE_ALLOWANCE)
    for state in busy_turn(game_id):
        frames.start({"position": rules_of(game_id).position(state)})
        assert frames.turn("hard")
        assert max(frames.costs) <= FRAME_LIMIT
        assert len(frames.costs) <= MOST_FRAMES_A_HARD_TURN


def test_hard_plays_the_same_turn_if_the_game_is_loaded_before_each_action(game_id):
    frames, rules, state = Frames(game_id), rules_of(game_id), busy_turn(game_id)[-1]
    frames.start({"position": rules.position(state)})
    steps = frames.turn("hard")
    assert len(steps) > 3
    for seed, step in enumerate(steps):
        loaded = Frames(game_id)
        loaded.start({"position": rules.position(state)})
        assert loaded.decide("hard", seed)["action"] == step["action"]
        state, _ = rules.apply(state, step["seat"], step["action"])


@pytest.mark.parametrize(("level", "starts"), [("easy", 14), ("normal", 14), ("hard", 6)])
def test_bots_choose_legal_actions_near_rare_rules(game_id, level, starts):
    frames, rules = Frames(game_id), rules_of(game_id)
    for seed in range(starts):
        start = steering_of(game_id).start(rules, Rng(seed))
        if "position" in start:
            frames.start(start)
            state = rules.load(start["position"])
            for step in frames.turn(level) + frames.turn(level):
                assert step["action"] in rules.legal(state, step["seat"])
                state, _ = rules.apply(state, step["seat"], step["action"])


def test_normal_beats_easy_from_either_side(game_id):
    """A guard against a broken bot. The rates themselves need the longer matches of docs/bots.md."""
    match = arrange(GAMES[game_id], ["normal", "easy"], seed=1)
    by_seat = summarise(match, play_match(match, 8, processes=1))["by_bot"][0]["by_seat"]
    assert all(rate["wins"] >= 3 for rate in by_seat.values())
