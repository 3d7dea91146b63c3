import json
from pathlib import Path

import pytest

from tests.mod_files.folders import by_guid, errors, piece, save, write
from tts_builder.base.errors import UserError
from tts_builder.emulator.table import Table
from tts_builder.mod_files import open_mod
from tts_builder.script.bundle import bundle


def bundled(root, **modules):
    return bundle(root, [], modules)


def log(script, **files):
    write({"mod.json": save(), "src/Global.-1.lua": script})
    write({f"src/{name.replace('__', '/')}.ttslua": text for name, text in files.items()})
    return Table("mod.json", sources="src").log


@pytest.mark.parametrize(
    ("own", "module"),
    [
        ("scripts/Global.-1.lua", "scripts/modules/utils/Dice.lua"),
        ("Global.-1.ttslua", "utils/Dice.ttslua"),
        (".tts/objects/Global.lua", "src/utils/Dice.lua"),
        ("src/global.lua", "lib/Utils/dice.lua"),
    ],
)
def test_a_folder_with_a_save_takes_its_sources(own, module):
    write({"mod/skeleton.json": save(LuaScript="..."), "mod/tests/utils/Dice.lua": "return nil"})
    write({f"mod/{own}": 'require("utils.Dice")', f"mod/{module}": "\nerror('dice')"})
    assert errors("mod") == [f"mod/{module}:2: dice"]


def test_the_settings_can_name_the_save_and_the_sources(project):
    write({"a.json": save(), "saves/b.json": save(), "lua/Global.-1.lua": "print('mine')"})
    write({"Global.-1.lua": "print('stale')", "ttsbuild.toml": 'save = "saves/b.json"\nsources = ["lua"]'})
    assert open_mod(".").path.name == "b.json"
    assert project.run("run", ".").stdout.startswith("mine\n")
    assert (Table("saves/b.json").log, Table("a.json").log) == (["mine"], [])


def test_a_save_named_alone_is_run_as_it_is():
    write({"mod.json": save(LuaScript='require("main")'), "main.lua": "print('main')"})
    table = Table("mod.json", strict=False)
    assert (table.log, len(table.errors)) == ([], 1)
    assert "--sources" in table.notices[0].message
    assert Table(".").log == ["main"]


def test_sources_win_over_a_bundle_and_the_bundle_supplies_the_rest():
    script = bundled('print(require("a"), require("b"))', a="return 'old a'", b="return 'old b'")
    bag = piece("bbbbbb", "Bag", ContainedObjects=[piece("cccccc", LuaScript=script)])
    untouched = piece("dddddd", LuaScript=bundled('require("b")', b="x = 1").replace("\n", "\r\n"))
    write({"mod.json": save(bag, untouched, LuaScript=script), "src/a.lua": "return 'new a'"})
    table = Table("mod.json", sources=["src"])
    table.execute("getObjectFromGUID('bbbbbb').takeObject({})")
    table.settle()
    assert table.log == ["new a\told b"] * 2
    assert by_guid(open_mod("mod.json", "src"))["dddddd"] == untouched


def test_sources_win_over_pasted_includes():
    lua = "----#include lib/a\nprint('old')\n----#include lib/a\nprint(UI.getValue('t'))\nerror('own')"
    xml = '<!-- include menu -->\n<Text id="t">old</Text>\n<!-- include menu -->'
    write({"mod.json": save(LuaScript=lua, XmlUI=xml), "lib/a.ttslua": "\n\nprint('new')"})
    write({"menu.xml": '<Text id="t">menu</Text>'})
    table = Table(".", strict=False)
    assert (table.log, table.errors[0].where) == (["new", "menu"], "Global:3")


def test_a_file_called_global_stays_a_module_if_the_save_requires_it():
    script = bundled('print("root") require("Global")', Global="print('old')")
    write({"mod.json": save(LuaScript=script), "src/Global.lua": "print('new')"})
    assert Table(".").log == ["root", "new"]


def test_a_file_goes_to_the_object_of_its_guid_and_name():
    inside = [piece("aaaaaa", Nickname="Twin", LuaScript="old"), piece("aaaaaa", Nickname="Blank")]
    inside += [piece("aaaaaa", Nickname="Other", LuaScript="other"), piece("cccccc", Nickname="棋子")]
    on_table = piece("aaaaaa", Nickname="Red Board", LuaScript="old", XmlUI="<Text/>")
    write({"mod.json": save(piece("bbbbbb", "Bag", ContainedObjects=inside), on_table)})
    write({"Red_Board.aaaaaa.lua": "new", "Old name.aaaaaa.lua": "stale", "棋子.cccccc.xml": "<Panel/>"})
    write({"Gone.ffffff.lua": "gone"})
    mod = open_mod(".")
    bag, board = mod.save["ObjectStates"]
    assert (board["LuaScript"], board["XmlUI"]) == ("new", "<Text/>")
    assert [each.get("LuaScript") for each in bag["ContainedObjects"]] == ["new", None, "other", None]
    assert bag["ContainedObjects"][3]["XmlUI"] == "<Panel/>"
    assert list(map(str, mod.notes)) == ["Gone.ffffff.lua: it is not used, as no object has the GUID ffffff"]


