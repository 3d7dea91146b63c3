"""Whatever the cache holds, a build gives what a build without it would."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from PIL import Image

from tests.projects import Project, picture, pieces
from tts_builder.base import resources
from tts_builder.make.assets import jobs
from tts_builder.make.cache import store, string_reads
from tts_builder.script import requires

RED, GREEN = (255, 0, 0), (0, 255, 0)
TILES = """
[components.a]
kind = "tile"
size = [5, 5]
front.paint = "plain"

[components.b]
kind = "tile"
size = [6, 6]
front.paint = "plain"
"""
READS_ONCE = """
from functools import cache
from pathlib import Path
@cache
def ink():
    try:
        return (Path(__file__).parents[2] / "notes" / "ink.txt").read_text(encoding="utf-8")
    except FileNotFoundError:
        return "blue"
def plain(canvas, face): canvas.background(ink())
"""


def colours(project):
    return {picture(each["CustomImage"]["ImageURL"]).getpixel((9, 9)) for each in pieces(project.build())}


@pytest.fixture
def painted(project):
    project.define(TILES)
    project.write("/art/demo/paint.py", READS_ONCE)
    return project


def test_a_file_that_a_painter_opens_is_part_of_every_face_that_it_draws(painted):
    assert colours(painted) == {(0, 0, 255)}
    for ink, drawn in [("#f00", RED), ("#0f0", GREEN)]:
        painted.write("/notes/ink.txt", ink)
        assert colours(painted) == {drawn}


def test_a_painted_face_is_kept_while_its_files_are_the_same(painted, monkeypatch):
    painted.write("/notes/ink.txt", "#f00")
    painted.build()
    monkeypatch.setattr(jobs, "draw", lambda *arguments: pytest.fail("drew an image"))
    assert colours(painted) == {RED}


def test_a_picture_that_a_painter_places_is_drawn_again(painted):
    file = painted.write("photo.bmp", b"")
    painted.write("/art/demo/paint.py", f"def plain(canvas, face): canvas.picture({str(file)!r}, canvas.box)")
    for colour in (RED, GREEN):
        Image.new("RGB", (4, 4), colour).save(file)
        assert colours(painted) == {colour}


def test_a_copy_of_a_project_looks_at_its_own_files(painted, tmp_path_factory):
    painted.write("/notes/ink.txt", "#f00")
    painted.build()
    copy = Project(shutil.copytree(painted.root, tmp_path_factory.mktemp("copy") / "project"))
    copy.write("/notes/ink.txt", "#0f0")
    assert colours(copy) == {GREEN}


def test_a_face_drawn_during_an_edit_is_not_kept(project, monkeypatch):
    project.define('[components.a]\nkind = "tile"\nsize = [5, 5]\nfront.image = "a.png"')
    file, draw = project.write("a.png", b""), jobs.draw

    def edit_then_draw(*arguments):
        Image.new("RGB", (4, 4), GREEN).save(file)
        return draw(*arguments)

    Image.new("RGB", (4, 4), RED).save(file)
    with monkeypatch.context() as patch:
        patch.setattr(jobs, "draw", edit_then_draw)
        assert colours(project) == {GREEN}
    Image.new("RGB", (4, 4), RED).save(file)
    assert colours(project) == {RED}


@pytest.mark.parametrize(
    ("folder", "test"),
    [
        ("outside", "any(folder.glob('*.png'))"),
        ("outside", "os.listdir(folder)"),
        ("games/demo/art", "(folder / 'a.png').exists()"),
    ],
)
def test_a_painter_that_looks_for_a_file_sees_a_new_one(painted, tmp_path_factory, folder, test):
    folder = tmp_path_factory.mktemp(folder) if folder == "outside" else painted.root / folder
    folder.mkdir(exist_ok=True)
    start = f"import os, pathlib\nfolder = pathlib.Path({str(folder)!r})\n"
    painted.write(
        "/art/demo/paint.py",
        f"{start}def plain(canvas, face): canvas.background('#0f0' if {test} else '#f00')",
    )
    assert colours(painted) == {RED}
    (folder / "a.png").touch()
    assert colours(painted) == {GREEN}


def test_a_file_that_a_library_in_c_reads_is_part_of_the_face(painted):
    file = painted.write("ink.db", b"")
    painted.write(
        "/art/demo/paint.py",
        f"import sqlite3\ndef plain(canvas, face):\n db = sqlite3.connect({str(file)!r})\n canvas.background('#%06x' % db.execute('pragma user_version').fetchone())\n db.close()",
    )
    for number, drawn in [(0xFF0000, RED), (0x00FF00, GREEN)]:
        with closing(sqlite3.connect(file)) as database:
            database.execute(f"pragma user_version = {number}")
        assert colours(painted) == {drawn}


@pytest.mark.parametrize("change", ["code/any/module.py", "packages/library-2.0.dist-info"])
def test_an_entry_ends_with_the_toolchain_that_wrote_it(tmp_path, monkeypatch, change):
    monkeypatch.setattr(resources, "PACKAGE", tmp_path / "code")
    monkeypatch.syspath_prepend(tmp_path / "packages")
    monkeypatch.setattr(store, "toolchain", store.toolchain.__wrapped__)
    cache = store.Cache(tmp_path / "cache")
    cache.put("0", b"made")
    assert cache.get("0") == b"made"
    (tmp_path / change).parent.mkdir(parents=True)
    (tmp_path / change).touch()
    assert cache.get("0") is None


def test_only_an_edited_module_is_parsed_for_its_requires(tmp_path, monkeypatch):
    project = Project(tmp_path / "duel")
    assert Project(tmp_path).run("new", "duel").exit_code == 0
    assert project.run("all").exit_code == 0
    rules = project.root / "lua/games/duel/rules.lua"
    rules.write_bytes(b'require("extra")\n' + rules.read_bytes())
    project.write("/lua/extra.lua", "return 'a new module'")
    scanned, scan = [], requires.scan
    monkeypatch.setattr(requires, "scan", lambda source: scanned.append(source) or scan(source))
    assert project.run("all").exit_code == 0
    assert len(scanned) == 2
    assert b"a new module" in (project.root / "dist/duel/duel.json").read_bytes()


@pytest.mark.parametrize("reading", ["face.text('ink', 'en')", "dict(face.catalogue.items())['ink']['en']"])
def test_a_string_that_a_painter_reads_is_part_of_its_faces(project, reading):
    project.write("/art/demo/paint.py", f"def plain(canvas, face): canvas.background({reading})")
    for ink, drawn in [("#f00", RED), ("#0f0", GREEN)]:
        project.define(f'languages = ["en"]\n[text.ink]\nen = "{ink}"\n{TILES}')
        assert colours(project) == {drawn}


def test_a_string_that_no_painter_reads_repaints_nothing(project, monkeypatch):
    string_reads.keys_read.clear()
    definition = f'languages = ["en"]\n[text.ink]\nen = "#f00"\n[text.prompt]\nen = "Go"\n{TILES}'
    project.write("/art/demo/paint.py", "def plain(canvas, face): canvas.background(face.text('ink', 'en'))")
    project.define(definition)
    project.build()
    monkeypatch.setattr(jobs, "draw", lambda *arguments: pytest.fail("drew an image"))
    project.define(definition.replace("Go", "Stop"))
    assert colours(project) == {RED}
