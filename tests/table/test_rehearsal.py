"""Gestures made on the headless table, replayed through every module but the adapter."""

import json

import pytest

from tests.table.looking import host_does, play
from tts_builder.playtest.driver import Driver, saved_state
from tts_builder.script.literal import to_lua

RUN = 'require("table.tts.main").run(kit)'


@pytest.fixture
def script(fresh):
    saved = saved_state("pebbles", {"seed": 1})
    game = fresh(state=saved)
    play(
        game, *[f"p1 walk {cell}" for cell in (2, 3, 4, 3, 2)], "p1 show", "p1 call 13", "p1 done", "p2 pass"
    )
    assert {"drag", "mark", "widget"} < {key for gesture in game.gestures for key in gesture}
    return {"saved": saved, "gestures": game.gestures, "position": json.dumps(game.position)}


def self_test(save, script):
    lua = save["LuaScript"].replace(RUN, f"kit.rehearsals = {to_lua([script])} {RUN}")
    game = Driver.open(save | {"LuaScript": lua})
    host_does(game, "selftest")
    return game.table.log[-1].split("\n")


def test_stored_gestures_lead_to_the_same_position(pebbles_save, script):
    verdict, games, _ = self_test(pebbles_save, script)
    assert ": ok" in verdict
    assert games.endswith(f"says: {len(script['gestures'])}.")


def test_the_first_difference_is_reported(pebbles_save, script):
    script["position"] = script["position"].replace('"cell": 2', '"cell": 4')
    lines = self_test(pebbles_save, script)
    assert "FAILED" in lines[0]
    assert lines[-1].endswith("position.players.1.cell is 2, not 4")


def test_a_mark_that_is_not_there_is_reported(pebbles_save, script):
    script["gestures"].insert(0, {"colour": "White", "mark": "p1 place:pile"})
    assert self_test(pebbles_save, script)[-1].endswith("there is no mark p1 place:pile")
