import re
import shutil
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest
from PIL import Image

from tests.projects import Project, files_under, picture, pieces
from tts_builder.make.assets import jobs
from tts_builder.testing import Table
from tts_builder.tts.addresses import asset_uses, file_url, local_path

GAME = """
[components."棋 子"]
kind = "tile"
size = [20, 20]
count = 2
front = { background = "red", layers = [{ text = "棋" }] }
back = { image = "art\\\\Back.PNG" }
"""
URL = "https://example.com/mods"


@pytest.fixture
def game(project):
    project.define(GAME)
    Image.new("RGB", (4, 4), "blue").save(project.write("art/back.png", b""))
    return project


def test_the_output_is_a_save_a_thumbnail_and_hashed_ascii_assets(game):
    save = game.build()
    with Image.open(game.save_path.with_suffix(".png")) as thumbnail:
        assert (thumbnail.size, thumbnail.mode) == ((256, 256), "RGBA")
    assets = set((game.save_path.parent / "assets").iterdir())
    assert {local_path(use.address) for use in asset_uses(save)} == assets
    assert sorted(re.sub("[0-9a-f]{12}", "#", path.name) for path in assets) == [
        "demo-back-#.png",
        "demo-front-#.png",
    ]


def test_a_save_turns_the_grid_off_and_has_the_default_lighting(game):
    save = game.build()
    assert " TabStates Grid Lighting Hands " in " ".join(save)
    grid, lighting = save["Grid"], save["Lighting"]
    assert " ".join(grid) == (
        "Type Lines Color Opacity ThickLines Snapping Offset BothSnapping xSize ySize PosOffset"
    )
    assert [grid[key] for key in ("Lines", "Snapping", "Offset", "BothSnapping")] == [False] * 4
    assert " ".join(lighting) == (
        "LightIntensity LightColor AmbientIntensity AmbientType AmbientSkyColor AmbientEquatorColor "
        "AmbientGroundColor ReflectionIntensity LutIndex LutContribution"
    )
    lua = "return {Grid.snapping, Lighting.light_intensity, Lighting.ambient_intensity}"
    assert Table(save).execute(lua) == pytest.approx([1, 0.54, 1.3])


def test_file_addresses_have_the_form_that_tts_writes():
    assert file_url(PureWindowsPath("D:/My Mods/a.png")) == "file:///D:/My Mods/a.png"
    assert file_url(PurePosixPath("/Users/me/a.png")) == "file:////Users/me/a.png"


@pytest.mark.parametrize("base", [URL, f"{URL}/"])
def test_a_base_url_starts_every_address(game, base):
    addresses = {use.address for use in asset_uses(game.build("--asset-base-url", base))}
    assert addresses == {f"{URL}/{path.name}" for path in (game.save_path.parent / "assets").iterdir()}


def test_a_base_url_must_be_one(game):
    result = game.run("all", "--asset-base-url", "C:/mods")
    assert result.exit_code == 2
    assert "is not the web address of a folder" in result.stderr


def test_the_same_input_gives_the_same_bytes_in_any_folder(game, tmp_path_factory):
    other = Project(tmp_path_factory.mktemp("其他 folder"))
    shutil.copytree(game.root / "games", other.root / "games")
    for each in (game, other):
        each.build("--asset-base-url", URL)
    assert files_under(game.root / "dist") == files_under(other.root / "dist")


def test_guids_survive_a_new_component(game):
    before = [each["GUID"] for each in pieces(game.build())]
    game.define(f'[components.first]\nkind = "bag"\n{GAME}')
    assert [each["GUID"] for each in pieces(game.build(), "棋 子")] == before


def test_a_failed_build_leaves_the_last_good_one(game):
    game.build()
    before = files_under(game.root / "dist")
    game.define(GAME.replace('"棋" ', f'"{"棋" * 999}"').replace("red", "green"))
    assert game.errors()
    assert files_under(game.root / "dist") == before


@pytest.mark.parametrize("renames", [0, 1, 2])
def test_an_interrupted_build_leaves_a_whole_mod(game, monkeypatch, renames):
    game.build()
    before = files_under(game.root / "dist")
    game.define(GAME.replace("red", "green").replace("{ image", '{ layers = [{ shape = "star" }], image'))
    replace, done = Path.replace, []

    def interrupted(source, target):
        if "dist" in target.parts:
            if len(done) == renames:
                raise KeyboardInterrupt
            done.append(target)
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", interrupted)
    assert game.run("all").exit_code == 1
    assert before.items() <= files_under(game.root / "dist").items()


def test_a_rebuild_removes_its_old_assets_and_nothing_else(game):
    game.build()
    notes = game.write("/dist/demo/assets/notes.png", "mine")
    game.define(GAME.replace("red", "green"))
    used = {local_path(use.address) for use in asset_uses(game.build())}
    assert set(notes.parent.iterdir()) == used | {notes}


def test_an_unchanged_face_is_not_drawn_again(game, monkeypatch):
    before = game.build()
    monkeypatch.setattr(jobs, "draw", lambda *arguments: pytest.fail("drew an image"))
    game.define(GAME.replace("count = 2", "count = 3"))
    assert len(pieces(game.build())) == len(pieces(before)) + 1


def test_a_changed_picture_file_is_drawn_again(game):
    game.build()
    Image.new("RGB", (4, 4), "lime").save(game.write("art/back.png", b""))
    assert picture(pieces(game.build())[0]["CustomImage"]["ImageSecondaryURL"]).getpixel((9, 9)) == (
        0,
        255,
        0,
    )


def test_changed_drawing_code_is_run_again(project):
    project.define('[components.t]\nkind = "tile"\nsize = [5, 5]\nfront.paint = "plain"')
    project.write(
        "/art/demo/paint.py", "from .ink import INK\ndef plain(canvas, face): canvas.background(INK)"
    )
    for ink, drawn in [("#f00", (255, 0, 0)), ("#0f0", (0, 255, 0))]:
        project.write("/art/demo/ink.py", f"INK = {ink!r}")
        assert picture(pieces(project.build())[0]["CustomImage"]["ImageURL"]).getpixel((1, 1)) == drawn


@pytest.mark.parametrize("damage", ["cut", "swap", "file"])
def test_a_damaged_cache_changes_nothing(game, damage):
    game.build()
    before = files_under(game.root / "dist")
    entries = [path for path in (game.root / ".ttsbuild").rglob("*") if path.is_file()]
    contents = [path.read_bytes() for path in entries]
    for index, path in enumerate(entries):
        path.write_bytes(contents[index][:-9] if damage == "cut" else contents[index - 1])
    if damage == "file":
        shutil.rmtree(game.root / ".ttsbuild")
        game.write("/.ttsbuild", "not a folder")
    shutil.rmtree(game.root / "dist")
    game.build()
    assert files_under(game.root / "dist") == before
