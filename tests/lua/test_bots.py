"""The computer players of every game."""

import pytest

from rules_ref.rng import Rng
from tests.lua.frames import FRAME_LIMIT, Frames
from tests.rules_ref.playing import GAMES, rules_of, steering_of
from tts_builder.rule_tests.match.play import arrange, play_match
from tts_builder.rule_tests.match.summary import summarise

MOST_FRAMES_A_TURN = 120

pytestmark = pytest.mark.parametrize("game_id", GAMES)


def test_a_whole_game_keeps_to_the_frame_budget(game_id):
    frames, lengths = Frames(game_id, count_instructions=True), []
    frames.start({"seed": 5, "players": 2})
    while frames.turn("normal", len(lengths)):
        assert max(frames.costs) <= FRAME_LIMIT
        lengths.append(len(frames.costs))
    assert 10 < max(lengths) <= MOST_FRAMES_A_TURN


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_bots_choose_legal_actions_near_rare_rules(game_id, level):
    frames, rules = Frames(game_id), rules_of(game_id)
    for seed in range(14):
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
