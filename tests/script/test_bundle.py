import codecs

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from tests.script.moonsharp.running import run
from tts_builder.base.errors import UserError
from tts_builder.script.bundle import bundle
from tts_builder.script.source_map import SourceMap
from tts_builder.script.unbundle import PARAMETERS, read_bundle, read_includes


def sources(script):
    return {module.name: script[module.start : module.end] for module in read_bundle(script)}


def problems(entry, paths=(), **modules):
    with pytest.raises(UserError) as caught:
        bundle(entry, paths, modules)
    return [str(problem) for problem in caught.value.problems]


def place_of(word, script):
    return str(SourceMap(script, "Global").locate(script[: script.index(word)].count("\n") + 1))


def test_requires_in_comments_and_strings_are_not_followed():
    entry = '-- require("a")\n--[==[\nrequire("b") ]==]\n'
    entry += 'local s = "require(\'c\')" .. [[require "d"]]\nreturn require "real"'
    script = bundle(entry, [], {"real": "return 7", "unused": "return 8"})
    assert sources(script) == {"__root": entry, "real": "return 7"}
    assert run(script) == (7,)


def test_the_format_is_luabundles():
    script = bundle('return require("a")', [], {"a": "return 1 -- no line end"})
    assert script.startswith(
        '-- Bundled by luabundle {"version":"1.7.0"}\nlocal __bundle_require, __bundle_loaded, '
    )
    assert script.endswith(
        f'__bundle_register("a", function({PARAMETERS})\nreturn 1 -- no line end\nend)\n'
        'return __bundle_require("__root")'
    )


def test_a_module_runs_once_whatever_it_returns():
    modules = {"quiet": "runs = (runs or 0) + 1", "no": "runs = runs + 1 return false"}
    entry = 'require("quiet") require("quiet") require("no") return tostring(require("no")) .. runs'
    assert run(bundle(entry, [], modules)) == ("false2",)


def test_files_are_found_in_order_however_they_were_saved(tmp_path):
    for name, data in {
        "first/a/b.ttslua": codecs.BOM_UTF8 + "-- x\r\nreturn '棋' .. require('c')".encode(),
        "second/a/b.lua": b"return 'hidden'",
        "second/c.lua": "return '盤'".encode("utf-16"),
    }.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(data)
    script = bundle('return require("a.b")', [tmp_path / "first", tmp_path / "second"], {})
    assert run(script) == ("棋盤",)
    assert (place_of("棋", script), place_of("盤", script)) == ("a/b.ttslua:2", "c.lua:1")


def test_a_cycle_prints_its_chain():
    assert "a -> a" in problems('require("a")', a='require("a")')[0]
    assert "a -> b -> a" in problems('require("a")', a='require("b")', b='require("a")')[0]


def test_every_mistake_is_reported_with_file_and_line(tmp_path):
    (tmp_path / "broken.lua").write_text("local x = 1\nx = = 2", encoding="utf-8")
    (tmp_path / "rules.lua").write_text('local name = ...\nrequire(name)\nrequire("ruls")', encoding="utf-8")
    found = problems('require("broken") require("rules")', [tmp_path])
    expected = [
        "broken.lua: line 2: unexpected symbol",
        "rules.lua: line 1: ",
        "rules.lua: line 2: a computed",
    ]
    assert all(
        text in problem for text, problem in zip([*expected, "line 3: no module 'ruls'"], found, strict=True)
    )
    assert found[3].endswith("Did you mean 'rules'?")


@pytest.mark.parametrize("name", ["../outside", "..outside", "/outside", "C:outside", "", "a\\0"])
def test_a_name_cannot_leave_the_search_path(tmp_path, name):
    (tmp_path / "outside.lua").write_text("return 1", encoding="utf-8")
    (tmp_path / "lua").mkdir()
    assert "no module" in problems(f'require("{name}")', [tmp_path / "lua"])[0]


def test_reader_takes_crlf_trailing_comments_and_a_bundle_within_a_bundle():
    inner = bundle("return 1", [], {})
    script = bundle('return require("a")', [], {"a": inner}) + "\n-- a note\n"
    assert sources(script) == {"__root": 'return require("a")', "a": inner}
    assert sources(script.replace("\n", "\r\n"))["a"] == inner.replace("\n", "\r\n")


def test_a_syntax_error_does_not_hide_the_modules():
    script = bundle('require("a")', [], {"a": "\nlocal word"}).replace("local word", 'word = "unfinished')
    assert place_of("word", script) == "a.lua:2"


def test_includes_map_to_their_own_files():
    script = (
        "first\n----#include lib/outer\no1\n----#include <lib/inner>\n"
        "do\ni1\ni2\nend\n----#include <lib/inner>\no3\n"
        "----#include lib/outer\n----#include unpaired\nlast"
    )
    assert [place_of(word, script) for word in ("first", "o1", "i2", "o3", "last")] == [
        *("Global:1", "lib/outer.ttslua:1", "lib/inner.ttslua:2", "lib/outer.ttslua:3", "Global:4")
    ]
    inner = read_includes(script)[1]
    assert script[inner.start : inner.end] == "i1\ni2"


@pytest.mark.parametrize(
    "position", ["chunk_0:({},4-8)", "chunk_12:({},4-99,8)", "(chunk_0: line {}, cols 4-8)"]
)
def test_a_position_pasted_from_tts_is_mapped(position):
    script = bundle('require("games.x.rules")', [], {"games.x.rules": "\n\nboom()"})
    pasted = position.format(script[: script.index("boom")].count("\n") + 1)
    source_map = SourceMap(script)
    assert source_map.translate(f"Error (Global): {pasted}") == "Error (Global): games/x/rules.lua:3"
    assert source_map.translate(f"{pasted}: oops") == "games/x/rules.lua:3: oops"
    assert source_map.translate("no position") == "no position"


LANDMARKS = [
    f'__bundle_register("fake", function({PARAMETERS})\n',
    'return __bundle_require("__root")\n',
    "local __bundle_require, __bundle_loaded\n",
    "\nend)\n",
    "----#include x\n",
    "----#include <x>\n",
]
DECOYS = st.sampled_from(LANDMARKS)
BODIES = st.lists(
    DECOYS.map("x = [[\n{}]]".format)
    | DECOYS.map("--[=[\n{}]=]".format)
    | st.sampled_from(["", "f(function()\nend)", "-- '[["]),
    max_size=4,
).map("\n".join)


@seed(8)
@settings(max_examples=60, deadline=None, database=None)
@given(st.lists(BODIES, min_size=1, max_size=3))
def test_reading_a_bundle_gives_back_its_sources(bodies):
    modules = {f"m{index}": body for index, body in enumerate(bodies)}
    entry = " ".join(f'require("{name}")' for name in modules)
    assert sources(bundle(entry, [], modules)) == {"__root": entry, **modules}


@seed(8)
@settings(max_examples=300, deadline=None, database=None)
@given(st.lists(DECOYS | st.sampled_from(["\r\n", "\n", '"', "[[", "]]", "\\", "do\n", "x"]), max_size=8))
def test_a_damaged_bundle_gives_sound_offsets_or_nothing(pieces):
    script = LANDMARKS[2] + LANDMARKS[0] + "".join(pieces) + LANDMARKS[3] + LANDMARKS[1]
    for part in (*read_bundle(script), *read_includes(script)):
        assert 0 <= part.start <= part.end <= len(script)
    source_map = SourceMap(script)
    assert all(1 <= source_map.locate(line).line <= line for line in range(1, script.count("\n") + 2))
