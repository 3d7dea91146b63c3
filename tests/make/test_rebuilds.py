"""A second build does only the work that an edit calls for, and still gives what a first build would."""

import shutil

import pytest
from PIL import Image

from tests.projects import HEAD, Project, files_under
from tts_builder.base import resources, workers
from tts_builder.base.files.text import read_bytes
from tts_builder.make import draft, pipeline
from tts_builder.make.cache import store

TILE = '[components.a]\nkind = "tile"\nsize = [5, 5]\nfront.background = "red"\n'


def new_project(folder, *options):
    assert Project(folder).run("new", "demo", *options).exit_code == 0
    return Project(folder / "demo")


def outcome(project):
    result = project.run("all")
    return result.exit_code, result.output, files_under(project.root / "dist")


def outcome_without_cache(project):
    cache = project.root / ".ttsbuild"
    aside = cache.rename(project.root.parent / "aside")
    found = outcome(project)
    shutil.rmtree(cache, ignore_errors=True)
    aside.rename(cache)
    return found


@pytest.mark.parametrize("options", [(), ("--example", "prototype")])
def test_each_file_is_missed_when_it_goes_and_found_when_it_returns(tmp_path, options):
    project = new_project(tmp_path, *options)
    sources = {path: data for path, data in files_under(project.root).items() if path.parts[0] != "tests"}
    whole, differed = outcome(project), 0
    for path, data in sources.items():
        if path.name != "game.toml":  # Without it, the folder is no project.
            (project.root / path).unlink()
            without = outcome(project)
            assert without == outcome_without_cache(project), path
            differed += without != whole
            (project.root / path).write_bytes(data)
            assert outcome(project) == whole, path
    assert differed >= 4


def test_with_nothing_changed_nothing_is_built_and_the_warnings_are_repeated(project, monkeypatch):
    project.define(TILE)
    project.write("/rules_ref/demo.py", "")
    first = outcome(project)
    assert "its Python rules are not used" in first[1]
    monkeypatch.setattr(pipeline, "_draft", lambda *arguments: pytest.fail("built the mod"))
    assert outcome(project) == first


@pytest.mark.parametrize("harm", [lambda path: path.unlink(), lambda path: path.write_bytes(b"other")])
def test_a_built_file_that_was_lost_or_changed_is_written_again(project, harm):
    project.define(TILE)
    first = outcome(project)
    assert len(first[2]) == 3
    for path in first[2]:
        harm(project.root / "dist" / path)
        assert outcome(project) == first


def test_games_are_reported_in_order_and_one_that_fails_stops_no_other(project):
    for name in "abcd":
        project.write(f"/games/{name}/game.toml", HEAD + TILE.replace("5, 5", "5" if name == "c" else "5, 5"))
    for _ in range(2):
        result = project.run("all")
        assert [line.split(".json")[0][-1] for line in result.stdout.splitlines()] == ["a", "b", "d"]
        assert (result.exit_code, result.stderr.replace("\\", "/")[:24]) == (2, "error: games/c/game.toml")


def test_a_game_whose_rules_cannot_be_read_stops_no_other(project, monkeypatch):
    for name in "ab":
        project.write(f"/games/{name}/game.toml", HEAD + TILE)
    project.write("/rules_ref/a/large.bin", "more than a byte")
    monkeypatch.setattr(workers, "cores", lambda: 1)
    monkeypatch.setattr(
        store, "read_bytes", lambda path: read_bytes(path, 1 if "large" in path.name else 2**30)
    )
    [error] = project.errors()
    assert "large.bin" in error
    assert (project.root / "dist/b/b.json").is_file()


def test_another_base_url_is_a_change(project):
    project.define(TILE)
    for url in ("https://example.com/a", "https://example.com/b"):
        project.build("--asset-base-url", url)
        assert url in project.save_path.read_text(encoding="utf-8")
    project.build()
    assert "example.com" not in project.save_path.read_text(encoding="utf-8")


def test_after_a_lua_edit_the_definition_is_not_read_again_but_the_script_is_checked(tmp_path, monkeypatch):
    project = new_project(tmp_path)
    project.build()
    monkeypatch.setattr(draft, "make_draft", lambda *arguments: pytest.fail("read the definition"))
    rules = project.root / "lua/games/demo/rules.lua"
    rules.write_bytes(b"local _ = 'an edit'\n" + rules.read_bytes())
    assert "an edit" in project.build()["LuaScript"]
    rules.write_bytes(b"getObjectFromGuid('abcdef')\n" + rules.read_bytes())
    assert "Did you mean `getObjectFromGUID`?" in project.errors()[0]


def test_a_projects_own_copy_of_a_framework_module_is_found_when_it_appears(tmp_path):
    project = new_project(tmp_path)
    script = project.build()["LuaScript"]
    own = project.write(
        "/lua/core/say.lua", b"local _ = 'my own'\n" + (resources.LUA / "core/say.lua").read_bytes()
    )
    assert "my own" in project.build()["LuaScript"]
    own.unlink()
    assert project.build()["LuaScript"] == script


@pytest.mark.parametrize("art", ["art/Sun.PNG", "art/sun.png"])
def test_art_that_arrives_later_takes_the_place_of_its_fallback(project, art):
    project.define(f'{TILE}front.layers = [{{ image = "art/sun.png", fallback = "blank.png" }}]')
    Image.new("RGB", (4, 4), "red").save(project.write("blank.png", b""))
    before = outcome(project)
    assert before[0] == 0, before[1]
    Image.new("RGB", (4, 4), "lime").save(project.write(art, b""))
    assert before != outcome(project) == outcome_without_cache(project)
