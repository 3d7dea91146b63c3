"""What `hard` sees that `normal` does not, and what it must not see."""

import pytest

from tests.lua.frames import Frames
from tests.rules_ref.playing import rules_of

RULES = rules_of("vivid-memories")
EMPTY_BANK = {"combine": None, "speculate": None, "nudge": None, "swap": None}


def last_round(players, **changes):
    position = RULES.position(RULES.setup(1, len(players)))
    for player, aspiration, own in zip(position["players"], "bprg", players, strict=False):
        player.update({"aspiration": aspiration} | own)
    return position | {"round": 3, "first": 1, "turn": 1, "deck": []} | changes


def turn(level, position):
    frames = Frames("vivid-memories")
    frames.start({"position": position})
    return frames.turn(level)


def actions(level, position):
    return [step["action"] for step in turn(level, position)]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_hard_takes_the_fragment_that_the_next_player_needs(players):
    one_short = {"y": ("c1", "c2", "c4", "c5"), "g": ("c1", "c2", "c4", "b4")}
    taken = {"hard": [], "normal": []}
    for colour, hexes in one_short.items():
        boards = [{}, {"hexes": dict.fromkeys(hexes, colour)}, {}, {}][:players]
        position = last_round(boards, line=[{"tile": 1, "fragments": "gy"}])
        for level, colours in taken.items():
            colours.append(actions(level, position)[0].split()[3])
    assert taken["hard"] == list(one_short)
    assert len(set(taken["normal"])) == 1


def test_hard_does_not_leave_a_tile_that_the_rival_would_score():
    rival = {"hexes": dict.fromkeys(("b2", "c3", "d3"), "pry")}
    position = last_round([{}, rival], line=[{"tile": 11, "fragments": "bbgr"}])

    def can_keep_the_tile(level):
        state = RULES.load(position)
        for action in actions(level, position):
            state, _ = RULES.apply(state, "p1", action)
        replies = (RULES.apply(state, "p2", action) for action in RULES.legal(state, "p2"))
        return any(event["type"] == "kept" for _, events in replies for event in events)

    assert can_keep_the_tile("normal")
    assert not can_keep_the_tile("hard")


@pytest.mark.parametrize(("level", "scores"), [("normal", False), ("hard", True)])
def test_only_hard_leaves_uncovered_the_action_that_it_needs(level, scores):
    """A nudge from d2 to c2 completes the yellow thread, and the tile must cover that action or another."""
    bank = EMPTY_BANK | {"speculate": {"tile": 11, "flipped": True}, "swap": {"tile": 12, "flipped": True}}
    own = {"hexes": dict.fromkeys(("a2", "b2", "c1", "d2"), "y"), "bank": bank, "hand": [1]}
    position = last_round([own, {"done": True}], phase="reflect", line=[])
    events = turn(level, position)[-1]["events"]
    assert any(event["type"] == "thread-scored" for event in events) == scores


def test_hard_does_not_depend_on_the_bag_the_deck_or_the_aspirations_of_others():
    position, other = (RULES.position(RULES.setup(3, 3)) for _ in range(2))
    other.update(bag=other["bag"][::-1], deck=other["deck"][::-1])
    rivals = [player for number, player in enumerate(other["players"], start=1) if number != other["turn"]]
    rivals[0]["aspiration"], rivals[1]["aspiration"] = rivals[1]["aspiration"], rivals[0]["aspiration"]
    assert actions("hard", position) == actions("hard", other)
