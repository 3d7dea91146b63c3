"""Reflect, the playback of Reward, and the secrecy of aspirations."""

import math

import pytest

TILE_1 = {"nudge": {"tile": 1, "flipped": False}}  # Blue, which splits into green and purple; pattern bg.
# Its blue joins slots 20 (a1) and 4 (b4) of board 1, and slot 20 completes a group with slot 19.
SCORER = {
    "score": 45,
    "hexes": {"a1": "bg", "a2": "b", "a3": "b", "b4": "b"},
    "slots": [19],
    "bank": {"swap": {"tile": 1, "flipped": True}},
}


def test_new_tiles_are_banked_and_one_too_many_is_discarded(sit):
    covered = {
        slot: {"tile": tile, "flipped": True} for slot, tile in (("combine", 5), ("nudge", 6), ("swap", 7))
    }
    game = sit({"hand": [1, 2], "bank": covered}, {"hand": [3]}, phase="reflect")
    second = game.pieces("shelf.1", "tile.*")["tile.2"]
    game.drag("White", second, game.point("board.1", "bank.swap"))
    assert "covers that bank slot" in game.last_heard("White")
    game.drag("White", second, game.point("board.1", "bank.speculate"))
    game.click_at("Brown", "board.2", "bank.nudge")
    assert game.designs("board.1", "bank.speculate") == {"bank.speculate": "moment.2"}
    assert game.designs("board.2", "bank.*") == {"bank.nudge": "moment.3"}
    assert game.designs("stores", "discard") == {"discard": "moment.1"}


def test_a_split_in_a_full_hex_asks_what_to_remove_and_turns_the_tile_over(sit):
    game = sit({"hexes": {"b2": "bry"}, "bank": TILE_1}, {}, phase="reflect")
    tile = game.pieces("board.1", "bank.*")["bank.nudge"]
    game.click_at("White", "board.1", "bank.nudge")
    assert "split it into: green tree, purple moon" in game.screen("White", "prompt")
    game.tap("White", game.fragment("board.1", "hex.b2", "b"))
    assert "hex is full" in game.screen("White", "prompt")
    red = game.fragment("board.1", "hex.b2", "r")
    game.table.seat("White").drag(red, red.position)
    game.table.wait_until(lambda: tile.face_down)
    game.driver.settle()
    assert game.hexes(1) == {"b2": "gpy"}
    [shown] = game.pieces("board.1", "bank.*").values()
    assert (shown.memo, shown.face_down) == ("flipped.1", False)


def test_each_bank_action_by_its_slot_and_a_nudge_by_a_plain_drag(sit):
    game = sit({"hexes": {"b2": "by", "b3": "g"}}, {}, phase="reflect")
    game.click_at("White", "board.1", "bank.combine")
    game.tap("White", game.fragment("board.1", "hex.b2", "y"))
    game.driver.click("White", "red heart")
    game.click_at("White", "board.1", "bank.swap")
    game.drag("White", game.fragment("board.1", "hex.b2", "r"), game.point("board.1", "hex.b3"))
    game.drag("White", game.fragment("board.1", "hex.b3", "r"), game.point("board.1", "hex.b4"))
    game.drag("White", game.fragment("board.1", "hex.b4", "r"), game.point("board.1", "hex.b3"))
    assert "only once" in game.last_heard("White")

    game.click_at("White", "board.1", "bank.speculate")
    game.driver.click("White", "Draw")
    drawn = game.pieces("board.1", "bank.speculate")["bank.speculate"]
    assert game.screen("White", "undo") is None
    game.drag("White", drawn, game.point("board.1", "hex.e1"))
    assert game.hexes(1) == {"b2": "g", "b4": "r", "e1": "y"}
    assert "no action left" in game.screen("White", "prompt")


def test_finishing_with_an_unflipped_tile_asks_first(sit):
    game = sit({"bank": TILE_1}, {}, phase="reflect")
    game.driver.click("White", "Finish reflecting")
    assert "not flipped" in game.screen("White", "prompt")
    game.driver.click("White", "Finish anyway")
    assert "Brown Bear" in game.screen("White", "headline")


