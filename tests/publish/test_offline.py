import json
import re
import shutil
import zipfile

from PIL import Image

from tests.projects import files_under
from tests.publish.support import GAME

EVERY_KIND = (
    """
table.kind = "Table_Custom"
ui_images.logo = { size = [9, 9], background = "blue" }
"""
    + GAME
    + """
book = { kind = "pdf", file = "規則.pdf" }
die = { kind = "die", faces = [1, 2, 3, 4], inside = "bag" }
card = { kind = "cards", count = 2, size = [9, 9], front.background = "teal", back.background = "tan" }
unit = { kind = "tile", size = [9, 9], front.background = "gold", states = [{ front.background = "grey" }] }
"""
)
FOLDERS = {"MeshURL": "Models", "ColliderURL": "Models", "PDFUrl": "PDF"}


def unzipped(game, tts, definition=EVERY_KIND):
    """On another computer, which has nothing of the project."""
    game.define(definition)
    result = game.run("release", "--offline")
    assert result.exit_code == 0, result.output
    [archive] = (game.root / "dist" / "release" / "demo").iterdir()
    with zipfile.ZipFile(archive) as opened:
        opened.extractall(tts)
    shutil.rmtree(game.root / "dist")
    return result, tts / "Saves" / "demo-offline.json"


def test_every_address_is_in_the_cache_and_can_reach_no_server(game, tts):
    Image.new("RGB", (8, 9)).save(game.root / "games" / "demo" / "規則.pdf")
    _, save = unzipped(game, tts)
    fields = re.findall(r'"(\w*(?:URL|Url))": "([^"]+)"', save.read_text(encoding="utf-8"))
    assert {key for key, _ in fields} == {
        *FOLDERS,
        "TableURL",
        "URL",
        "ImageURL",
        "DiffuseURL",
        "FaceURL",
        "BackURL",
    }
    wanted = set()
    for key, address in fields:
        assert address.startswith("https://ttsbuild.invalid/")
        ending = "PDF" if key == "PDFUrl" else address.rpartition(".")[2]
        wanted.add(f"{FOLDERS.get(key, 'Images')}/{re.sub('[^A-Za-z0-9]', '', address)}.{ending}")
    assert {path.as_posix() for path in files_under(tts / "Mods")} == wanted


def test_the_note_is_printed_and_inside(game, tts):
    result, _ = unzipped(game, tts, GAME)
    note = (tts / "demo-offline-README.txt").read_text(encoding="utf-8-sig")
    assert note in result.output
    assert all(words in note for words in ("Unzip demo-offline.ttsmod", "解壓縮", "each guest"))


def test_its_title_differs_from_the_installed_saves_and_the_note_gives_it(game, tts):
    result, save = unzipped(game, tts, GAME)
    assert game.run("install", "--tts-dir", tts).exit_code == 0
    installed, offline = (
        json.loads(path.read_bytes())["SaveName"] for path in (save.with_stem("demo"), save)
    )
    assert offline == f"{installed} (demo-offline)"
    assert f'loads "{offline}"' in result.output


def test_it_is_not_fit_for_the_workshop(game, tts):
    _, save = unzipped(game, tts, GAME)
    assert game.run("check", save).exit_code == 0
    assert "other players cannot fetch" in game.run("check", save, "--release").output


def test_a_local_address_in_a_script_stops_it(game):
    game.define(f'script.lua = "main.lua"\n{GAME}')
    game.write("main.lua", 'function onLoad() self.UI.setAttribute("a", "image", "file:///C:/a.png") end')
    assert game.run("release", "--offline").exit_code == 1
    assert not (game.root / "dist" / "release").exists()


def test_it_takes_no_host(game):
    result = game.run("release", "--offline", "--check-urls")
    assert (result.exit_code, "--offline hosts nothing" in result.output) == (2, True)
