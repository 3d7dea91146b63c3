"""Stored records must replay for ever: a seed's game, and its move counts, may never change."""

import json

import pytest

from rules_ref.playout import begin, perft
from tests.rules_ref.playing import GAMES, play, rules_of
from tts_builder.base import resources

STORED = [
    pytest.param(json.loads(line), id=f"{game_id}-{number}")
    for game_id in GAMES
    for path in (resources.ROOT / "tests" / "games" / game_id).glob("seeded.jsonl")
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), start=1)
]


@pytest.mark.parametrize("record", STORED)
def test_a_seeded_record_gives_the_stored_game(record):
    rules = rules_of(record["game"])
    start = begin(rules, record)
    assert rules.position(start) == record["first_position"]
    assert [perft(rules, start, depth + 1) for depth in range(len(record["perft"]))] == record["perft"]
    assert rules.position(play(rules, start, *record["actions"])[0]) == record["last_position"]
