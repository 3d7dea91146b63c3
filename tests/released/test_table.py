"""`tts_builder.testing` and the `tts` fixture."""

import pytest
from PIL import Image

from tts_builder import testing as t

SCRIPT = """
function onLoad(state)
  saved, seen = state, {}
  local block = getObjectFromGUID("block0")
  block.createButton({ click_function = "hit", label = "Hit", tooltip = "Tip",
    position = { 0, 1, 0 }, width = 400, height = 400 })
  block.addContextMenuItem("Poke", function(color) print("poked by " .. color) end)
  addHotkey("Wave", function(color) print("waved by " .. color) end)
  Global.setVectorLines({ { points = { { 0, 1, 0 }, { 1, 1, 0 } }, color = { 1, 0, 0 }, thickness = 2 } })
  Notes.addNotebookTab({ title = "Tab", body = "Body" })
end
function onSave() return mark or "" end
function hit(_, color, alt) print(color .. " hit " .. tostring(alt)) end
function used(player, value) print(player.color .. " used " .. value) end
function onExternalMessage(data) sendExternalMessage({ echo = data.say }) end
function onPlayerHandChoice(_, label, cards) print(label .. #cards) end
function onObjectHover() print("hover") end
function onObjectPeek() print("peek") end
function onObjectSearchStart() print("search") end
function onObjectRandomize() print("random") end
"""
XML = '<Button id="go" onClick="used">Go</Button><InputField id="name" onEndEdit="used"/>'


def thing(name, nickname, x, **more):
    place = {"posX": x, "posY": 1.5, "posZ": 0, "scaleX": 1, "scaleY": 1, "scaleZ": 1}
    return {
        "Name": name,
        "Nickname": nickname,
        "GUID": nickname.lower().ljust(6, "0"),
        "Transform": place,
    } | more


SHEET = {"1": {"FaceURL": "face.png", "BackURL": "back.png", "NumWidth": 2, "NumHeight": 2}}
OBJECTS = [
    thing("BlockSquare", "Block", 0, Tags=["cube"], Description="Text", GMNotes="Secret", Memo="memo"),
    thing("Die_6", "Die", 4, LuaScript="role = 'die'", States={"2": thing("Die_8", "Eight", 4)}),
    thing("Bag", "Bag", 8, ContainedObjects=[thing("Die_4", f"In{n}", 8) for n in range(3)]),
    thing("Card", "Ace", -4, CardID=101, CustomDeck=SHEET),
    thing("Card", "King", -8, CardID=102, CustomDeck=SHEET),
    thing("Custom_Tile", "Tile", 14, CustomImage={"ImageURL": "tile.png"}),
    thing("3DText", "Sign", 20, Text={"Text": "Words", "fontSize": 30}),
]
SAVE = {"Table": "Table_RPG", "Note": "Note", "LuaScript": SCRIPT, "XmlUI": XML, "ObjectStates": OBJECTS}


@pytest.fixture
def table(tts):
    return tts(SAVE, seats=["White", "Red"])


def has(value, /, **fields):
    return {name: getattr(value, name) for name in fields} == fields


def test_options_and_records(tts, tmp_path):
    switches = {"seed": 0, "shuffle_pairs": False, "global_loads_first": True, "zone_events_on_load": False}
    switches |= {"empty_seat_messages_fail": True, "hotseat_credits_turn": True, "carrying_reveals": False}
    assert tts is t.Table and has(t.Options(), **switches, count_instructions=False)
    options = t.Options(
        **{key: type(value)(not value) for key, value in switches.items()}, count_instructions=True
    )
    Image.new("RGB", (8, 8)).save(tile := tmp_path / "tile.png")
    heard, reply = [], t.Reply("pong", status=200, headers={"A": "b"}, error=None)
    hooks = {"web": lambda request: reply, "listener": heard.append, "find_file": {"tile.png": tile}.get}
    table = t.Table(
        save=SAVE, seats=["White"], hotseat=True, strict=False, settle=False, options=options, **hooks
    )
    table.execute("WebRequest.get('http://127.0.0.1/', function(r) print(r.text .. r.response_code) end)")
    table.wait_until(condition=lambda: table.log == ["pong200"])
    assert table.requests == [t.Request(method="GET", url="http://127.0.0.1/", body="", headers={})]
    assert table.messages == [
        t.Message(text="pong200", kind="print", to="Host", tint=t.Rgba(r=1, g=1, b=1, a=1))
    ]
    table.send_external_message(data={"say": "hi"})
    table.execute(
        "printToColor('lost', 'Pink') Player.White.lookAt({ position = { 0, 0, 0 } }) error('boom')"
    )
    (fault,) = table.errors
    assert isinstance(fault, t.Fault) and "boom" in fault.message and "exec" in fault.where
    assert t.ExternalMessage(data={"echo": "hi"}) in heard and fault in heard
    assert list(table.skipped.values()) == [1] and len(table.instructions) > 0
    table.settle()
    assert [each.size_is_guessed for each in table.seats[0].view().objects if each.nickname == "Tile"] == [
        False
    ]


