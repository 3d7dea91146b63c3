"""Forecasts, hints and lessons, checked against the reference; and a turn's line and trace."""

import json
import math
from random import Random

import pytest

from tts_builder.base import resources
from tts_builder.make.scripts.stored_games import reference_game
from tts_builder.project.games import find_game

GAME = find_game("vivid-memories", resources.ROOT)
RULES = GAME.rules()
LINE = [{"tile": 1, "fragments": "bg"}, {"tile": 2, "fragments": "ppry"}, {"tile": 3, "fragments": "b"}]
# One more blue in a3 joins the slots at a1 and b4 of board 1.
NEAR_THREAD = {"a1": "b", "a2": "b", "b4": "b"}
HEXES = [f"{row}{n + 1}" for row, length in zip("abcde", (3, 4, 5, 4, 3), strict=True) for n in range(length)]


def spoken(text, language="en"):
    if not isinstance(text, dict):
        return str(text)
    if "join" in text:
        return spoken(text.get("with", ", "), language).join(spoken(part, language) for part in text["join"])
    values = {name: spoken(value, language) for name, value in (text.get("values") or {}).items()}
    return GAME.loaded.catalogue[text["key"]][language].format(**values)


def along(presenter, position, action):
    return json.loads(presenter.call("along", json.dumps(position), action[:2], action)[0])


def reward(position, seat):
    """What the reference scores for a seat if everyone ends Reflect now, less the aspiration."""
    players = [
        each | {"hand": [], "drawn": None, "done": f"p{number}" != seat}
        for number, each in enumerate(position["players"], 1)
    ]
    _, events = RULES.apply(RULES.load(position | {"players": players}), seat, f"{seat} done")
    scores = ("moment-scored", "thread-scored", "core-scored")
    return sum(event["points"] for event in events if event["type"] in scores and event["seat"] == seat)


@pytest.fixture(scope="module")
def samples(presenter):
    """Positions with an action of each kind, the position after it, and what is shown on the way."""
    random, found = Random(1), []
    for seed, players in ((1, 2), (2, 2), (3, 4)):
        for step in reference_game(RULES, seed, players)[:-1:2]:
            position = RULES.position(step.state)
            position["options"]["core_scoring"] = random.choice(["once", "every-round"])
            for player in position["players"]:  # random play alone seldom scores
                crowded = random.sample(HEXES, 12 if player["drawn"] else random.choice([8, 12, 12, 17, 19]))
                player["slots"] = random.sample(range(1, 21), random.choice([0, 8]))
                if not position["rewire"]:
                    player["hexes"] = {
                        name: random.choice(["b", "bg", "by", "bpy", "bgr"]) for name in crowded
                    }
            state = RULES.load(position)
            seat = RULES.to_move(state)[0]
            legal = RULES.legal(state, seat)
            by_kind = {action.split()[1]: action for action in random.sample(legal, len(legal))}
            for action in by_kind.values():
                after = RULES.position(RULES.apply(state, seat, action)[0])
                found.append((position, action, after, along(presenter, position, action)))
    return found


def test_the_number_at_a_reflect_actions_last_click_is_what_the_reference_then_scores(samples):
    changes = []
    for position, action, after, shown in samples:
        seat, kind = action.split()[:2]
        last = shown["clicks"][-1]
        if kind == "done" and position["phase"] == "reflect":
            assert f"Finishing now scores {reward(position, seat)}" in spoken(last["prompt"])
        elif kind in ("add", "split", "put", "nudge", "swap", "combine"):
            change, step = reward(after, seat) - reward(position, seat), last["step"]
            changes.append(change)
            if kind == "combine":
                assert (f"{spoken(step['label'])} {change:+}" in spoken(last["prompt"])) == bool(change)
                continue
            held = position["players"][int(seat[1]) - 1]["hexes"].get(step["hex"])
            spot = f".{held.index(step['letter']) + 1 if 'letter' in step else len(held) + 1}" if held else ""
            labels = {label["place"].partition("/hex.")[2]: label["text"] for label in last["labels"]}
            assert labels.get(step["hex"] + spot) == (f"{change:+}" if change else None), action
            assert (f"adds {change} to this round's score" in spoken(shown["hint"])) == (change > 0), action
    assert min(changes) < 0 < max(changes)


def test_every_text_fits_the_panel_and_has_no_notation(samples):
    assert {action.split()[1] for _, action, _, _ in samples} >= {
        *("take", "shift", "done", "bank", "add", "split", "combine", "speculate", "put", "nudge", "swap")
    }
    for _, _, _, shown in samples:
        texts = [(shown["hint"], 240), *((click["prompt"], 210) for click in shown["clicks"])]
        texts += [(lesson, 140) for click in shown["clicks"] for lesson in click["lessons"]]
        for text, longest in texts:
            assert len(spoken(text)) <= longest, spoken(text)
            assert len(spoken(text, "zh-tw")) <= longest / 2, spoken(text, "zh-tw")
            assert not set(spoken(text).replace(".", " ").split()) & set(HEXES)


