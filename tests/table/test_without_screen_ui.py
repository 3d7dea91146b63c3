"""A game from start to finish by the table's button, the context menu, the chat and TTS's dialogs."""

import pytest

from tests.table.looking import actions, play

BUTTONS, MENU = "My buttons / 我的按鈕", "Host's menu / 房主選單"


def choose(game, seat, label):
    [option] = [each for each in seat.dialogs[-1].options if each.endswith(label)]
    seat.answer(option)
    game.settle()


@pytest.mark.parametrize("way", ["button", "context menu", "chat"])
def test_the_host_has_three_ways_to_start(fresh, way):
    game = fresh(screen_ui_works=False)
    host, guest = game.table.seats
    assert (host.ui(), "Right-click the table" in "".join(guest.chat)) == ([], True)
    {"button": host.click, "context menu": host.choose_menu, "chat": host.say}[way](
        {"button": "Menu / 選單", "context menu": MENU, "chat": "!menu"}[way]
    )
    game.settle()
    choose(game, host, "Start")
    assert game.ask("seats") == {"p1": "White", "p2": "Green"}
    assert "Menu / 選單" not in [button.label for button in host.buttons()]
    assert any(line.startswith("Your turn") for line in host.chat)


def test_the_table_has_no_such_button_while_the_screen_works(fresh):
    assert fresh().table.seats[0].buttons() == []


def test_only_the_host_gets_the_menu(fresh):
    game = fresh(screen_ui_works=False)
    guest = game.table.seat("Green")
    guest.click("Menu / 選單")
    game.settle()
    assert (guest.dialogs, guest.chat[-1].startswith("Only the host")) == ([], True)


@pytest.mark.parametrize("hotseat", [False, True])
def test_a_whole_game(begun, hotseat):
    game = begun(screen_ui_works=False, hotseat=hotseat)
    play(game, "p1 drop 1", "p1 call 14", "p1 done", "p2 show", "p2 done", "p2 done", "p1 done")
    assert len(actions(game)) == 7
    assert "wins" in "".join(game.table.seat("Green").chat[-3:])


def test_a_secret_goes_to_its_owner_alone(begun):
    game = begun(screen_ui_works=False)
    white, green = game.table.seats
    heard = list(green.chat)
    white.choose_menu(BUTTONS)
    game.settle()
    choose(game, white, "Show secret: South")
    assert "card 3" in white.chat[-1].lower()
    assert (green.chat, green.dialogs) == (heard, [])


def test_a_dialog_that_was_left_open_cannot_make_another_move(begun):
    game = begun(screen_ui_works=False)
    white = game.table.seat("White")
    white.choose_menu(BUTTONS)
    game.settle()
    game.drag("White", "p1", "mat/cell.2")
    white.change_color("Grey")
    choose(game, white, "Done")
    assert actions(game) == ["walk 2"]
