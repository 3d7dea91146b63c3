"""What players can and cannot do, and the events that follow."""

import pytest

from tests.emulator.saves import card, deck, open_table, thing
from tts_builder.testing import CannotDo, Options, ScriptFailure

BUTTON = """
function onLoad()
    O("tile").createButton{
        click_function = "go", label = "Go", position = {2, 0.6, 1}, width = 250, height = 125,
    }
end
function go(object, color, alt) print(object.guid, color, alt) end
"""
ACTIONS = """
function onPlayerAction(player, action, targets)
    for name, value in pairs(Player.Action) do
        if value == action then print(player.color, name, #targets) end
    end
    return not veto
end
"""


def test_a_button_is_mirrored_in_x_and_scales_with_its_object():
    table = open_table(BUTTON, thing("tile", at=(10, 1.46, 0), turn=(0, 180, 0), scale=(2, 1, 2)))
    (button,) = table.seat("Red").buttons()
    assert button.center == pytest.approx((14, 2.06, -2))
    assert (button.width, button.height) == pytest.approx((1, 0.5))
    assert button.corners[0] == pytest.approx((13.5, 2.06, -1.75))
    table.seat("Red").click("Go", alt=True)
    assert table.log == ["tile\tRed\ttrue"]


@pytest.mark.parametrize(
    ("lua", "reason"),
    [
        ("O('lid').setPosition{-2, 3, 1}", "covers it"),
        ("O('tile').setRotation{0, 0, 180}", "faces down"),
        ("O('tile').editButton{index = 0, width = 0}", "no size"),
        ("O('tile').setInvisibleTo{'Red'}", "sees nothing"),
        ("O('tile').setPosition{0, -5, 0}", "under the table"),
        ("Player.Red.changeColor('Grey')", "spectator"),
    ],
)
def test_a_button_out_of_reach_cannot_be_clicked(lua, reason):
    table = open_table(BUTTON, thing("tile"), thing("lid", at=(9, 1.46, 9)))
    red = table.seat("Red")
    table.execute(lua)
    with pytest.raises(CannotDo, match=reason):
        red.click("Go")
    assert table.log == []


def test_a_button_that_names_no_function_is_an_error_when_clicked():
    table = open_table(BUTTON + "go = nil", thing("tile"))
    with pytest.raises(ScriptFailure, match="'go', but this script has no such function"):
        table.seat("White").click("Go")


def test_an_input_reports_typing_and_then_leaving():
    lua = """function onLoad() O("a").createInput{input_function = "typed", label = "Name"} end
    function typed(_, color, value, editing) print(color, value, editing) end"""
    table = open_table(lua, thing("a"))
    table.seat("Red").enter("Name", "Ann")
    assert table.log == ["Red\tAnn\ttrue", "Red\tAnn\tfalse"]
    assert table.execute("return O('a').getInputs()[1].value") == "Ann"


def test_a_dropped_piece_snaps_to_a_point_with_its_tag_and_lands():
    points = [
        {"Position": {"x": 1, "y": 0.5, "z": 0}, "Tags": ["Other"]},
        {"Position": {"x": 1.3, "y": 0.5, "z": 0}, "Rotation": {"y": 90}, "Tags": ["PAWN"]},
    ]
    board = thing(
        "board", at=(0, 1.46, 0), turn=(0, 180, 0), scale=(2, 1, 2), Locked=True, AttachedSnapPoints=points
    )
    lua = "function onObjectDrop(color, object) print(color, object.guid, object.held_by_color) end"
    table = open_table(lua, board, thing("pawn", at=(9, 1.46, 9), Tags=["pawn"]))
    pawn = table.piece("pawn")
    assert table.seat("Red").drag(pawn, (-2, 0))
    table.settle()
    assert (pawn.position, pawn.rotation.y) == (pytest.approx((-2.6, 1.46, 0)), 270)
    table.seat("Red").drag(pawn, (0.2, 0.1))
    table.settle()
    assert pawn.position == pytest.approx((0.2, 2.46, 0.1))
    assert table.log == ["Red\tpawn\tnil"] * 2


