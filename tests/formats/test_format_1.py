"""What format 1 stored must open for ever. Never edit a sample: a new format gets samples of its own."""

import json
import shutil
from pathlib import Path

import pytest

from tests.projects import files_under, pieces
from tts_builder.make.mod import Mod
from tts_builder.publish.steam_cloud import Lock
from tts_builder.testing import Driver

SAMPLES = Path(__file__).parent / "1"
GAME_SAMPLES = sorted(Path(__file__).parents[1].glob("games/*/format-1"))
each_game = pytest.mark.parametrize("folder", GAME_SAMPLES, ids=lambda folder: folder.parent.name)


def read(path):
    return json.loads(path.read_bytes())


def test_a_definition(project):
    shutil.copytree(SAMPLES / "project", project.root, dirs_exist_ok=True)
    save = project.build()
    mat, deck, pouch = pieces(save)
    assert (mat["Nickname"], len(mat["AttachedSnapPoints"])) == ("Mat / 桌墊", 1)
    assert sorted(card["Nickname"] for card in deck["ContainedObjects"]) == ["Moon", "Moon", "Sun"]
    assert [each["Memo"] for each in pouch["ContainedObjects"]] == ["pebble", "pebble"]
    assert "The highest card wins." in [tab["body"] for tab in save["TabStates"].values()]


@each_game
def test_a_record(project, folder):
    replayed = json.loads(project.run("replay", folder / "record.json", "--json").stdout)
    assert (replayed["position"], replayed["error"]) == (read(folder / "position.json"), None)


@each_game
def test_a_position(project, folder):
    record = {"game": folder.parent.name, "position": read(folder / "position.json")}
    replayed = json.loads(
        project.run("replay", project.write("/r.json", json.dumps(record)), "--json").stdout
    )
    assert replayed["position"] == record["position"]


@each_game
def test_a_game_saved_in_mid_play(built, folder):
    state = (folder / "saved-state.json").read_text(encoding="utf-8").strip()
    game = Driver.open(read(built(folder.parent.name)), state)
    assert game.position == read(folder / "position.json")
    assert game.record["actions"] == read(folder / "record.json")["actions"]
    assert json.loads(game.table.save()["LuaScriptState"])["languages"] == json.loads(state)["languages"]


def test_an_unpacked_tree(project):
    result = project.run("pack", SAMPLES / "unpacked", "out.json")
    assert result.output == "out.json: 7 objects\n"
    assert read(project.root / "out.json") == read(SAMPLES / "packed.json")


def test_a_lock_file():
    mod = Mod("demo", {}, {"wedge.obj": b"v 0 0 0\n"}, b"")
    address = "https://steamusercontent-a.akamaihd.net/ugc/1/ADA1E5D2B7F69EC72B5D84AC265330F5789E285F/"
    assert Lock(SAMPLES / "ttsbuild.lock").addresses(mod) == {"wedge.obj": address}


def test_an_install_receipt(project):
    tts = shutil.copytree(SAMPLES / "tts", project.root / "tts")
    assert "Removed 2 files of demo" in project.run("uninstall", "demo", "--tts-dir", tts).output
    assert files_under(tts) == {}
