import re
import shutil
import zipfile

import pytest

from tests.projects import files_under
from tests.publish.support import GAME, addresses_in, upload_all
from tts_builder.tts.download import check_addresses

URL = "https://example.com/my-mod/"


@pytest.fixture
def folder(game):
    return game.root / "dist" / "release" / "demo"


@pytest.fixture
def uploaded(game):
    game.build()
    return upload_all(game.save_path, game.root / "TS_Save_9.json")


def test_a_release_has_all_that_the_workshop_needs(game, folder, tts):
    result = game.run("release", "--asset-base-url", URL)
    assert result.exit_code == 0
    assert "Upload > Workshop Upload" in result.output
    assert addresses_in(folder / "demo.json") == {URL + path.name for path in (folder / "assets").iterdir()}
    chinese = (folder / "workshop.zh-tw.txt").read_text(encoding="utf-8")
    assert all(words in chinese for words in ("Demo", "測試。", "Board Games"))
    assert "A test." in (folder / "workshop.en.txt").read_text(encoding="utf-8")
    assert game.run("install", "--release", "--tts-dir", tts).exit_code == 0
    assert (tts / "Saves" / "demo-release.json").read_bytes() == (folder / "demo.json").read_bytes()


def test_the_archive_holds_each_asset_under_its_cache_name(game, folder):
    game.run("release", "--asset-base-url", URL)
    with zipfile.ZipFile(folder / "demo.ttsmod") as archive:
        assert [re.sub("[0-9a-f]{12}(?=png|obj)", "#", name) for name in archive.namelist()] == [
            "Saves/demo.json",
            "Saves/demo.png",
            "Mods/Images/httpsexamplecommymoddemoboardfront#png.png",
            "Mods/Models/httpsexamplecommymoddemowedge#obj.obj",
            "Mods/Models/httpsexamplecommymoddemowedgecollider#obj.obj",
        ]
        assert archive.read("Saves/demo.json") == (folder / "demo.json").read_bytes()
    before = files_under(folder)
    shutil.rmtree(folder)
    game.run("release", "--asset-base-url", URL)
    assert files_under(folder) == before


def test_a_local_address_in_a_script_stops_the_release(game, folder):
    game.define(f'script.lua = "main.lua"\n{GAME}')
    game.write("main.lua", 'function onLoad() self.UI.setAttribute("a", "image", "file:///C:/a.png") end')
    result = game.run("release", "--asset-base-url", URL)
    assert result.exit_code == 1
    assert "file:///C:/a.png" in result.output
    assert not folder.exists()


def test_only_check_urls_touches_the_host(game, folder, host):
    release = ("release", "--asset-base-url", host.url)
    assert game.run(*release).exit_code == 0
    assert host.requests == []
    result = game.run(*release, "--check-urls")
    assert (result.exit_code, result.output.count("HTTP 404")) == (1, 3)
    shutil.copytree(folder / "assets", host.folder, dirs_exist_ok=True)
    assert game.run(*release, "--check-urls").exit_code == 0
    [mesh] = host.folder.glob("*collider*.obj")
    mesh.write_bytes(mesh.read_bytes().replace(b"\n", b"\r\n"))
    assert f"{mesh.name}: its bytes differ" in game.run(*release, "--check-urls").output


def test_every_address_is_listed_with_its_object(host):
    for name in ("good.png", "state.png", "ui.png"):
        (host.folder / name).write_bytes(b"\x89PNG")
    (host.folder / "page.png").write_bytes(b"\n<!DOCTYPE html><title>Sign in</title>")

    def tile(name, address=None):
        return {
            "Nickname": name,
            "GUID": "aaa111",
            "CustomImage": {"ImageURL": address or f"{host.url}/{name}.png"},
        }

    bag = {"Name": "Bag", "ContainedObjects": [{"Name": "Die", "States": {"2": tile("state")}}]}
    objects = [tile("good"), tile("gone"), tile("page"), bag, tile("mine", "file:///C:/mine.png")]
    save = {"ObjectStates": objects, "XmlUI": f'<Image image="{host.url}/ui.png"/>'}
    assert [(each.owners, each.fault) for each in check_addresses(save, {})] == [
        (["good (aaa111)"], None),
        (["gone (aaa111)"], "HTTP 404 File not found"),
        (["page (aaa111)"], "a web page, not the file"),
        (["Bag (-) > Die (-) > state (aaa111)"], None),
        (["mine (aaa111)"], "a local file, which other players cannot see"),
        (["the UI of Global"], None),
    ]


def test_with_no_host_it_says_what_to_do(game):
    result = game.run("release")
    assert result.exit_code == 2
    assert all(words in result.stderr for words in ("--asset-base-url", "Upload All", "ttsbuild adopt"))


def test_adopted_addresses_are_reused_and_changes_are_named(game, folder, uploaded):
    assert game.run("adopt", uploaded).exit_code == 0
    assert game.run("release").exit_code == 0
    assert addresses_in(folder / "demo.json") == addresses_in(uploaded)
    before = files_under(folder)

    game.define(GAME.replace("red", "blue") + 'mat = { kind = "tile", size = [9, 9], front = {} }')
    result = game.run("release")
    assert result.exit_code == 2
    assert re.findall(r"demo-(\w+)-\S+ (has changed|is new)", result.stderr) == [
        ("board", "has changed"),
        ("mat", "is new"),
    ]
    assert files_under(folder) == before

    game.build()
    assert game.run("adopt", upload_all(game.save_path, uploaded, skip=".obj")).exit_code == 0
    assert game.run("release").exit_code == 0


def test_an_unfinished_upload_names_what_is_missing(game, uploaded):
    result = game.run("adopt", upload_all(game.save_path, uploaded, skip=".obj"))
    assert result.exit_code == 1
    assert "not uploaded: demo-wedge-" in result.output


def test_a_save_from_before_the_upload_is_refused(game, uploaded):
    result = game.run("adopt", game.save_path)
    assert (result.exit_code, "no Steam Cloud address" in result.stderr) == (2, True)
    assert not (game.root / "ttsbuild.lock").exists()


@pytest.mark.parametrize(
    "text", ['{"format": 1, "games": {"demo": {"AB": 3}}}', '{"format": 9}', "<<<<<<< HEAD"]
)
def test_a_damaged_lock_file_is_refused_and_kept(game, uploaded, text):
    lock = game.write("/ttsbuild.lock", text)
    result = game.run("adopt", uploaded)
    assert (result.exit_code, "ttsbuild.lock" in result.stderr) == (2, True)
    assert lock.read_text(encoding="utf-8") == text
