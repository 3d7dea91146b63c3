import shutil

import pytest

from tests.edit.support import thing
from tts_builder.base.errors import UserError
from tts_builder.edit.pack import pack


def nicknames(states):
    return [each["Nickname"] for each in states]


def test_new_files_join_at_the_end_and_deleted_ones_leave(mod):
    mod.unpack(thing("B", "1"), thing("C", "2", LuaScript="x"), thing("D", "3", LuaScript=""))
    (mod.folder / "objects/C-2.json").unlink()
    mod.write("objects/A.json", thing("A"))
    mod.write("objects/A/Saved.json", {"SaveName": "", "ObjectStates": [thing("Inner")]})
    mod.write("objects/D-3.lua", "y = 1")
    states = mod.pack()["ObjectStates"]
    assert nicknames(states) == ["B", "D", "A"]
    assert (states[1]["LuaScript"], states[2]["ContainedObjects"]) == ("y = 1", [thing("Inner")])
    assert {
        "removed objects/C-2.json",
        "added objects/A.json",
        "left out objects/C-2.lua: no object uses it",
    } < set(mod.notes)


@pytest.mark.parametrize("endings", [[".json"], [".json", ".lua", ""]])
def test_a_renamed_object_keeps_its_place_script_and_contents(mod, endings):
    mod.unpack(thing("A", LuaScript="a\r\nb", ContainedObjects=[thing("In")]), thing("A", x=1), thing("B"))
    for ending in endings:
        mod.rename(f"objects/A-abc123{ending}", f"objects/Zebra{ending}")
    mod.rename("objects/A-abc123~2.json", "objects/Ant.json")
    mod.assert_returns_equal()


def test_a_renamed_and_edited_object_is_known_by_its_guid(mod):
    mod.unpack(thing("A", "1"), thing("B", "2"))
    mod.edit("objects/A-1.json", '"A"', '"Z"')
    mod.rename("objects/A-1.json", "objects/Z.json")
    assert nicknames(mod.pack()["ObjectStates"]) == ["Z", "B"]


def test_a_copied_file_is_a_copy_of_the_whole_object(mod):
    bag = thing("A", LuaScript="x", ContainedObjects=[thing("In")])
    mod.unpack(bag)
    shutil.copy(mod.folder / "objects/A-abc123.json", mod.folder / "objects/A - Copy.json")
    assert mod.pack()["ObjectStates"] == [bag, bag]


@pytest.mark.parametrize("second", [101, 555])
def test_a_deck_follows_its_cards(mod, second):
    cards = [thing(name, "", CardID=n) for name, n in (("A", 100), ("B", 101))]
    mod.unpack(thing("Deck", "", DeckIDs=[100, second], CustomDeck={"1": {}}, ContainedObjects=cards))
    (mod.folder / "objects/Deck/A.json").unlink()
    mod.write("objects/Deck/C.json", thing("C", CardID=200, CustomDeck={"2": {"FaceURL": "c"}}))
    [deck] = mod.pack()["ObjectStates"]
    assert (deck["DeckIDs"], deck["CustomDeck"]) == ([second, 200], {"1": {}, "2": {"FaceURL": "c"}})


def test_states_are_numbered_without_gaps_around_the_current_one(mod):
    mod.unpack(thing("Third", "", States={key: thing(f"S{key}", "") for key in "124"}))
    (mod.folder / "objects/Third.states/S1.json").unlink()
    mod.write("objects/Third.states/New.json", thing("New"))
    states = mod.pack()["ObjectStates"][0]["States"]
    assert {key: each["Nickname"] for key, each in states.items()} == {"1": "S2", "3": "S4", "4": "New"}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"A.lua"', '"../../secret.lua"', "there is no ../../secret.lua"),
        ('"A.lua"', '{"file": "B.lua", "modules": 3}', "'modules' must be a list"),
        ('"Name"', '"LuaScript": "x", "Name"', "also has @LuaScript"),
        ('"@LuaScript"', '"@Lua"', "cannot be kept in another file"),
        ('"Name"', '"@ChildObjects": {"folder": "../..", "order": []}, "Name"', "not a folder of unpacked"),
        ('"Name"', '"@ChildObjects": {"folder": "/objects", "order": []}, "Name"', "inside itself"),
        ('"Name"', '"@States": [], "Name"', "it must be like"),
        ('"Name":', '"Name"', "line 3"),
    ],
)
def test_a_mistake_is_named_and_the_old_save_stays(mod, old, new, message):
    mod.unpack(thing("A", "", LuaScript="x"))
    mod.rename("objects/A.lua", "objects/B.lua")
    mod.write("../secret.lua", "secret")
    mod.edit("objects/A.json", old, new)
    mod.write("objects/A.json", mod.read("objects/A.json").replace('"A.lua"', '"B.lua"'))
    mod.out.write_bytes(b"before")
    with pytest.raises(UserError, match=rf"A\.json: .*{message}"):
        mod.pack()
    assert mod.out.read_bytes() == b"before"


def test_pack_refuses_to_write_over_its_sources_or_read_a_newer_format(mod):
    mod.unpack(thing("A"))
    for name in ("Global.json", "objects/out.json"):
        with pytest.raises(UserError, match="among the unpacked files"):
            pack(mod.folder, mod.folder / name)
    mod.edit("unpacked.json", '"format": 1', '"format": 2')
    with pytest.raises(UserError, match="newer"):
        mod.pack()