def test_time_saves_and_scripts(table):
    began = table.seconds
    table.wait(seconds=1, frames=30)
    with table.same_frame():
        table.seats[0].say(text="one")
        table.seats[1].say("two")
    assert table.seconds - began == pytest.approx(1.5, abs=0.02)
    table.execute(lua="mark = 'kept'")
    saved = table.save()
    table.rewind(steps=1)
    assert table.execute("return saved") == ""
    table.load(save=saved)
    table.execute("mark = saved .. '!'")
    table.reload()
    assert (table.execute("return saved"), table.execute("return role", on=table.find("Die"))) == (
        "kept!",
        "die",
    )
    assert [(state["name"], state["guid"]) for state in table.script_states()] == [
        ("Global", "-1"),
        ("Die", "die000"),
    ]
    table.save_and_play([{"guid": "-1", "script": "print('new')"}])
    assert table.log == ["new"]
    with pytest.raises(t.ScriptFailure, match="boom") as caught:
        table.execute("error('boom')")
    assert list(caught.value.faults) == table.errors
    with pytest.raises(t.CannotDo):
        table.seats[0].click("Absent")


def test_pieces_and_views(table):
    block, white = table.find(nickname="Block", tag="cube", type="BlockSquare"), table.seat(color="White")
    assert table.find_all(tag="cube") == [table.piece(guid="block0")] == table.objects[:1] == [block]
    assert isinstance(block, t.Piece) and isinstance(white, t.Seat) and white.sees(piece=block)
    assert (
        has(block, exists=True, gm_notes="Secret", memo="memo", tags=["cube"])
        and block.data["Memo"] == "memo"
    )
    assert block.to_local(block.to_world((1, 2, 3))) == pytest.approx((1, 2, 3))
    both = {
        "guid": "block0",
        "name": "BlockSquare",
        "type": "Block",
        "nickname": "Block",
        "description": "Text",
    }
    both |= {"position": t.Vec(x=0, y=1.5, z=0), "rotation": (0, 0, 0), "scale": (1, 1, 1), "quantity": -1}
    both |= {"face_down": False, "locked": False, "interactable": True, "tint": block.tint}
    both |= {"bounds": t.Bounds(center=block.bounds.center, size=block.bounds.size)}
    view = white.view()
    seen = {each.nickname: each for each in view.objects}
    shown, (button,), (node, _) = seen["Block"], white.buttons(), white.ui()
    assert list(map(type, (view, shown, button, node))) == [t.View, t.ObjectView, t.Button, t.UiNode]
    assert has(block, **both) and has(shown, **both, hidden=False, held_by=None, highlight=None, face=None)
    assert has(shown, mesh="", text=None, buttons=(button,), lines=(), menu=("Poke",), ui=(), ui_assets={})
    assert has(shown, attachments=(), outline=0, material=0) and shown.local_bounds.size == shown.bounds.size
    assert has(seen["Ace"].face, url="face.png", columns=2, rows=2, cell=1)
    assert has(seen["Sign"].text, text="Words", color=(1, 1, 1, 1), font_size=30)
    assert has(
        view, color="White", table="Table_RPG", table_image="", ui=tuple(white.ui()), ui_assets={}, menu=()
    )
    assert has(
        view, hotkeys=("Wave",), dialogs=(), chat=(), notebook=tuple(table.notebook), notes="Note", turn=""
    )
    assert has(view.lines[0], points=((0, 1, 0), (1, 1, 0)), color=(1, 0, 0, 1), thickness=2, loop=False)
    assert has(view.notebook[-1], title="Tab", body="Body", color="Grey") and "Red" in view.hands
    assert {"Go", "Hit", "Body"} <= set(view.texts) and "Secret" not in view.texts
    assert has(
        button, owner="block0", index=0, is_input=False, function="hit", label="Hit", value="", tooltip="Tip"
    )
    assert has(button, center=(0, 2.5, 0), faces_up=True, color=(1, 1, 1, 1), font_color=(0, 0, 0, 1))
    assert button.width == button.height > button.font_height > 0 and button.right != button.up
    assert len(button.corners) == 4 and white.can_reach(button=button)
    assert has(node, owner="-1", path=(0,), tag="Button", text="Go", children=(), id="go", usable=True)
    assert node.attributes["onClick"] == node.get("onclick") == "used"


