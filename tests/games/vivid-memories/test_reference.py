"""Corners of Vivid Memories' Python rules that the worked cases leave out."""

from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules_ref.core import BadData, BadPosition
from rules_ref.rng import Rng
from rules_ref.vivid_memories import create
from rules_ref.vivid_memories.hexes import HEXES, NEIGHBOURS
from rules_ref.vivid_memories.threads import area_around, smallest_part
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

GAME = "vivid-memories"


@pytest.fixture
def rules():
    return rules_of(GAME)


@pytest.fixture
def data():
    return GAMES[GAME].rule_data


def test_neighbours():
    assert NEIGHBOURS["a1"] == ("a2", "b1", "b2")
    assert NEIGHBOURS["c3"] == ("b2", "b3", "c2", "c4", "d2", "d3")
    assert NEIGHBOURS["d4"] == ("c4", "c5", "d3", "e3")


@seeded(40)
@given(seed=SEEDS, end_count=st.integers(2, 5))
def test_the_smallest_part_is_the_one_that_trying_every_part_finds(seed, end_count):
    some = Rng(seed).shuffled(HEXES)[:14]
    area = max((area_around(hex_, some) for hex_ in some), key=len)
    ends = [hex_ for hex_ in some if hex_ in area][:end_count]
    others = [hex_ for hex_ in area if hex_ not in ends]
    for count in range(len(others) + 1):
        parts = [[*ends, *extra] for extra in combinations(others, count)]
        if connected := [part for part in parts if len(area_around(part[0], part)) == len(part)]:
            break
    assert smallest_part(area, ends) == sorted(min(connected, key=lambda part: sorted(part, reverse=True)))


def freeing_shifts(sizes, made=()):
    """By trying every rewire: the next shifts after which some hex is, or can become, empty."""
    found = set()
    for source, target in ((hex_, each) for hex_ in HEXES for each in NEIGHBOURS[hex_]):
        shifts = [*made, (source, target)]
        if (
            sizes[source]
            and sizes[target] < 3
            and 1 in (len(set(ends)) for ends in zip(*shifts, strict=True))
        ):
            after = sizes | {source: sizes[source] - 1, target: sizes[target] + 1}
            if 0 in after.values() or freeing_shifts(after, shifts):
                found.add((source, target))
    return found


@seeded(15)
@given(seed=SEEDS)
def test_a_forced_rewire_offers_just_the_shifts_that_can_free_a_hex(seed):
    rules, rng = rules_of(GAME), Rng(seed)
    hexes = {hex_: "b" * rng.choice((1, 2, 2, 3, 3, 3, 3, 3, 3)) for hex_ in HEXES}
    state = rules.load(with_value(case_position(GAME, "a full board must"), "players.0.hexes", hexes))
    made = []
    while True:
        sizes = {hex_: len(rules.view(state)["players"][0]["hexes"].get(hex_, "")) for hex_ in HEXES}
        shifts = sorted(freeing_shifts(sizes, made))
        ending = ["p1 done"] if 0 in sizes.values() else [] if shifts else ["p1 pass"]
        assert rules.legal(state, "p1") == ending + [f"p1 shift b {one} {other}" for one, other in shifts]
        if not shifts:
            return
        made.append(rng.choice(shifts))
        state, _ = play(rules, state, "p1 shift b {} {}".format(*made[-1]))


def test_a_take_runs_over_every_tile_that_it_empties(rules):
    line = [{"tile": 1, "fragments": "by"}, {"tile": 2, "fragments": "g"}, {"tile": 3, "fragments": "y"}]
    state = rules.load(with_value(case_position(GAME, "a take runs on"), "line", line))
    assert {action[8:-3] for action in rules.legal(state, "p1")} == {"L b", "L y", "L bgy", "R y", "R bgy"}
    state, (took, *rest) = play(rules, state, "P1 take r YGB c3")
    assert (took["fragments"], took["tiles"]) == ("bgy", [1, 2, 3])
    assert [(event["type"], event.get("tile")) for event in rest] == [
        ("kept", 3),
        ("kept", 2),
        ("turn-ended", None),
    ]
    assert rules.position(state)["line"] == [{"tile": 1, "fragments": "y"}]


