"""No call that a game can do without stops it, and an idle table does nothing."""

import re

import pytest

from tests.table.looking import actions, count_calls, host_does, play
from tts_builder.base import resources
from tts_builder.emulator.table import world_of

DOUBTS = (resources.LUA / "table/tts/doubts.lua").read_text(encoding="utf-8")
OPTIONAL = re.findall(r'"(\w+)"', DOUBTS.partition("local CALLS = {")[2].partition("}")[0])


def press(game, seat, command, label):
    """In a dialog, or on the screen if it is dialogs that fail."""
    while seat.dialogs:
        seat.answer(cancel=True)
    seat.say(command)
    game.settle()
    if seat.dialogs:
        seat.answer(next(each for each in seat.dialogs[0].options if label in each))
    elif label != "Seed":
        seat.click(label)
    game.settle()
    game.table.wait(0.5)


@pytest.mark.parametrize("call", OPTIONAL)
def test_a_whole_game_is_played_though_this_call_throws(fresh, call):
    game = fresh("White", "Red", failing_calls=(call,))
    host, guest = game.table.seats
    game.table.join()
    for label in ("Seed", "Start"):
        press(game, host, "!menu", label)
    guest.say("!refresh")
    game.drag("White", "p1", "mat/cell.5")
    game.drag("White", "p1", "mat/cell.2")
    for seat in (host, guest, guest, host):
        press(game, seat, "!buttons", "Done")
    press(game, host, "!menu", "Record to notebook")
    game.table.wait(5)
    assert (actions(game), game.table.errors) == (["walk 2", *["done"] * 4], [])
    assert sum(f"{call} threw" in message.text for message in game.table.messages) == 1


def test_an_exception_in_a_call_that_is_needed_stops_the_game_once(begun):
    game = begun(strict=False, failing_calls=("setPositionSmooth",))
    game.table.wait(10)
    assert ["TTS threw an exception" in error.message for error in game.table.errors] == [True]
    assert "Try again" in game.table.seat("White").view().texts


@pytest.mark.parametrize("started", [False, True])
def test_an_idle_table_makes_no_coroutine_and_sends_nothing(fresh, started):
    game = fresh("White", "Green")
    if started:
        host_does(game, "start")
        play(game, "p1 drop 1")
    game.table.wait(60)
    world = world_of(game.table)
    counts = count_calls(game, "setXmlTable", "setAttributes")
    before = game.table.coroutines, len(game.table.messages), game.table.seat("Green").view()
    for _ in range(1200):
        game.table.wait(frames=3)
        assert not world.motion.moves and game.table.seat("Green").view().objects == before[2].objects
    assert (game.table.coroutines, len(game.table.messages), game.table.seat("Green").view()) == before
    assert set(counts().values()) == {0}


def test_play_reuses_its_coroutines(game):
    play(game, "p1 drop 1", "p1 done", "p2 call 3", "p2 done")
    made = game.table.coroutines
    play(game, "p1 drop 2", "p2 walk 2", "p2 done", "p1 done")
    assert 0 < made == game.table.coroutines