def test_controls(table):
    white, red = table.seats
    block, ace, bag = map(table.find, ("Block", "Ace", "Bag"))
    table.execute("Player.Red.showOptionsDialog('Pick', { 'a', 'b' }, 1, function(text) print(text) end)")
    assert red.dialogs == [t.Dialog(kind="options", text="Pick", default="a", options=("a", "b"))]
    table.execute("getObjectFromGUID('ace000').deal(1, 'Red')")
    table.settle()
    table.execute("chooseInHand('chose ', 1, 1, 'Choose', { 'Red' })")
    for act, printed in [
        (lambda: red.answer(value="b"), "b"),
        (lambda: red.choose_in_hand(cards=red.hand), "chose 1"),
        (lambda: red.click(target="Hit", on=block, alt=True, late=False), "Red hit true"),
        (lambda: red.click("go"), "Red used -1"),
        (lambda: red.enter(target="name", value="Ann"), "Red used Ann"),
        (lambda: red.choose_menu(label="Poke", on=block), "poked by Red"),
        (lambda: red.press(key="Wave"), "waved by Red"),
        (lambda: red.hover(block), "hover"),
        (lambda: red.peek(block), "peek"),
        (lambda: red.search(bag), "search"),
        (lambda: red.randomize(bag), "random"),
    ]:
        act()
        assert table.log[-1] == printed
    assert (red.hand, red.chat, white.chat) == ([ace], [], table.log)


def test_handling(table):
    white = table.seats[0]
    block, die, bag, ace, king = map(table.find, ("Block", "Die", "Bag", "Ace", "King"))
    assert white.pick_up(block) and white.holding == [block]
    white.drop((0, 5))
    assert white.draw(bag) in white.holding
    white.drop((8, 5))
    assert (
        white.drag(die, (4, 5)) and white.flip(ace) and white.rotate(block, 90) and white.type_number(bag, 1)
    )
    table.settle()
    assert (block.position.z, die.position.z, ace.face_down, bag.quantity) == (5, 5, True, 1)
    assert block.rotation.y == pytest.approx(90)
    assert white.group(ace, king) and white.set_state(die, 2) and white.select(block) and white.copy(block)
    (pasted,) = white.paste((-9, 9))
    table.settle()
    assert (table.find(type="Deck").quantity, table.find("Eight").name, pasted.nickname) == (
        2,
        "Die_8",
        "Block",
    )
    assert white.delete(pasted) and not pasted.exists and white.throw(bag)
    white.lock(block)
    assert block.locked
    before = block.position
    white.flip_table()
    table.settle()
    assert block.position != before


def test_seats(table):
    guest = table.join(color="Blue", name="Ann")
    guest.change_color("Green")
    assert has(guest, color="Green", name="Ann", is_host=False)
    guest.leave()
    table.execute("Turns.enable = true Turns.turn_color = 'White'")
    table.seats[0].end_turn()
    assert ([seat.color for seat in table.seats], table.turn) == (["White", "Red"], "Red")