def test_a_grid_snaps_to_cell_centres():
    table = open_table("", thing("a"), settings={"Grid": {"Offset": True, "xSize": 2, "ySize": 2}})
    table.seat("Red").drag("a", (2.4, -0.3))
    assert table.piece("a").position[::2] == (3, -1)


def test_locked_and_held_pieces_cannot_be_picked_up():
    table = open_table("", thing("a", Locked=True), thing("b", at=(5, 1.46, 0)))
    table.seat("White").pick_up("b")
    for guid, reason in (("a", "locked"), ("b", "White holds it")):
        with pytest.raises(CannotDo, match=reason):
            table.seat("Red").pick_up(guid)


@pytest.mark.parametrize(
    ("act", "name"),
    [
        (lambda seat: seat.pick_up("a"), "PickUp"),
        (lambda seat: seat.delete("a"), "Delete"),
        (lambda seat: seat.flip("a"), "FlipOver"),
        (lambda seat: seat.rotate("a", 15), "RotateIncrementalRight"),
        (lambda seat: seat.copy("a"), "Copy"),
        (lambda seat: seat.copy("a", cut=True), "Cut"),
        (lambda seat: seat.randomize("a"), "Randomize"),
        (lambda seat: seat.select("a"), "Select"),
        (lambda seat: seat.throw("a"), "PickUp"),
    ],
)
def test_on_player_action_can_veto(act, name):
    table = open_table(ACTIONS + "veto = true", thing("a"))
    before = table.save()
    assert not act(table.seat("Red"))
    table.settle()
    assert (table.log, table.save()) == ([f"Red\t{name}\t1"], before)
    table.execute("veto = false")
    assert act(table.seat("Red"))


def test_a_pasted_copy_has_a_new_guid_and_the_scripts_state():
    script = "function onSave() return 'kept' end function onLoad(state) print(state) end"
    table = open_table("function onObjectSpawn() print('spawned') end", thing("a", LuaScript=script))
    table.seat("Red").copy("a")
    (copy,) = table.seat("Red").paste((4, 4))
    table.settle()
    assert copy.guid != "a"
    assert table.log == ["", "spawned", "kept"]


def test_a_piece_dropped_on_a_bag_goes_in_unless_vetoed():
    lua = "function tryObjectEnterContainer(_, object) return object.guid ~= 'b' end"
    table = open_table(lua, thing("bag", "Bag", at=(9, 0.775, 0)), thing("a"), thing("b", at=(3, 1.46, 0)))
    red, bag = table.seat("Red"), table.piece("bag")
    for guid in "ab":
        red.drag(guid, bag)
        table.settle()
    assert (bag.quantity, [piece.guid for piece in table.objects]) == (1, ["bag", "b"])
    assert red.draw(bag).guid == "a"
    assert red.holding == [table.piece("a")]


def test_cards_merge_only_when_they_face_the_same_way():
    table = open_table("", card("a"), card("b", at=(5, 1, 0)), card("c", at=(9, 1, 0), turn=(0, 0, 180)))
    for guid in "bc":
        table.seat("Red").drag(guid, (0.2, 0))
        table.settle()
    assert sorted((piece.type, piece.quantity) for piece in table.objects) == [("Card", -1), ("Deck", 2)]


def test_a_thrown_piece_comes_back_and_a_flipped_table_scatters():
    table = open_table("", thing("a", at=(20, 1.46, 0)), thing("b", at=(30, 1.46, 0), Locked=True))
    table.seat("Red").throw("a")
    assert table.piece("a").position.y < 0
    table.settle()
    assert table.piece("a").position.y == pytest.approx(1.46)
    table.seat("White").flip_table(locked_too=False)
    assert [piece.position.y < 0 for piece in table.objects] == [True, False]


def test_rotation_and_state_changes_can_be_refused():
    lua = """function tryObjectRotate(_, spin, flip, color) return color == "Red" end
    function onObjectRotate(_, spin, flip, _, old_spin, old_flip) print(spin, flip, old_spin, old_flip) end
    function tryObjectStateChange(_, state, color) return color == "Red" end"""
    table = open_table(lua, thing("a", States={"2": thing("b")}))
    assert [seat.flip("a") for seat in table.seats] == [False, True]
    table.settle()
    assert (table.log, table.piece("a").face_down) == (["0\t180\t0\t0"], True)
    assert [seat.set_state("a", 2) for seat in table.seats] == [False, True]