def test_two_different_files_for_one_script_are_not_guessed_between():
    write({"mod.json": save(), "a/Global.-1.lua": "print('a')", "b/Global.-1.lua": "print('b')"})
    with pytest.raises(UserError, match=r"b/Global\.-1\.lua is for Global too"):
        open_mod(".")
    assert Table(".", sources="b").log == ["b"]


def test_modules_load_as_luabundle_loads_them():
    files = {
        "a": "print('a', require('b')) return 'A'",
        "b": "return tostring(require('a'))",
        "c": "print('c')",
    }
    script = (
        "require 'a' require('a') require('c') require [[c]]\n-- require('gone')\nx = \"require('gone')\""
    )
    assert log(script, **files) == ["a\tnil", "c", "c"]


def test_a_computed_name_finds_a_module_that_a_comment_requires():
    assert log(
        '-- require("cards/ace") require("gone")\nprint(require("cards/" .. "ace"))', cards__ace="return 1"
    ) == ["1"]


def test_includes_paste_as_the_editors_paste():
    files = {"lib__a": "local a = 1\n#include b\n#include !/c", "lib__b": "print('b')", "b": "print('top')"}
    script = "#include lib/a\n#include lib\\b\n#include <d>\nprint(a, d)\n"
    script += "--[[\n#include gone\n]]\ns = [[\n#include e\n]]"
    files |= {"c": "print('c')", "d": "local d = 2", "e": "carried"}
    assert log(script + "print(s:find('carried') ~= nil)", **files) == ["b", "c", "1\tnil", "true"]


@pytest.mark.parametrize(
    "statement", ["#include mods/Brass/lib/Bowl", "#include <~/Brass/lib/Bowl>", 'require("Brass.lib.Bowl")']
)
def test_a_name_may_begin_with_the_folder_of_the_checkout(statement):
    write({"tts_brass/mod.json": save(), "tts_brass/Global.-1.lua": f"\n{statement}"})
    write({"tts_brass/lib/Bowl.ttslua": "\n\nerror('bowl')"})
    assert errors("tts_brass") == ["tts_brass/lib/Bowl.ttslua:3: bowl"]


def test_another_librarys_module_is_not_mistaken_for_ours_and_is_found_where_the_plugins_keep_it():
    with pytest.raises(
        UserError, match=r'Global\.-1\.lua: line 1: nothing supplies require\("vscode/console"\)'
    ):
        log('require("vscode/console")', console="print('ours')")
    write({"home/Documents/Tabletop Simulator/vscode/console.lua": "print('theirs')"})
    assert log('require("vscode/console")') == ["theirs"]


def test_an_include_may_have_a_whole_path(tmp_path):
    write({"far/away.ttslua": "print('far')"})
    assert log(f"#include {tmp_path / 'far' / 'away'}") == ["far"]


def test_a_broken_script_that_has_no_source_does_not_keep_the_mod_shut():
    bag = piece("bbbbbb", "Bag", ContainedObjects=[piece("cccccc", LuaScript='require("gone")')])
    write({"mod.json": save(bag)})
    [notice] = Table(".").notices
    assert notice.where == "Bag (bbbbbb) > BlockSquare (cccccc)"


def test_data_is_not_changed_by_its_sources():
    write({"src/Global.-1.lua": "print('new')"})
    data = save(LuaScript="print('old')")
    assert (Table(data, sources="src").log, Table(data).log) == (["new"], ["old"])


def test_a_missing_module_names_the_current_folder_in_words():
    write({"mod.json": save(), "Global.-1.lua": "require('gone')"})
    with pytest.raises(UserError, match="in the current folder"):
        Table(".")


def test_loading_the_same_save_again_keeps_its_sources():
    write({"mod.json": save(), "src/Global.-1.lua": "print('new')"})
    table = Table("mod.json", sources="src")
    table.load("mod.json")
    assert table.log == ["new", "new"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("empty", "empty: there is no mod in this folder"),
        ("two", "two: it has several mods: two/a.json, two/b.json"),
        ("two/a.json --sources emty", "emty: there is no such folder. Did you mean 'empty'?"),
        ("two/a.json --sources two/b.json", "this is a file, not a folder"),
    ],
)
def test_a_wrong_path_is_explained(project, arguments, message):
    write({"empty/config.json": {"port": 1}, "two/a.json": save(), "two/b.json": save()})
    result = project.run("run", *arguments.split())
    assert (result.exit_code, message in result.stderr) == (2, True), result.stderr


def test_a_built_game_is_placed_in_its_sources_while_they_are_the_same(project):
    project.define('script = { lua = "main.lua" }\n[components]\none = { kind = "bag" }')
    project.write("main.lua", 'require("games.demo.dice")')
    project.write("/lua/games/demo/dice.lua", "\nerror('dice')")
    project.build()
    [fault] = json.loads(project.run("run", "dist/demo/demo.json", "--json").stdout)["errors"]
    assert fault["traceback"][:2] == ["lua/games/demo/dice.lua:2", "games/demo/main.lua:1"]
    Path("lua/games/demo/dice.lua").write_text("\n\nerror('dice')", encoding="utf-8")
    assert errors("dist/demo/demo.json") == ["games/demo/dice.lua:2: dice"]