def test_the_score_is_itemised(rules):
    _, events = play(rules, rules.load(case_position(GAME, "three empty slots")), "p1 done")
    thread, core = (event for event in events if "points" in event)
    assert thread["hexes"] == ["c5", "d1", "d2", "d3", "d4", "e3"]
    assert (thread["filled"], thread["points"], thread["score"]) == ([6, 9, 14], 18, 18)
    assert core == {"type": "core-scored", "seat": "p1", "slots": [9], "points": 1, "score": 19}
    assert events[-1]["type"] == "dealt" and events[-1]["reveals"]


@pytest.mark.parametrize(
    ("name", "reason"), [("an aspiration scores", "aspiration"), ("a full tie", "turn-order")]
)
def test_the_outcome_says_how_a_tie_was_broken(rules, name, reason):
    assert rules.outcome(play(rules, rules.load(case_position(GAME, name)), "p1 done")[0]).reason == reason


@pytest.mark.parametrize(
    ("bag", "line", "phase"), [("rbgypp", ["bgry", "pp"], "remember"), ("", [], "reflect")]
)
def test_a_short_bag_deals_what_it_has(rules, bag, line, phase):
    state = rules.load(case_position(GAME, "core memories can") | {"bag": bag})
    position = rules.position(play(rules, state, "p1 done")[0])
    assert ([tile["fragments"] for tile in position["line"]], position["phase"]) == (line, phase)


@seeded(8)
@given(seed=SEEDS)
def test_what_a_seat_is_shown_does_not_depend_on_secrets(seed):
    rules = rules_of(GAME)
    for state, step in steered_play(GAME, seed, limit=40):
        position = rules.position(state)
        position["bag"], position["deck"] = "y" * len(position["bag"]), position["deck"][::-1]
        for seat, player in zip(rules.seats(state), position["players"], strict=True):
            if seat != step.seat:
                player["aspiration"] = "r" if player["aspiration"] == "b" else "b"
        twin = rules.load(position)
        for viewer in (step.seat, None, "a stranger"):
            assert rules.view(twin, viewer) == rules.view(state, viewer)
        assert rules.legal(twin, step.seat) == rules.legal(state, step.seat)
        if not any(event.get("reveals") for event in step.events):
            assert rules.apply(twin, step.seat, step.action)[1] == step.events


def test_a_seat_sees_its_own_aspiration_and_at_the_end_all(rules):
    state = rules.load(case_position(GAME, "a full tie"))
    assert [player["aspiration"] for player in rules.view(state, "p2")["players"]] == [None, "r"]
    assert [player["aspiration"] for player in rules.view(play(rules, state, "p1 done")[0])["players"]] == [
        "g",
        "r",
    ]


def pieces(position, data):
    """Every tile by its number and every fragment by its colour, wherever it is."""
    found = Counter([*position["bag"], *position["deck"]])
    for tile in position["line"]:
        found.update([tile["tile"], *tile["fragments"]])
    for player in position["players"]:
        slot_colours = data["boards"][player["board"] - 1]["slot_colours"]
        found.update([*"".join(player["hexes"].values()), *(player["drawn"] or "")])
        found.update(slot_colours[slot - 1] for slot in player["slots"])
        found.update([*player["hand"], *player["cherished"]])
        found.update(banked["tile"] for banked in player["bank"].values() if banked)
    return found


@seeded(12)
@given(seed=SEEDS)
def test_pieces_and_points_change_only_as_the_events_say(seed):
    rules, data = rules_of(GAME), GAMES[GAME].rule_data
    for state, step in steered_play(GAME, seed):
        before, after = rules.position(state), rules.position(step.state)
        expected, scores = pieces(before, data), [player["score"] for player in before["players"]]
        for event in step.events:
            match event["type"]:
                case "added":
                    expected.update(event["colour"])
                case "split":
                    expected.update(event["into"])
                    expected.subtract(event["colour"] + event.get("removed", ""))
                case "combined":
                    expected.update(event["colour"])
                    expected.subtract(event["fragments"])
                case "discarded":
                    expected.subtract([event["tile"]])
            if "points" in event:
                scores[int(event["seat"][1]) - 1] += event["points"]
        assert pieces(after, data) == expected
        assert [player["score"] for player in after["players"]] == scores