def test_typing_a_number_on_a_deck_draws():
    table = open_table("function onObjectNumberTyped(_, _, n) return n > 2 end", deck("d", "a b c d"))
    red = table.seat("Red")
    assert [red.type_number("d", 3), red.type_number("d", 2)] == [False, True]
    table.settle()
    assert [piece.nickname for piece in red.hand] == ["a", "b"]


def test_joining_changing_seats_and_leaving():
    lua = """function onPlayerConnect(p) print("in", p.color, p.steam_name) end
    function onPlayerChangeColor(color) print(color) end
    function onPlayerDisconnect(p) print("out", p.color) end"""
    table = open_table(lua)
    guest = table.join("Blue", name="Ann")
    with pytest.raises(CannotDo, match="not free"):
        guest.change_color("Red")
    guest.change_color("Green")
    assert table.execute("return getSeatedPlayers()") == ["White", "Red", "Green"]
    guest.leave()
    assert table.log == ["in\tGrey\tAnn", "Blue", "Green", "out\tGreen", "Grey"]
    with pytest.raises(CannotDo, match="has left"):
        guest.say("hello")


def test_chat_reaches_only_its_audience():
    table = open_table("function onChat(text) return text ~= 'hush' end")
    table.execute(
        "print('host') printToColor('[b]red[/b]', 'Red') broadcastToAll('all', 'Red') log('console')"
    )
    table.seat("Red").say("hush")
    table.seat("Red").say("hi")
    assert table.seat("White").chat == ["host", "all", "Player 2: hi"]
    assert table.seat("Red").chat == ["[b]red[/b]", "all", "Player 2: hi"]
    assert table.log == ["host", "[b]red[/b]", "all"]


def test_a_message_to_an_empty_seat_fails_unless_switched_off():
    with pytest.raises(ScriptFailure, match="nobody is seated as Blue"):
        open_table("printToColor('x', 'Blue')")
    assert open_table("printToColor('x', 'Blue')", options=Options(empty_seat_messages_fail=False)).log == [
        "x"
    ]


def test_dialogs_menus_and_hotkeys():
    table = open_table("", thing("a"))
    table.execute("""
        Player.Red.showConfirmDialog("Sure?", print)
        Player.Red.showInputDialog(print)
        Player.Red.showOptionsDialog("Pick", {"x", "y"}, 2, print)
        Player.Red.showConfirmDialog("Really?", print)
        O("a").addContextMenuItem("Poke", function(color, _, object) print(color, object.guid) end)
        addHotkey("Jump", function(color, hovered, _, up) print(color, hovered.guid, up) end, true)
    """)
    red = table.seat("Red")
    assert (table.seat("White").dialogs, red.dialogs[0].text) == ([], "Sure?")
    red.answer()
    red.answer("typed")
    red.answer()
    red.answer(cancel=True)
    red.choose_menu("Poke", on="a")
    red.hover("a")
    red.press("Jump")
    assert table.log == ["Red", "typed\tRed", "y\t2\tRed", "Red\ta", "Red\ta\tfalse", "Red\ta\ttrue"]


def test_turns_follow_a_custom_order():
    table = open_table("function onPlayerTurn(p, before) print(p.color, before and before.color) end")
    table.execute("Turns.type = 2 Turns.order = {'red', 'Blue', 'White'} Turns.enable = true")
    table.wait(frames=1)
    with pytest.raises(CannotDo, match="not White's turn"):
        table.seat("White").end_turn()
    table.seat("Red").end_turn()
    assert (table.turn, table.log) == ("White", ["Red\tnil", "White\tRed"])


def test_actions_can_share_a_frame():
    table = open_table(BUTTON + "function go() print(Time.frame_count) end", thing("tile"))
    with table.same_frame():
        table.seat("Red").click("Go")
        table.seat("White").click("Go")
    table.seat("Red").click("Go")
    first, second, third = map(int, table.log)
    assert (second, third) == (first, first + 1)