def test_every_lesson_comes_up(samples):
    taught = {each["key"] for *_, shown in samples for click in shown["clicks"] for each in click["lessons"]}
    written = {key for key in GAME.loaded.catalogue if key.startswith("lesson.")}
    assert written - taught == {"lesson.goal"}


def test_what_others_can_see_does_not_depend_on_the_aspiration(presenter, samples):
    for position, action, _, shown in samples[::6]:
        players = [
            each | {"aspiration": "b" if each["aspiration"] != "b" else "g"} for each in position["players"]
        ]
        assert along(presenter, position | {"players": players}, action)["clicks"] == shown["clicks"]


@pytest.mark.parametrize(
    ("hexes", "action", "hint"),
    [
        (
            NEAR_THREAD,
            "p1 take R b a3",
            "Take blue drop from the right end into the third hex of the top row. "
            "It adds 8 to this round's score (Threads +8).",
        ),
        (
            {"e1": "bg"},
            "p1 take L bgr c3",
            "Once your tiles are flipped, it adds 4 to this round's score (Moments +4).",
        ),
        ({"a1": "b", "b4": "b"}, "p1 take L b a2", "A blue drop thread then lacks only one hex."),
        ({}, "p1 take L g c3", "Each green tree scores for your aspiration."),
    ],
)
def test_a_hint_gives_a_true_reason(presenter, position_of, hexes, action, hint):
    assert hint in spoken(along(presenter, position_of({"hexes": hexes}, {}, line=LINE), action)["hint"])


@pytest.mark.parametrize(
    ("to", "way"),
    [("b2", "upper left"), ("b3", "upper right"), ("c2", "left"), ("c4", "right"), ("d2", "lower left")],
)
def test_a_hint_points_the_way_to_a_neighbour(presenter, position_of, to, way):
    position = position_of({"hexes": {"c3": "r"}}, {}, phase="reflect")
    hint = spoken(along(presenter, position, f"p1 nudge r c3 {to}")["hint"])
    assert hint.startswith(f"Nudge the red heart in the third hex of the middle row to the {way}.")


def test_a_split_in_a_full_hex_shows_its_better_removal(presenter, position_of):
    player = {
        "hexes": {"c3": "bgr"},
        "bank": {"swap": {"tile": 16, "flipped": False}},
    }  # b to gy; pattern bgy
    player["bank"]["nudge"] = {"tile": 19, "flipped": True}  # gry
    clicks = along(presenter, position_of(player, {}, phase="reflect"), "p1 split 16 c3 r")["clicks"]
    shown = [[(label["place"], label["text"]) for label in click["labels"]] for click in clicks[1:]]
    assert shown == [[("board.1/hex.c3.1", "+6")], [("board.1/hex.c3.2", "+6")]]


def test_a_picked_fragment_shows_everyone_what_it_would_score(sit):
    game = sit({"hexes": NEAR_THREAD}, {}, line=LINE)
    game.tap("White", game.fragment("line", "cloud.4", "b"))
    numbers = [each for each in game.table.seat("Brown").buttons() if each.label == "+8"]
    for name in ("a3", "b3"):
        assert any(
            math.dist(each.center[::2], game.point("board.1", f"hex.{name}")) < 0.1 for each in numbers
        )
    assert "The numbers show" in game.screen("White", "prompt")


def test_a_turn_is_one_line_of_the_log_and_stays_drawn_until_the_next_player_acts(sit):
    game = sit({"hexes": {"c4": "y"}}, {}, line=LINE)
    lines = len(game.table.log)
    for action in ("take R b c3", "shift y c4 c5", "done"):
        game.driver.play("p1", f"p1 {action}")
    assert game.table.log[lines:] == [
        "White Rabbit (Player 1) takes blue drop from the right end; "
        "keeps the purple moon + yellow star tile; rewires yellow star."
    ]
    game.driver.reload()
    assert game.has_line(("line", "cloud.4"), ("board.1", "hex.c3"))
    assert game.has_line(("board.1", "hex.c4"), ("board.1", "hex.c5"))
    game.driver.play("p2", "p2 take L bgr a1")
    assert game.has_line(("line", "cloud.2"), ("board.2", "hex.a1"))
    assert not game.has_line(("board.1", "hex.c4"), ("board.1", "hex.c5"))


def test_a_reflect_phase_is_one_line_and_the_reward_says_why_a_tile_did_not_score(sit):
    game = sit({"hexes": {"c4": "y"}, "hand": [1, 2]}, {}, phase="reflect")
    lines = len(game.table.log)
    for action in ("bank 1 swap", "bank 2 combine", "add 1 a1", "nudge y c4 c5", "done"):
        game.driver.play("p1", f"p1 {action}")
    assert game.table.log[lines:] == [
        "White Rabbit (Player 1) reflects: covers Swap, Combine; adds a blue drop; nudges a yellow star."
    ]
    assert game.has_line(("board.1", "hex.c4"), ("board.1", "hex.c5"))
    game.driver.play("p2", "p2 done")
    log = "".join(game.table.log)
    assert "the blue drop + green tree tile: no hex holds exactly that pattern" in log
    assert "the green tree + purple moon tile: it was not flipped" in log
    assert not game.has_line(("board.1", "hex.c4"), ("board.1", "hex.c5"))
