"""The rules of docs/architecture.md."""

import ast
import re
import sys
from collections import Counter
from functools import cache
from graphlib import TopologicalSorter
from urllib.parse import unquote

import pytest

from tests.conftest import LONG
from tests.sources import name_of, source, within
from tts_builder.base.resources import ROOT
from tts_builder.cli import SECTIONS
from tts_builder.project.games import find_games

GAMES = find_games(ROOT)
PAGES = [*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")]
TEXT_FILES = (".css", ".html", ".j2", ".js", ".lua", ".py", ".toml")

# From the bottom up. A part may import itself and the layers below its own.
PYTHON_LAYERS = [
    "base",
    "tts",
    "drawing script",
    "mod_files",
    "check emulator project",
    "edit explore make try_out",
    "publish rule_tests",
    "__init__ cli pytest_coverage testing",
    "__main__ build playtest pytest_plugin",
]
EMULATOR_LAYERS = [
    "__init__ faults options", "state", "scripting", "simulation", "api views", "coverage input session",
    "piece", "seat", "table",
]  # fmt: skip
SOURCES = sorted((ROOT / "tts_builder").rglob("*.py"))


@cache
def python_imports(folder):
    """Each (importer, imported) under a folder, also those inside functions."""
    return tuple(_imports_under(folder))


def _imports_under(folder):
    for path in sorted((ROOT / folder).rglob("*.py")):
        importer = name_of(path)
        for node in ast.walk(ast.parse(source(path))):
            if isinstance(node, ast.Import):
                yield from ((importer, each.name) for each in node.names)
            elif isinstance(node, ast.ImportFrom):
                package = importer.split(".")[: -node.level] if node.level else []
                start = ".".join([*package, *filter(None, [node.module])])
                yield from ((importer, f"{start}.{each.name}") for each in node.names)


def upward(pairs, package, layers):
    """The pairs in which one part of the package uses another that is not below it."""
    height = {part: number for number, layer in enumerate(layers) for part in layer.split()}
    for user, used in pairs:
        if within(used, package):
            one, other = user.split(".")[1], used.split(".")[1]
            if one != other and height[one] <= height[other]:
                yield user, used


def test_every_part_has_a_layer():
    root = ROOT / "tts_builder"
    parts = {path.relative_to(root).parts[0].removesuffix(".py") for path in root.rglob("*.py")}
    assert sorted(parts) == sorted(" ".join(PYTHON_LAYERS).split())


def test_the_toolchain_imports_one_way():
    assert list(upward(python_imports("tts_builder"), "tts_builder", PYTHON_LAYERS)) == []


def test_the_emulator_imports_one_way():
    inside = [
        (user.partition(".")[2], used.partition(".")[2])
        for user, used in python_imports("tts_builder/emulator")
    ]
    assert list(upward(inside, "emulator", EMULATOR_LAYERS)) == []


def test_no_modules_import_each_other():
    """Imports that are only for types, or inside a function, count too."""
    modules, order = {name_of(path).removesuffix(".__init__") for path in SOURCES}, TopologicalSorter()
    for user, used in python_imports("tts_builder"):
        order.add(user.removesuffix(".__init__"), used if used in modules else used.rpartition(".")[0])
    assert "tts_builder.emulator.simulation.world" in list(order.static_order())  # raises CycleError


def test_commands_print_only_where_control_characters_are_spelt_out():
    assert [path.name for path in SOURCES if re.search(r"click\.s?echo", source(path))] == ["printing.py"]


def test_no_two_classes_have_one_name():
    names = Counter(name for path in SOURCES for name in re.findall(r"^class ([A-Z]\w*)", source(path), re.M))
    assert names["Table"] == 1
    assert [name for name, count in names.items() if count > 1] == []


def test_only_its_own_module_knows_a_kind():
    layers = ["GROUP_KEYS", "KIND_KEYS", "LayerSource", "LayerSpec", "SHAPES", "gradients", "layer"]
    for folder, shared in (("kinds", ["Component", "body", "component"]), ("layers", layers)):
        package = f"tts_builder.project.definition.{folder}"
        outside = [pair for pair in python_imports("tts_builder") if not within(pair[0], package)]
        used = {
            used.removeprefix(f"{package}.").split(".")[0] for _, used in outside if within(used, package)
        }
        assert sorted(used) == shared
    assert [path for path in SOURCES if re.search(r"spec\.kind (==|!=|in|not) ", source(path))] == []


@pytest.mark.parametrize(
    ("pattern", "reader"),
    [
        ("expat", "tts.xml_ui"),
        (r"FreeTypeFont\(|truetype\(", "try_out.text.font"),
        (r'kind == "[vf]"|"v "', "base.files.obj"),
    ],
)
def test_a_format_has_one_reader(pattern, reader):
    found = {name_of(path) for path in SOURCES if re.search(pattern, source(path))}
    assert found == {f"tts_builder.{reader}"}


def test_only_commands_use_click():
    users = {user for user, used in python_imports("tts_builder") if within(used, "click")}
    assert {user.split(".")[1] for user in users} == {"cli"}


def test_each_command_is_one_file_that_nothing_imports():
    commands = [f"tts_builder.cli.commands.{name}" for section in SECTIONS.values() for name in section]
    assert sorted(map(name_of, ROOT.glob("tts_builder/cli/commands/[a-z]*.py"))) == sorted(commands)
    assert [pair for pair in python_imports("tts_builder") if within(pair[1], *commands)] == []


def test_the_rules_import_only_the_standard_library_and_no_other_game():
    shared = [name_of(path) for path in (ROOT / "rules_ref").glob("*.py")]
    impure = {"datetime", "io", "os", "pathlib", "random", "secrets", "time"}
    library = sys.stdlib_module_names - impure
    assert [
        (user, used)
        for user, used in python_imports("rules_ref")
        if not within(used, *library, *shared, ".".join(user.split(".")[:2]))
    ] == []


def test_painters_use_only_the_public_api():
    ours = [pair for pair in python_imports("art") if within(pair[1], "tts_builder", "rules_ref")]
    assert [pair for pair in ours if not within(pair[1], "tts_builder.drawing")] == []


@pytest.mark.parametrize("folder", ["tts_builder", "templates", "lua/core", "lua/table"])
def test_shared_code_names_no_game(folder):
    ids = "|".join(game.id.replace("-", "[-_ ]?") for game in GAMES)
    any_id = re.compile(f"(?<![a-z])({ids})(?![a-z])", re.IGNORECASE)
    files = [path for path in (ROOT / folder).rglob("*.*") if path.suffix in TEXT_FILES]
    assert files
    assert [path for path in files if any_id.search(f"{name_of(path)} {source(path)}")] == []


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_a_bundled_game_has_what_the_shared_tests_need(game):
    samples = (f"format-1/{name}.json" for name in ("position", "record", "saved-state"))
    tests = ["cases.jsonl", "faults.toml", "seeded.jsonl", *samples]
    needed = [
        *(game.lua_folder / name for name in ("bot.lua", "present.lua", "rules.lua")),
        *(game.rules_folder / name for name in ("__init__.py", "tabletop.py")),
        *(ROOT / "tests" / "games" / game.id / name for name in tests),
    ]
    assert [path for path in needed if not path.is_file()] == []


def prose(page):
    return re.sub(r"^```.*?^```", "", source(page), flags=re.DOTALL | re.MULTILINE)


def anchors(page):
    headings = re.findall("^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def relative_links(page):
    """Each (file, anchor) of a link or an image."""
    text = re.sub("`[^`\n]*`", "", prose(page))
    for link in re.findall(r'(?:\]\(|<img [^>]*src=")([^)"\s]+)', text):
        if not re.match("[a-z]+:", link):
            file, _, anchor = unquote(link).partition("#")
            yield (page.parent / file).resolve() if file else page, anchor


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_every_link_and_image_exists(page):
    assert [
        (file, anchor)
        for file, anchor in relative_links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ] == []


@pytest.mark.parametrize("line", LONG)
def test_each_long_proof_that_is_listed_exists(line):
    file, _, name = line.partition("::")
    assert any(
        f"def {name or 'test_'}" in source(path) for path in ROOT.glob(f"{file.removesuffix('.py')}*.py")
    )


def test_every_picture_is_shown():
    shown = {file for page in PAGES for file, _ in relative_links(page)}
    pictures = [path for path in (ROOT / "docs").rglob("*") if path.suffix in (".jpg", ".png")]
    assert [path for path in pictures if path not in shown] == []


def test_every_page_is_linked_from_another():
    linked = {file for page in PAGES for file, _ in relative_links(page) if file != page}
    assert [page for page in (ROOT / "docs").rglob("*.md") if page not in linked] == []
