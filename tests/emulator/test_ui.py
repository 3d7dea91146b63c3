"""XML UI, and what each seat can see."""

import json
from dataclasses import asdict

import pytest

from tests.emulator.saves import card, deck, error_of, open_table, texts, thing
from tts_builder.testing import CannotDo, Fault, Options

ECHO = "function f(player, value, id) print(player.color, value, id) end"


def test_defaults_active_and_visibility():
    xml = """<Text>first</Text>
    <Defaults><Text color="Red" fontSize="9"/>
    <Text class="big" fontSize="30" visibility="Red|Host"/></Defaults>
    <Text class="big" color="Blue">big</Text>
    <Panel active="False"><Text>off</Text></Panel>
    <Panel visibility="Grey"><Text>watching</Text></Panel>
    <Text visibility="">a <b>bold</b> one</Text>"""
    table = open_table(xml=xml, seats=["White", "Red", "Blue", "Grey"])
    assert [texts(seat)[1:-1] for seat in table.seats] == [["big"], ["big"], [], ["watching"]]
    first, big, last = table.seat("Red").ui()
    assert (first.attributes, big.get("color"), big.get("fontsize")) == ({}, "Blue", "30")
    assert last.text == "a <b>bold</b> one"


def test_handlers_get_the_player_a_value_and_the_id():
    xml = """<Button id="a" onClick="f"/><Button onClick="f(text)"><Text>{en}Go{zh-tw}走</Text></Button>
    <Button id="c" onClick="obj/f"/>"""
    script = "function f() print('object') end"
    table = open_table(
        ECHO, thing("obj", LuaScript=script, XmlUI='<Button id="d" onClick="Global/f"/>'), xml=xml
    )
    for target in ("a", "走", "c", "d"):
        table.seat("Red").click(target, alt=target == "d")
    assert table.log == ["Red\t-1\ta", "Red\ttext\tnil", "object", "Red\t-2\td"]


@pytest.mark.parametrize("change", ["'active', false", "'visibility', 'White'", "'interactable', 'false'"])
def test_what_is_hidden_or_disabled_cannot_be_clicked(change):
    table = open_table(ECHO, xml='<Button id="a" onClick="f"/>')
    table.execute(f"UI.setAttribute('a', {change})")
    with pytest.raises(CannotDo):
        table.seat("Red").click("a")


def test_a_late_click_arrives_after_the_button_was_hidden():
    table = open_table(ECHO, xml='<Button id="a" onClick="f"/>')
    (node,) = table.seat("Red").ui()
    table.execute("UI.hide('a')")
    table.seat("Red").click(node, late=True)
    assert table.log == ["Red\t-1\ta"]


def test_set_xml_takes_effect_frames_later():
    table = open_table()
    probe = "return {UI.loading, UI.setAttribute('t', 'color', 'Red'), UI.getValue('t') or false}"
    assert table.execute("UI.setXml('<Text id=\"t\">a &amp; b</Text>') " + probe) == [True, False, False]
    table.settle()
    assert table.execute(probe) == [False, True, "a & b"]
    assert table.execute("return UI.getXml()") == '<Text id="t" color="Red">a &amp; b</Text>'


def test_an_xml_table_may_give_one_child_without_a_list_and_stray_assets():
    table = open_table()
    table.execute("""UI.setXmlTable(
        {{tag = "Panel", attributes = {width = 10, active = true}, children = {tag = "Text", value = "x"}}},
        {{tag = "not an asset"}, {name = "n", url = "u"}})""")
    table.settle()
    (panel,) = table.execute("return UI.getXmlTable()")
    assert (panel["attributes"], panel["children"][0]["value"]) == ({"active": "True", "width": "10"}, "x")
    assert table.seat("Red").view().ui_assets == {"n": "u"}


def test_set_value_does_not_relabel_a_button():
    table = open_table(xml='<Button id="b">old</Button><Text id="t">old</Text>')
    table.execute("UI.setValue('b', 'new') UI.setValue('t', 'new')")
    assert texts(table.seat("Red")) == ["old", "new"]