def test_reward_is_played_one_score_at_a_time(sit):
    game = sit(SCORER, {"done": True}, phase="reflect", turn=2)
    white = game.table.seat("White")
    white.click("Finish reflecting")
    game.table.wait_until(lambda: "thread" in (game.screen("White", "prompt") or ""))
    game.table.wait(0.5)
    assert "blue drop thread. Empty core memory slots × hexes: 2 × 4 = 8" in game.screen("White", "prompt")
    assert game.designs("shelf.1", "tile.*") == {"tile.6": "flipped.1"}
    assert game.designs("scores", "track.*") == {"track.49": "score-marker.1", "track.0": "score-marker.2"}
    view = white.view()
    lines = [*view.lines, *(line for thing in view.objects for line in thing.lines)]
    ends = [point[::2] for line in lines if len(line.points) == 2 for point in line.points]
    for slot in ("rim.a1.NE", "hex.a1", "hex.a2", "hex.a3", "hex.b4", "rim.b4.E"):
        assert any(math.dist(end, game.point("board.1", slot)) < 0.01 for end in ends), slot

    game.driver.settle()
    assert game.hexes(1) == {"a1": "g", "a2": "b", "a3": "b"}
    filled = {"rim.a1.NW": "fragment.g", "rim.a1.NE": "fragment.b", "rim.b4.E": "fragment.b"}
    assert game.designs("board.1", "rim.*.*") == filled
    assert game.designs("scores", "track.11") == {"track.11": "score-marker.1"}
    assert game.designs("scores", "lap.*.*") == {"lap.1.1": "lap-marker.1", "lap.0.2": "lap-marker.2"}
    assert game.designs("scores", "round.*") == {"round.2": "round-marker"}
    assert game.designs("board.2", "start") == {"start": "start-marker"}
    assert len(game.designs("line", "cloud.*.*")) == 16
    assert "gains 16 this round (Moments 4, Threads 8, Core memories 4) and has 61" in "".join(game.table.log)
    assert game.screen("Brown", "status_2").split("\n") == ["Rabbit", "4", "8", "4", "?", "61"]


@pytest.mark.parametrize("onlooker", ["Brown", "Grey"])
def test_an_onlooker_sees_the_same_whatever_the_aspiration(sit, onlooker):
    def seen(aspiration):
        game = sit({"aspiration": aspiration}, {}, phase="reflect", round=3)
        game.driver.click("White", "White_peek")
        [image] = [
            node.get("image") for node in game.table.seat("White").ui() if node.id == "White_secret_image"
        ]
        assert image == f"aspiration-{aspiration}"
        game.driver.click("White", "Finish reflecting")
        return game.table.seat(onlooker).view(), [piece.data for piece in game.table.objects]

    assert seen("b") == seen("y")


def test_the_end_reveals_the_aspirations_and_explains_a_tie(sit):
    first = {"aspiration": "b", "hexes": {"c3": "bb"}, "slots": [4], "cherished": [1]}
    game = sit(first, {"score": 9, "done": True}, phase="reflect", round=3)
    assert game.designs("board.1", "aspiration") == {"aspiration": "secret"}
    game.driver.click("White", "Finish reflecting")
    assert [game.designs(f"board.{seat}", "aspiration")["aspiration"] for seat in (1, 2)] == [
        "aspiration.b",
        "aspiration.p",
    ]
    assert "2 in hexes + 2 × 1 in core memory slots + 5 × 1 on cherished tiles = 9" in "".join(game.table.log)
    assert "White Rabbit" in game.screen("Brown", "headline")
    assert "higher aspiration score wins" in game.screen("Brown", "prompt")


def test_free_play_keeps_the_game_and_deals_each_aspiration_to_its_hand(sit):
    game = sit(SCORER, {}, phase="reflect", bag="bby")
    for button in ("Admin_open", "Admin_free"):
        game.driver.click("White", button)
    assert game.hexes(1) == SCORER["hexes"]
    assert [[tile.memo for tile in game.table.seat(colour).hand] for colour in ("White", "Brown")] == [
        ["aspiration.g"],
        ["aspiration.p"],
    ]
    held = {piece.memo: piece.quantity for piece in game.table.objects}
    assert (held["bag"], held["deck"], held["wishes"]) == (3, 4, 3)
