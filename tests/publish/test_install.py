import json
import shutil
from pathlib import Path

import pytest

from tests.projects import files_under
from tests.publish.support import GAME, addresses_in
from tts_builder.tts import data_folder
from tts_builder.tts.addresses import local_path


def run(game, command, tts):
    result = game.run(command, "--tts-dir", tts)
    assert result.exit_code == 0, result.output
    return result.output


def test_an_installed_mod_needs_nothing_of_the_project(game, tts):
    run(game, "install", tts)
    shutil.rmtree(game.root / "games")
    paths = [local_path(address) for address in addresses_in(tts / "Saves" / "demo.json")]
    assert len(paths) == 3
    assert all(path.is_file() and path.is_relative_to(tts) for path in paths)
    assert (tts / "Saves" / "demo.png").is_file()


def test_uninstall_removes_only_what_install_wrote(game, tts):
    (tts / "Saves" / "TS_Save_1.json").write_bytes(b"{}")
    before = files_under(tts)
    run(game, "install", tts)
    game.define(GAME.replace("red", "blue"))
    run(game, "install", tts)
    assert [path.name for path in (tts / "Saves").glob("demo*.json")] == ["demo.json"]
    run(game, "uninstall", tts)
    assert files_under(tts) == before
    assert "is not installed" in run(game, "uninstall", tts)


@pytest.mark.parametrize("name", ["demo.json", "demo.png"])
@pytest.mark.parametrize("installed_before", [False, True])
def test_a_file_of_the_users_is_never_overwritten_or_removed(game, tts, name, installed_before):
    if installed_before:
        run(game, "install", tts)
    theirs = tts / "Saves" / name
    theirs.write_bytes(b"my game")
    for _ in range(2):
        output = run(game, "install", tts)
        assert f"Left {theirs} alone" in output
        assert "demo-2.json" in output
    run(game, "uninstall", tts)
    assert files_under(tts) == {Path("Saves", name): b"my game"}


def test_a_saved_game_keeps_its_assets_through_an_update_and_an_uninstall(game, tts):
    run(game, "install", tts)
    evening = shutil.copy(tts / "Saves" / "demo.json", tts / "Saves" / "TS_Save_4.json")
    game.define(GAME.replace("red", "blue"))
    run(game, "install", tts)
    assert "TS_Save_4.json uses" in run(game, "uninstall", tts)
    kept = set((tts / "Mods").rglob("demo-*"))
    assert kept == {local_path(address) for address in addresses_in(evening)}
    evening.unlink()
    run(game, "uninstall", tts)
    assert files_under(tts) == {}


@pytest.mark.parametrize("document", [{"format": 1, "files": {"../victim": ["x"]}}, {"format": 2}, []])
def test_a_damaged_receipt_removes_nothing(game, tts, document):
    run(game, "install", tts)
    (tts / "Mods/ttsbuild/demo/installed.json").write_text(json.dumps(document), encoding="utf-8")
    before = files_under(tts)
    result = game.run("uninstall", "--tts-dir", tts)
    assert (result.exit_code, "installed.json" in result.stderr) == (2, True)
    assert files_under(tts) == before


@pytest.mark.parametrize(
    ("platform", "first"),
    [("win32", "D:/雲端/文件/My Games"), ("darwin", "home/Library"), ("linux", "home/.local/share")],
)
def test_each_system_has_its_folder(platform, first):
    folders = data_folder.usual_folders(platform, Path("home"), Path("D:/雲端/文件"), {})
    assert folders[0] == Path(first, "Tabletop Simulator")


def test_without_a_folder_it_says_where_it_looked(game, tts, monkeypatch):
    looked = [tts / "one", tts / "two"]
    monkeypatch.setattr(data_folder, "usual_folders", lambda *arguments: looked)
    result = game.run("install")
    assert result.exit_code == 2
    assert all(str(words) in result.stderr for words in [*looked, "--tts-dir"])
    looked[1].mkdir()
    assert game.run("install").exit_code == 0
    assert (looked[1] / "Saves" / "demo.json").is_file()


@pytest.mark.parametrize("named", [".", "Saves", "Mods", "..", "../.."])
def test_a_folder_next_to_the_data_folder_stands_for_it(tmp_path, named):
    tts = tmp_path.resolve() / "文件" / "My Games" / "Tabletop Simulator"
    for name in ("Saves", "Mods"):
        (tts / name).mkdir(parents=True)
    assert data_folder.find_tts_folder(tts / named) == tts


def test_a_folder_that_tts_has_not_used_gets_a_warning(game, tts, tmp_path_factory):
    assert "warning" not in run(game, "install", tts)
    assert "has no Saves or Mods" in run(game, "install", tmp_path_factory.mktemp("Desktop"))
