"""The screen UI heals itself, and keeps secrets while it is stale."""

import pytest

from tests.table.looking import actions, count_calls, host_does, play, shown
from tts_builder.rule_tests.clicks.health import require_healing
from tts_builder.testing import CannotDo


def texts(seat):
    return {node.id: node.text for node in seat.ui() if node.text}


@pytest.mark.parametrize(
    "switches",
    [
        {"ui_missing_on_load": True, "ui_loading_sticks": True},
        {"ui_build_seconds": 10},
        {"ui_missing_on_load": True, "ui_build_seconds": 10},
        {"visibility_frozen": True},
    ],
    ids=str,
)
def test_a_host_who_is_moved_on_the_first_load_gets_a_start_button_and_a_prompt(fresh, switches):
    game = fresh("Purple", **switches)
    game.table.wait(25)
    host_does(game, "start")
    assert shown(game, "White")["headline"].startswith("Your turn")


@pytest.mark.parametrize("delay", [0.5, 5, 15, 30])
def test_a_guest_whose_copy_comes_late_catches_up_with_the_game(begun, delay):
    game = begun("White", visibility_frozen=True, ui_copy_delay=delay)
    guest = game.table.join()
    guest.change_color("Green")
    game.settle()
    game.drag("White", "p1", "mat/cell.2")
    play(game, "p1 done")
    require_healing(game)
    assert shown(game, "Green")["headline"].startswith("Your turn")


def test_a_ui_that_goes_missing_in_play_comes_back(game):
    before = shown(game, "Green")
    game.table.execute("UI.setXml('<Panel />')")
    game.table.wait(4)
    assert shown(game, "Green") == before


def test_ordinary_play_builds_no_ui(game):
    game.table.wait(45)
    counts = count_calls(game, "setXmlTable", "setXml", "setAttributes")
    play(game, "p1 drop 1", "p1 done", "p2 call 3", "p2 done")
    game.click("White", "White_peek")
    assert (counts()["setXmlTable"], counts()["setXml"], counts()["setAttributes"] > 0) == (0, 0, True)


def test_the_others_panels_do_not_blink_when_someone_joins(begun):
    game = begun(ui_build_seconds=1.5)
    before = shown(game, "White")
    counts = count_calls(game, "setXmlTable")
    game.table.join().change_color("Red")
    for _ in range(200):
        assert shown(game, "White") == before
        game.table.wait(frames=1)
    assert counts() == {"setXmlTable": 1}


@pytest.mark.parametrize("guarded", [True, False])
def test_a_stale_screen_shows_nothing_of_the_next_player_at_its_colour(begun, guarded):
    """The guest who stands up is slow to get a new copy, and the host who takes their chair is not."""
    edits = [] if guarded else [("document.retire(colour)", "")]
    game = begun(edits=edits, visibility_frozen=True, ui_copy_delay=15)
    host, guest = game.table.seats
    require_healing(game)
    guest.change_color("Grey")
    host.change_color("Green")
    game.settle()
    game.click("Green", "Green_peek")
    assert "Green_secret_text" in texts(host)
    assert ("Green_secret_text" in texts(guest)) is not guarded


def test_a_click_on_a_choice_that_has_since_changed_does_nothing(begun):
    game = begun(click_delay=1)
    white = game.table.seat("White")
    white.click("Call")
    game.table.wait(0.6)
    white.click("Done")  # by the time that it arrives, that button calls a number
    game.settle()
    assert actions(game) == []
    assert white.chat[-1].startswith("That button had changed")


def test_a_button_keeps_its_font_when_its_label_changes(begun):
    def fonts(game):
        play(game, "p1 done")
        buttons = (node for node in game.table.seat("Green").ui() if node.tag == "Button")
        return {
            node.id: [node.get(name) or "Normal" for name in ("fontStyle", "textColor")] for node in buttons
        }

    plain = fonts(begun())
    assert plain["Green_choice_1"][0] == "Bold"
    assert fonts(begun(relabel_resets_style=True)) == plain


@pytest.mark.parametrize("way", ["menu", "chat"])
def test_any_player_can_ask_for_a_refresh(game, way):
    game.table.wait(45)
    green, before = game.table.seat("Green"), shown(game, "Green")
    game.table.execute('UI.setAttribute("Green_headline", "text", "lost")')
    if way == "menu":
        green.choose_menu("Refresh / 重新整理")
    else:
        green.say("!refresh")
    game.settle()
    assert shown(game, "Green") == before
    assert "!refresh" not in game.table.seat("White").chat


def test_many_refreshes_share_a_build(game):
    game.table.wait(45)
    counts, watcher = count_calls(game, "setXmlTable"), game.table.seat("Green")
    for _ in range(30):
        watcher.say("!refresh")
        game.table.wait(0.1)
    assert counts()["setXmlTable"] <= 2


def test_the_check_finds_a_ui_that_does_not_heal(begun):
    game = begun("White", edits=[("upkeep.note_people_changed()\n    end", "end")], visibility_frozen=True)
    game.table.join().change_color("Green")
    with pytest.raises(CannotDo, match="as Green still sees Grey_"):
        require_healing(game)
