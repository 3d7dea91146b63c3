"""The goal, the guide, hints, the camera and the end of a game."""

import pytest

from tests.table.looking import actions, host_does, play, shown
from tts_builder.emulator.seat import person_of

MEMBERS = """
function presenter.goal() return "Have fun." end
function presenter.lessons(_, _, picks)
  return picks[1] and { say("prompt"), say("secret", { card = 0 }) } or { say("prompt"), say("result") }
end
function presenter.hint(_, _, action) return action .. " is best" end
function presenter.camera(_, seat) return { seat and "mat/cell." .. seat:sub(2) or "pile" } end
function presenter.status("""
BOT = """mod.strategies = { normal = function(view, _, legal)
  assert(not view.players[2].card, "it sees a secret") return "drop 4" end }"""
TEACHER = [
    ("function presenter.status(", MEMBERS),
    ("mod.strategies = modules.bot and modules.bot.new(generated.data)", BOT),
]


@pytest.fixture
def game(begun):
    return begun(edits=TEACHER)


def test_each_player_is_told_the_goal_until_their_first_move(game):
    assert shown(game, "Green")["tip"].startswith("Have fun.\nNew to this game? Press Guide")
    play(game, "p1 drop 1")
    assert ("tip" in shown(game, "White"), "tip" in shown(game, "Green")) == (False, True)


def test_the_guide_gives_each_lesson_until_it_has_been_read(game):
    play(game, "p1 walk 2")
    game.click("White", "Guide: off")
    assert shown(game, "White")["tip"] == "• Do something.\n• Time is up."
    play(game, "p1 drop 1")  # too soon to have read them
    assert shown(game, "White")["tip"] == "• Do something.\n• Time is up."
    game.table.wait(4)
    game.click("White", "p1 piece:p1")
    assert shown(game, "White")["tip"].count("•") == 1
    assert "0" in shown(game, "White")["tip"]
    assert shown(game, "Green")["guide"] == "Guide: off"


def test_the_guide_stays_on_through_a_move_to_another_chair_and_a_reload(fresh):
    game = fresh("Red", edits=TEACHER)
    game.click("Red", "Guide: off")
    host_does(game, "start")
    game.reload()
    assert shown(game, "White")["tip"] == "Have fun.\n• Do something.\n• Time is up."


def rings(game):
    lines = [line for each in game.table.seats[0].view().objects for line in each.lines]
    return sum(line.thickness > 0.15 for line in lines) // 2


@pytest.mark.parametrize(("rival", "marked"), [("Green", 0), ("random", 1)])
def test_a_hint_is_private_and_is_marked_only_if_no_rival_could_learn_from_it(begun, rival, marked):
    game = begun(edits=TEACHER, seats=("White", rival))
    game.click("White", "Hint")
    assert (shown(game, "White")["tip"], rings(game)) == ("Hint: drop 4 is best", marked)
    assert not any("is best" in text for text in game.table.seat("Green").view().texts)
    play(game, "p1 drop 1")
    assert ("tip" in shown(game, "White"), rings(game)) == (False, 0)


def test_a_game_without_a_computer_player_or_lessons_has_neither_button(begun):
    assert not {"hint", "guide", "tip"} & set(shown(begun(), "White"))


def test_each_camera_is_aimed_once_beside_the_panels(game):
    aims = [person_of(seat).aim for seat in game.table.seats]
    for number, aim in enumerate(aims, start=1):
        x, z = game.point(f"mat/cell.{number}")
        height = aim.distance / 0.866
        assert ((x - aim.position.x) / height, (aim.position.z - z) / height) == pytest.approx((0.28, 0.045))
    play(game, "p1 done")
    watcher = game.table.join()
    game.settle()
    assert [person_of(seat).aim for seat in game.table.seats[:2]] == aims
    assert person_of(watcher).aim not in (None, *aims)


def test_a_camera_that_throws_is_tried_only_once(begun):
    game = begun("White", "Green", "Grey", edits=TEACHER, failing_calls=("lookAt",))
    assert sum("lookAt threw" in message.text for message in game.table.messages) == 1


def test_a_shared_screen_follows_the_turn_and_a_long_story_is_shown_to_all(begun):
    game = begun(edits=TEACHER, hotseat=True)
    person = person_of(game.table.seats[0])
    first = person.aim.position
    play(game, "p1 done")
    second = person.aim.position
    game.click("White", "Call")
    game.click("White", "More…")
    game.click("White", "12", settle=False)
    game.table.wait(1)
    assert len({first, second, person.aim.position}) == 3
    game.settle()
    assert person.aim.position == second


def test_a_dragged_piece_shows_the_labels_of_its_preview(begun):
    preview = """function presenter.preview(_, _, picks)
      return { labels = { picks[1] and { place = "bowl", text = "+4" } } } end"""
    game = begun(edits=[("function presenter.status(", f"{preview} function presenter.status(")])
    play(game, "p1 walk 2")
    white = game.table.seat("White")
    assert "+4" not in white.view().texts
    white.pick_up(game.piece("p1"))
    game.settle()
    assert "+4" in white.view().texts


def test_the_host_can_play_again_with_the_same_seats_and_options(fresh):
    game = fresh()
    game.table.seat("White").enter("Admin_seed", "42")
    host_does(game, "start")
    play(game, "p1 done", "p2 done", "p2 done", "p1 done")
    old, seats = game.record, game.ask("seats")
    assert "again" not in shown(game, "Green")
    game.click("White", "Play again")
    assert (actions(game), game.record["options"], game.ask("seats")) == ([], old["options"], seats)
    assert game.record["seed"] != 42


def test_the_menu_shows_the_options_in_force(fresh):
    game = fresh()
    host_does(game, "option_1")
    chosen = shown(game, "White")["option_1"]
    host_does(game, "start")
    assert game.table.log[-1].endswith(chosen)
    game.reload()
    host_does(game, "option_1", "close")
    host_does(game)
    assert shown(game, "White")["option_1"] == chosen
