"""The rules of docs/architecture.md for lua/."""

import re
from graphlib import TopologicalSorter

import pytest

from tests.sources import name_of, source, within
from tts_builder.base.resources import LUA, ROOT
from tts_builder.project.games import find_games
from tts_builder.script.scopes import Scopes, is_variable
from tts_builder.script.syntax import parse
from tts_builder.tts import colors

GAMES = find_games(ROOT)
# From the bottom up. A folder may require itself and the layers below its own.
TABLE_LAYERS = [
    "tts_interface types",
    "game",
    "state",
    "scene screen",
    "play",
    "input loop self_test",
    "app mod",
    "tts",
]
PLAIN_LUA = {
    "_VERSION", "assert", "coroutine", "error", "getmetatable", "ipairs", "math", "next", "os", "pairs",
    "pcall", "rawget", "require", "select", "self", "setmetatable", "string", "table", "tonumber", "tostring",
    "type",
}  # fmt: skip


def lua_requires(folder):
    for path in sorted((LUA / folder).rglob("*.lua")):
        code = re.sub("--.*", "", source(path))
        yield from ((name_of(path, LUA), name) for name in re.findall(r"\brequire\W+([\w.-]+)", code))


def test_every_part_of_the_table_has_a_layer():
    parts = {name_of(path, LUA).split(".")[1] for path in (LUA / "table").rglob("*.lua")}
    assert sorted(parts) == sorted(" ".join(TABLE_LAYERS).split())


def test_the_table_requires_one_way():
    height = {part: number for number, layer in enumerate(TABLE_LAYERS) for part in layer.split()}
    for user, used in lua_requires("table"):
        if within(used, "table"):
            one, other = user.split(".")[1], used.split(".")[1]
            assert one == other or height[one] > height[other], (user, used)


@pytest.mark.parametrize("folder", ["core", "table", "setup", *(f"games/{game.id}" for game in GAMES)])
def test_lua_requires_only_its_own_folder_and_core(folder):
    own = folder.replace("/", ".")
    assert [pair for pair in lua_requires(folder) if not within(pair[1], own, "core", "generated.data")] == []


def test_no_lua_modules_require_each_other():
    order = TopologicalSorter()
    for user, used in lua_requires("."):
        order.add(user, used)
    assert "core.tables" in list(order.static_order())  # raises CycleError


def globals_of(lua):
    chunk = parse(lua)
    scopes = Scopes(chunk)
    names = chunk.find("(identifier) @name")["name"]
    return {chunk.text(name) for name in names if is_variable(name) and not scopes.resolve(name)}


def test_only_the_adapters_use_the_globals_of_tts():
    users = {name_of(path, LUA) for path in LUA.rglob("*.lua") if globals_of(source(path)) - PLAIN_LUA}
    assert {user.rpartition(".")[0] for user in users} == {"table.tts", "setup.tts"}


def table_sources():
    return {name_of(path, LUA): source(path) for path in (LUA / "table").rglob("*.lua")}


def test_only_the_app_makes_parts():
    parts = re.findall(r'require\("([\w.]+)"\)\(', table_sources()["table.app"])
    assert len(parts) > 30
    assert [pair for pair in lua_requires("table") if pair[1] in parts and pair[0] != "table.app"] == []


@pytest.mark.parametrize(
    ("pattern", "owner"),
    [
        (r'"(Grey|Black|Admin)"', "table.game.colours"),
        (r"\b(item|label|light|line|step)\.colou?r\b", "table.game.colours"),
        (r'"spares"', "table.tts.handles"),
    ],
)
def test_a_fact_has_one_home(pattern, owner):
    assert [name for name, code in table_sources().items() if re.search(pattern, code)] == [owner]


def test_lua_knows_the_player_colours_that_python_does():
    code = table_sources()["table.game.colours"]
    assert tuple(re.findall(r'([A-Z][a-z]+) = "#', code)) == colors.SEAT_COLORS
    assert f'GAME_MASTER = "{colors.SPECTATOR}", "{colors.GAME_MASTER}"' in code


def test_the_games_call_only_what_the_manual_documents():
    manual = source(ROOT / "docs" / "rules-library.md")
    documented = {
        (module, name)
        for module, calls in re.findall(r"^\| `core\.(\w+)`: ([^|]*)", manual, re.MULTILINE)
        for name in re.findall(r"`(\w+)", calls)
    }
    files = [*(LUA / "games").rglob("*.lua"), *(ROOT / "templates" / "new_game").rglob("*.lua.j2")]
    used = {
        (module, name)
        for code in map(source, files)
        for module in re.findall(r'require\("core\.(\w+)"\)', code)
        for name in re.findall(rf'(?<![\w."]){module}\.(\w+)', code)
    }
    assert len(used) > 25
    assert used - documented == set()
