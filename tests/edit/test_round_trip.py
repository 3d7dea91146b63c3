import json

import pytest
from pathvalidate import validate_filename

from tests.edit.support import exactly, thing, to_bson
from tts_builder.base.errors import UserError
from tts_builder.tts.save_file import read_save


def test_numbers_and_unknown_keys_keep_their_spelling_and_order(mod):
    numbers = "[1.0, 1, 1E-05, -0, -0.0, 1.50, NaN, -Infinity, 1e999, 0.10000000000000000001]"
    state = f'{{"Z": {numbers}, "@LuaScript": 1, "@@": "1.0", "States": null, "LuaScript": 7, "GUID": 5}}'
    mod.unpack_bytes(f'{{"ObjectStates": [{state}, null, "x.json", [1]], "A": {{}}, "XmlUI": null}}'.encode())
    mod.assert_returns_equal()


def test_a_save_laid_out_by_tts_returns_byte_for_byte(mod):
    save = {"SaveName": "疫途", "Tags": [], "ObjectStates": [thing("A", LuaScript="a\r\nb")]}
    data = json.dumps(save, indent=2, ensure_ascii=False).replace("\n", "\r\n").encode()
    mod.unpack_bytes(data)
    mod.pack()
    assert mod.out.read_bytes() == data


def test_twins_in_a_container_stay_apart(mod):
    cards = [thing("Coin", CardID=n) for n in (100, 101, 102)] + [thing("", "", CardID=n) for n in (103, 104)]
    deck = thing("Deck", DeckIDs=[100, 101, 102, 103, 104], ContainedObjects=cards)
    twins = {"ContainedObjects": [thing("Twin", scale=1)], "ChildObjects": [thing("Twin", scale=2)]}
    mod.unpack(deck, thing("Bag", States={"3": thing("Twin"), "1": thing("twin")}, **twins))
    assert {"objects/Deck-abc123/Coin-abc123~3.json", "objects/Bag-abc123.states/twin-abc123~2.json"} < set(
        mod.files()
    )
    mod.assert_returns_equal()


@pytest.mark.parametrize(
    "script", ["a\r\nb\r\n", "a\r\nb\nc\rd\r\r\n", "\ufeffa\n\ufeffb", "\n", "-- 棋\u2028\x85"]
)
def test_line_ends_survive_git_and_editors(mod, script):
    mod.unpack(thing("A", XmlUI=script), LuaScript=script)
    assert "\r" not in mod.read("Global.lua")
    mod.assert_returns_equal()
    mod.resave_as_on_windows()
    mod.assert_returns_equal()


@pytest.mark.parametrize(("script", "edited"), [("a\r\nb", "-- a\r\nb"), ("a\rb\r\nc", "-- a\nb\nc")])
def test_an_edited_script_never_gets_a_lone_carriage_return(mod, script, edited):
    mod.unpack(LuaScript=script)
    mod.edit("Global.lua", "a", "-- a")
    assert mod.pack()["LuaScript"] == edited


@pytest.mark.parametrize("text", ["half \ud83d", "a\0b\0"])
def test_text_that_no_file_can_hold_stays_in_the_json(mod, text):
    assert mod.unpack(thing(text), LuaScript=text).notes == [
        "Global.json keeps a script that no text file can hold"
    ]
    mod.assert_returns_equal()


@pytest.mark.parametrize(
    ("nickname", "guid", "name"),
    [
        ("瘟疫 醫生", "abc123", "瘟疫_醫生-abc123"),
        ("[b][ff0000]Red[-][/b] King's die", "abc123", "Red_Kings_die-abc123"),
        ("{en}Doctor{zh-tw}醫生", "", "Doctor"),
        ("../../up", "../x", "up-x"),
        ("C:\\a|b?*", None, "C_a_b"),
        ("CON", "", "CON_"),
        ("... ", "", "Bag"),
        ("x" * 300, "y" * 300, "x" * 32 + "-" + "y" * 8),
    ],
)
def test_names_are_legal_and_readable(mod, nickname, guid, name):
    mod.unpack(thing(nickname, guid))
    assert set(mod.files()) == {"Global.json", "unpacked.json", f"objects/{name}.json"}
    validate_filename(f"{name}.json", platform="windows")


def test_deep_nesting_stays_within_the_windows_path_limit(mod):
    state = thing("core")
    for key in ["ContainedObjects", "ChildObjects"] * 40:
        state = thing("𠮷長" * 30, LuaScript="x = 1", **{key: [state]})
    mod.unpack(state)
    assert max(len(name.encode("utf-16-le")) // 2 for name in mod.files()) <= 150
    mod.assert_returns_equal()


def test_a_workshop_file_may_be_bson(mod):
    save = {
        "SaveName": "棋",
        "EpochTime": 2**40,
        "ObjectStates": [thing("A", x=[1.0, 2, None, True], LuaScript="a")],
    }
    mod.unpack_bytes(to_bson(save))
    mod.pack()
    assert exactly(mod.out.read_bytes()) == exactly(json.dumps(save))
    assert read_save(mod.save) == save
    mod.save.write_bytes(to_bson(save)[:-9])
    with pytest.raises(UserError, match="cut short"):
        read_save(mod.save)


def test_the_commands_report_and_refuse(project):
    project.write("/a.json", json.dumps({"ObjectStates": [thing("A", LuaScript="x = 1")]}).encode("utf-16"))
    assert (
        project.run("unpack", "a.json", "mod").output
        == "mod: 1 objects, 1 scripts and UIs, 0 shared sources\n"
    )
    assert project.run("pack", "mod", "b.json").output == "b.json: 1 objects\n"
    again = project.run("unpack", "a.json", "mod")
    assert (again.exit_code, "not empty" in again.stderr) == (2, True)
    assert project.run("unpack", "b.json", "mod", "--force").exit_code == 0
    assert "has no unpacked.json" in project.run("pack", ".", "c.json").stderr
