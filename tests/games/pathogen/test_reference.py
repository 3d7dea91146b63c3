"""Corners of Pathogen's Python rules that the worked cases leave out."""

from collections import Counter

import pytest
from hypothesis import given

from rules_ref.core import BadData, BadPosition, IllegalAction, MalformedAction
from rules_ref.pathogen import create
from rules_ref.pathogen.faces import read_faces, turned
from tests.rules_ref.playing import (
    GAMES,
    SEEDS,
    case_position,
    play,
    rules_of,
    seeded,
    steered_play,
    with_value,
)

GAME = "pathogen"


@pytest.fixture
def rules():
    return rules_of(GAME)


@pytest.fixture
def data():
    return GAMES[GAME].rule_data


def test_the_sixteen_faces_differ_and_mix_their_colours(data):
    faces = read_faces(data).values()
    assert len({min(turned(face, turns) for turns in range(4)) for face in faces}) == 16
    assert all(set(line) == {"w", "b"} for face in faces for line in face + turned(face, 1))
    assert {"".join(face).count("w") for face in faces} == {3, 4, 5, 6}


def test_a_quarter_turn_is_clockwise():
    assert turned(("wwb", "bbb", "bbb"), 1) == ("bbw", "bbw", "bbb")


def test_faces_may_be_typed_loosely(rules, data):
    rows = [
        {**row, "side": row["side"].upper(), "squares": row["squares"].upper().replace("/", " ")}
        for row in reversed(data["faces"])
    ]
    loose = create({**data, "faces": rows})
    assert loose.position(loose.setup(5)) == rules.position(rules.setup(5))


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("faces.2.squares", "wbw/bwb", "faces, row 3, squares: must be 9 of the letters w, b"),
        ("faces.2.squares", "www/www/www", "faces, row 3, squares: needs both white and black"),
        ("faces.1.side", "a", "faces, row 2: side a of tile 1 is given twice"),
        ("faces.1.tile", 9, "faces: side b of tile 1 is missing"),
    ],
)
def test_bad_faces_are_named(data, path, value, message):
    with pytest.raises(BadData, match=message):
        create(with_value(data, path, value))


@pytest.mark.parametrize(
    ("path", "value", "key"),
    [
        ("pawns.shaman", "a5", "pawns.shaman"),
        ("pawns.doctor", "a6", "pawns.doctor"),
        ("pawns.demon", None, "pawns.doctor"),
        ("map.2", "wbwbw", "map[2]"),
        ("map", ["wbwbwb"], "map"),
        ("tokens.red", {"g1": 1}, "tokens.red.g1"),
        ("tokens.red", {"a1": 6}, "tokens.red.a1"),
        ("tokens", {"red": {"a1": 1}, "blue": {"a1": 1}}, "tokens.blue.a1"),
        ("settlements", {"red": ["a1"], "blue": ["a1"]}, "settlements.blue[0]"),
        ("compass.blue", "a3", "compass.blue"),
        ("compass.red", "b4", "compass.red"),
        ("compass.blue", None, "turn"),
        ("turn", None, "turn"),
        ("result", "red", "turn"),
        ("marking", {"path": [], "done": []}, "marking.path"),
        ("marking", {"path": ["a1"], "done": ["a2"]}, "marking.done[0]"),
        ("marking", {"path": ["a1"], "done": ["a1"] * 4}, "marking"),
        ("marking", {"path": ["e6"], "done": []}, "marking"),
    ],
)
def test_an_impossible_position_names_its_key(rules, path, value, key):
    with pytest.raises(BadPosition) as refused:
        rules.load(with_value(case_position(GAME, "every shortest route"), path, value))
    assert refused.value.key == key


def test_map_tiles_are_kept_only_if_they_make_the_map(rules):
    position = rules.position(rules.setup(3))
    assert rules.position(rules.load(position))["map_tiles"] == position["map_tiles"]
    for path, value in [("map", rules.position(rules.setup(4))["map"]), ("map_tiles", "other")]:
        assert "map_tiles" not in rules.position(rules.load(with_value(position, path, value)))


def test_a_map_of_one_colour_loads_and_stops(rules):
    state = rules.load(with_value(rules.position(rules.setup(3)), "map", ["wwwwww"] * 6))
    assert rules.legal(play(rules, state, "place shaman a1")[0], "red") == []


@pytest.mark.parametrize(
    "typed", ["MOVE C3/90 Angel ll", "move c3 / 90° angel L L", "ｍｏｖｅ　c3/90 angel LL"]
)
def test_a_move_may_be_typed_loosely(rules, typed):
    assert rules.normalise(typed) == "move c3/90 angel LL"


def test_malformed_and_illegal_are_different_errors(rules):
    state = rules.load(case_position(GAME, "every shortest route"))
    with pytest.raises(MalformedAction):
        rules.apply(state, "red", "move a1 demon D")
    with pytest.raises(IllegalAction, match="Only Blue may rotate the compass") as refused:
        rules.apply(state, "red", "move c3/90 demon DR")
    assert "旋轉羅盤" in refused.value.sentence("zh-tw")


def test_the_events_of_a_turned_compass(rules):
    state = rules.load(case_position(GAME, "turning the compass"))
    _, (turning, token, pawn) = play(rules, state, "move c3/270 doctor UU")
    assert turning == {"type": "compass-turned", "seat": "blue", "degrees": 270, "from": "a3", "to": "c1"}
    assert token == {"type": "compass-moved", "seat": "blue", "from": "b2", "to": "c3"}
    assert (pawn["origin"], pawn["squares"]) == ("c1", ["a2", "a4", "a6"])


def test_the_winning_line_is_a_shortest_one(rules):
    position = case_position(GAME, "every shortest route") | {"turn": None, "result": "blue"}
    held = ["a1", "b1", "b2", "b3", "a3", "c3", "d3", "d4", "e3", "e4", "f4"]
    state = rules.load(with_value(position, "tokens.blue", dict.fromkeys(held, 1)))
    assert rules.view(state)["winning"] == ["a3", "b3", "c3", "d3", "d4", "e4", "f4"]
    assert rules.outcome(state).reason == "line"
    assert rules.outcome(rules.load(position)).reason == "recorded"


def strength(position):
    """By side and square; a settlement stands for the six tokens that made it."""
    pieces = Counter(
        {(side, at): n for side, tokens in position["tokens"].items() for at, n in tokens.items()}
    )
    pieces.update({(side, at): 6 for side, squares in position["settlements"].items() for at in squares})
    return pieces


@seeded(10)
@given(seed=SEEDS)
def test_pieces_change_only_as_the_events_say(seed):
    rules = rules_of(GAME)
    for state, step in steered_play(GAME, seed):
        before, after = rules.position(state), rules.position(step.state)
        pieces, pawns = strength(before), before["pawns"]
        for event in step.events:
            if event["type"] == "token-added":
                pieces[step.seat, event["square"]] += 1
            elif event["type"] == "token-removed":
                pieces["blue" if step.seat == "red" else "red", event["square"]] -= 1
            elif event["type"] in ("placed", "moved"):
                pawns[event["pawn"]] = event.get("square") or event["squares"][-1]
        assert (pieces, pawns) == (strength(after), after["pawns"])