@pytest.mark.parametrize(
    ("typed", "canonical"),
    [
        ("P1 TAKE l y b g C3", "p1 take L bgy c3"),
        ("p2 swap g c4 p b3", "p2 swap p b3 g c4"),
        ("p2 combine b2 yb p", "p2 combine b2 by p"),
        ("p2 bank 07 Nudge", "p2 bank 7 nudge"),
    ],
)
def test_an_action_may_be_typed_loosely(rules, typed, canonical):
    assert rules.normalise(typed) == canonical


@pytest.mark.parametrize(
    ("path", "value", "key"),
    [
        ("players.0.hexes", {"c3": "bgpr"}, "players[0].hexes.c3"),
        ("players.0.hexes", {"a4": "b"}, "players[0].hexes.a4"),
        ("players.0.hexes", {"a1": "b", "A1": "g"}, "players[0].hexes.A1"),
        ("players.1.hand", [21], "players[1].hand[0]"),
        ("players.1.cherished", [16], "players[1].cherished[0]"),
        ("players.1.slots", [2, 2], "players[1].slots[1]"),
        ("players.1.board", 5, "players[1].board"),
        ("players.0.drawn", "b", "players[0].drawn"),
        ("players", [], "players"),
        ("line.0.fragments", "", "line[0].fragments"),
        ("line", [], "line"),
        ("phase", "reflect", "line"),
        ("phase", "over", "winner"),
        ("winner", 1, "winner"),
        ("turn", 3, "turn"),
        ("bag", "bx", "bag"),
        ("options.core_points", [1, 4], "options.core_points"),
        ("rewire", {"forced": False, "shifts": [["a1", "c3"]]}, "rewire.shifts[0]"),
        ("rewire", {"forced": False, "shifts": [["a1", "a2"], ["a2", "a3"]]}, "rewire.shifts"),
        ("rewire", {"forced": True, "shifts": []}, "rewire"),
    ],
)
def test_an_impossible_position_names_its_key(rules, path, value, key):
    with pytest.raises(BadPosition) as refused:
        rules.load(with_value(case_position(GAME, "a take runs on"), path, value))
    assert refused.value.key == key


def test_printed_values_may_be_typed_loosely_and_share_a_pattern(data):
    data = with_value(data, "tiles.1", {"tile": 2, "colour": " G", "split": "YP", "pattern": "G B"})
    rules = create({**data, "tiles": data["tiles"][::-1]})
    _, events = play(rules, rules.load(case_position(GAME, "patterns score")), "p1 done")
    scored = [(event["tile"], event["points"]) for event in events if event["type"] == "moment-scored"]
    assert scored == [(1, 8), (11, 6), (2, 8)]


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("tiles.2.pattern", "bgpr", "tiles, row 3, pattern: must be 2 to 3 of the letters"),
        ("tiles.2.tile", 1, "tiles, row 3: tile 1 is given twice"),
        ("tiles.2.tile", 21, "tiles: tile 3 is missing"),
        ("slots.0.hex", "c3", "slots, row 1, hex: must be a hex on the rim"),
        ("slots.0.edge", "SE", "slots, row 1, edge: must be an outer edge of a2"),
        ("slots.2.edge", "NW", "slots, row 3: slot 2 is already on the NW edge of a3"),
        ("slots.6.group", 3, "slots, row 7, group: group 3 has more than 3 slots"),
        ("boards.0.slot_colours", "yppbpgrygrpybgpybrgb", "boards, row 1, slot_colours: slots 2 and 3"),
        ("default_options.core_scoring", "twice", "default_options.core_scoring: must be one of"),
    ],
)
def test_bad_component_data_is_named(data, path, value, message):
    with pytest.raises(BadData, match=message):
        create(with_value(data, path, value))