def test_broken_xml_is_an_error():
    assert open_table(xml="<Text>\n</Txet>", strict=False).errors == [
        Fault("Global XML:2", "<Text> of line 1 is not closed")
    ]
    assert "cannot be read" in error_of("UI.setXml('<Text a=1/>')")


def test_a_toggle_changes_for_one_player_until_the_script_sets_it():
    table = open_table(ECHO, xml='<Toggle id="t" onValueChanged="f"/>')
    table.seat("Red").click("t")
    assert [seat.ui()[0].flag("isOn") for seat in table.seats] == [False, True]
    table.execute("UI.setAttribute('t', 'isOn', false)")
    assert [seat.ui()[0].flag("isOn") for seat in table.seats] == [False, False]
    assert table.log == ["Red\tTrue\tt"]


def test_inputs_sliders_and_dropdowns():
    xml = """<InputField id="i" onEndEdit="f" characterLimit="3"/><Slider id="s" onValueChanged="f"/>
    <Dropdown id="d" onValueChanged="f(selectedIndex)"><Option>x</Option><Option>y</Option></Dropdown>"""
    table = open_table(ECHO, xml=xml)
    for target, value in (("i", "abcd"), ("s", 0.5), ("d", "y")):
        table.seat("Red").enter(target, value)
    assert table.log == ["Red\tabc\ti", "Red\t0.5\ts", "Red\t1\td"]


@pytest.mark.parametrize(("credit", "color"), [(True, "White"), (False, "Red")])
def test_in_hotseat_a_click_is_credited_to_the_turn(credit, color):
    options = Options(hotseat_credits_turn=credit)
    table = open_table(ECHO, xml='<Button id="a" onClick="f"/>', hotseat=True, options=options)
    table.seat("Red").click("a")
    assert table.log == [f"{color}\t-1\ta"]
    assert table.execute("return Turns.enable and Player.Red.admin")


def test_a_card_in_a_hand_is_secret_from_the_moment_it_is_dealt():
    table = open_table("", deck("d", "ace two three"), seats=["White", "Red", "Black", "Grey"])
    table.execute("O('d').deal(1, 'Red')")
    for _ in range(50):
        table.wait(frames=1)
        assert "ace" not in table.seat("White").view().texts
    assert ["ace" in seat.view().texts for seat in table.seats] == [False, True, True, False]
    assert [seat.view().objects[1].face.cell for seat in table.seats] == [5, 0, 0, 5]


def test_hiders_hidden_zones_and_face_down_cards():
    zone = thing("z", "FogOfWarTrigger", at=(20, 2, 0), scale=(4, 4, 4), FogColor="White")
    objects = [card("down", turn=(0, 0, 180)), card("zoned", at=(20, 1, 0)), card("masked"), card("gone")]
    table = open_table("", zone, *objects)
    table.execute("O('masked').setHiddenFrom{'Red'} O('gone').attachInvisibleHider('h', true)")
    assert table.seat("White").view().texts == ["zoned", "masked"]
    seen = table.seat("Red").view().objects
    assert [(each.guid, each.hidden, each.nickname) for each in seen] == [
        ("down", False, ""),
        ("masked", True, ""),
    ]
    assert seen[0].face.url == "back.png"


def test_a_view_has_highlights_and_lines_in_world_space_and_is_plain_data():
    table = open_table("", thing("a", at=(5, 1.46, 0), turn=(0, 180, 0), scale=(2, 2, 2)))
    table.execute("O('a').highlightOn('Red', 1) O('a').setVectorLines{{points = {{0, 0, 0}, {1, 0, 0}}}}")
    (seen,) = json.loads(json.dumps(asdict(table.seat("Red").view())))["objects"]
    assert (seen["highlight"], seen["lines"][0]["points"][1]) == ([0.856, 0.1, 0.094, 1], [3, 1.46, 0])
    table.wait(1.1)
    assert table.seat("Red").view().objects[0].highlight is None
