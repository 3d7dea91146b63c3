"""Every command, option, exit status and `--json` key."""

import hashlib
import json
import re
import socket
import sys
from contextlib import contextmanager
from functools import partial
from http.client import HTTPConnection
from http.server import HTTPServer, SimpleHTTPRequestHandler
from threading import Thread, Timer

import pytest
from PIL import Image

COMMANDS = """adopt all build check dev install match new pack picture play release replay run schema
    uninstall unpack verify"""
UNUSABLE = """adopt nope.json, build nope, check nope.json, match nope, pack nope out.json, replay nope.json,
    picture nope.json out.png, run nope.json, unpack nope.json out, verify nope"""
SAVE = "dist/demo/demo.json"
RECORD = {"format": 1, "game": "demo", "seed": 7, "players": 2, "options": {}, "actions": ["play 3"]}


def mod(script):
    return {"SaveName": "Mod", "LuaScript": script, "ObjectStates": [{"Name": "Die_6", "GUID": "aaaaaa"}]}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def running(folder, line):
    with folder.start(sys.executable, "-m", "tts_builder", *line.split()) as process:
        deadline = Timer(120, process.kill)
        deadline.start()
        try:
            yield process.stdout
        finally:
            deadline.cancel()
            process.kill()


def test_help_and_version(here):
    assert set(COMMANDS.split()) <= set(here.ttsbuild("-h").split())
    assert re.search(r"\d+\.\d+", here.python("-m tts_builder --version"))
    assert "--json" in here.ttsbuild("check -h")
    assert "--browser" in here.ttsbuild("play --browser --help")


@pytest.mark.parametrize("line", re.split(r",\s+", UNUSABLE))
def test_unusable_input_is_status_2(here, line):
    assert "nope" in here.ttsbuild(line, status=2)


def test_coverage(here):
    here.python("-m tts_builder.emulator.coverage page.md")
    assert b"getObjectFromGUID" in (here / "page.md").read_bytes()


@pytest.mark.parametrize("option", ["", "--no-rules", "--cards mine.csv"])
def test_new(here, option):
    here.write("mine.csv", "Name,Copies\nLantern,4\n")
    here.ttsbuild(f"new sky {option}")
    assert (here / "sky/games/sky/game.toml").is_file()
    assert (here / "sky/lua/games/sky/rules.lua").is_file() == (not option)
    assert any(b"Lantern" in file.read_bytes() for file in here.path.glob("sky/**/*.csv")) == (
        "csv" in option
    )


@pytest.mark.parametrize("command", ["all", "build demo"])
def test_building_for_a_host(copy, command):
    copy.ttsbuild(f"{command} --asset-base-url http://127.0.0.1/art/")
    assert b"http://127.0.0.1/art/" in (copy / SAVE).read_bytes()


def test_run(here):
    here.write("mod.json", mod("function go() Wait.time(function() print(#getSeatedPlayers()) end, 3) end"))
    report = json.loads(here.ttsbuild("run mod.json --seats White,Red --exec go() --seconds 4 --json"))
    assert (report["objects"], report["log"], report["errors"]) == (1, ["2"], [])
    output = here.ttsbuild("run mod.json --exec print(1) --exec error('boom') --json", status=1)
    (error,) = json.loads(output)["errors"]
    assert "boom" in error["message"] and "exec" in error["where"]


def test_check(demo, here):
    here.write("mod.json", mod("brodcastToAll('x')"))
    (found,) = json.loads(here.ttsbuild("check mod.json --json", status=1))
    assert (found["rule"], found["severity"], found["where"]) == ("unknown-name", "error", "Global:1")
    assert "broadcastToAll" in found["message"]
    assert json.loads(demo.ttsbuild(f"check {SAVE} --json")) == []
    assert "[local-address]" in demo.ttsbuild(f"check {SAVE} --release", status=1)


@pytest.mark.parametrize("engine", ["python", "lua", "table"])
def test_replay(copy, engine):
    records = "\n".join(map(json.dumps, [RECORD, RECORD | {"actions": ["play 3", "play 9"]}]))
    output = copy.ttsbuild(f"replay - --engine {engine} --json --language en", stdin=records, status=1)
    good, bad = map(json.loads, output.splitlines())
    assert (good["position"]["trick"], good["error"]) == ([3], None)
    assert good["legal"] == ["play 1", "play 2", "play 3", "play 4"]
    assert (
        bad["error"].items()
        >= {"index": 1, "action": "play 9", "reason": "You do not hold that card."}.items()
    )


def test_replay_in_chinese(here):
    here.write("record.json", {"game": "pathogen", "seed": 1, "actions": ["pass"]})
    output = here.ttsbuild("replay record.json --json --language zh-tw", status=1)
    assert re.search("[一-龥]", json.loads(output)["error"]["reason"])


def test_verify(copy):
    copy.write("record.json", RECORD)
    assert "Star" in copy.ttsbuild("replay record.json")
    assert "agrees" in copy.ttsbuild("verify --record record.json")
    copy.ttsbuild("verify demo --emit test.lua --seed 1")
    assert b"games.demo.rules" in (copy / "test.lua").read_bytes()
    copy.edit("lua/games/demo/rules.lua", "second.power > first", "second.power < first")
    assert "FAILED" in copy.ttsbuild("verify --games 1", status=1)
    assert copy.read("build/verify/demo.json")["game"] == "demo"
    assert "not released" in copy.ttsbuild("release --asset-base-url http://127.0.0.1/", status=1)


def test_match(here):
    line = "match vivid-memories --bots random,random --games 1 --seed 5 --option core_points=[1,4,8] --json"
    match = json.loads(here.ttsbuild(line))
    played = {"format": 1, "game": "vivid-memories", "bots": ["random", "random"], "seed": 5, "games": 1}
    assert match.items() >= (played | {"draws": 0, "endings": {"score": 1}}).items()
    assert (match["options"]["core_points"], sorted(match["wins"])) == ([1, 4, 8], [0, 1])
    bot = match["by_bot"][0]
    assert bot["bot"] == "random" and sum(bot["points"].values()) == bot["score"]["mean"]
    for rate in (bot, bot["by_seat"]["p1"], match["by_seat"]["p2"], match["first_to_act"]):
        assert rate["interval"][0] <= rate["wins"] / rate["games"] <= rate["interval"][1]
    for spread in (match["turns"], match["actions"], bot["score"]):
        assert spread["min"] == spread["mean"] == spread["max"] > 0


def test_unpack_and_pack(here):
    here.write("mod.json", mod("print(1)"))
    here.ttsbuild("unpack mod.json tree")
    assert "--force" in here.ttsbuild("unpack mod.json tree", status=2)
    here.ttsbuild("unpack mod.json tree --force")
    here.write("tree/Global.lua", "print(2)")
    here.ttsbuild("pack tree out.json")
    assert (here.read("out.json"), here.read("tree/unpacked.json")["format"]) == (mod("print(2)"), 1)


def test_picture(copy):
    copy.write("record.json", RECORD)
    copy.write("broken.json", mod("error('boom')"))
    (copy / "tts/Saves").mkdir(parents=True)
    view = "--seat Green --record record.json --region -9,-9,9,9 --facing 90 --tilt 20 --language en"
    copy.ttsbuild(f"picture {SAVE} out.png {view} --size 160x90 --no-ui --tts-dir tts")
    copy.ttsbuild("picture broken.json out.jpg --size 160 --ui --tts-dir tts", status=1)
    copy.ttsbuild("picture broken.json out.webp --size 160 --tts-dir tts", status=1)
    for name, kind in (("out.png", "PNG"), ("out.jpg", "JPEG"), ("out.webp", "WEBP")):
        with Image.open(copy / name) as image:
            assert (image.format, image.width) == (kind, 160)


def test_install_release_and_uninstall(copy):
    (copy / "tts/Saves").mkdir(parents=True)
    copy.ttsbuild("install --tts-dir tts")
    assert copy.read("tts/Mods/ttsbuild/demo/installed.json")["format"] == 1
    files = partial(SimpleHTTPRequestHandler, directory=copy / "dist/release/demo/assets")
    with HTTPServer(("127.0.0.1", 0), files) as server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        copy.ttsbuild(f"release demo --asset-base-url http://127.0.0.1:{server.server_port}/ --check-urls")
        assert "[live-address]" in copy.ttsbuild("check dist/release/demo/demo.json --check-urls")
        server.shutdown()
    released = {file.name for file in (copy / "dist/release/demo").iterdir()}
    assert released >= {"assets", "demo.json", "demo.png", "demo.ttsmod", "workshop.en.txt"}
    copy.ttsbuild("install demo --release --tts-dir tts")
    assert {file.stem for file in copy.path.glob("tts/Saves/*.json")} == {"demo", "demo-release"}
    copy.ttsbuild("uninstall demo --tts-dir tts")
    assert list(copy.path.glob("tts/Saves/*.json")) == []


def test_adopt(copy):
    """The addresses are only written down. Nothing fetches them."""
    hashes = [
        hashlib.sha1(file.read_bytes()).hexdigest().upper() for file in copy.path.glob("dist/*/assets/*")
    ]
    uploads = [{"URL": f"https://steamusercontent-a.akamaihd.net/ugc/1/{each}/"} for each in hashes]
    for status, uploaded in ((1, uploads[:1]), (0, uploads)):
        copy.write("uploaded.json", mod("") | {"CustomUIAssets": uploaded})
        copy.ttsbuild("adopt uploaded.json", status=status)
    assert copy.read("ttsbuild.lock")["games"]["demo"][hashes[0]]["address"] == uploads[0]["URL"]


def test_dev(copy):
    (copy / "tts/Saves").mkdir(parents=True)
    with socket.create_server(("127.0.0.1", 0)) as game:
        port = free_port()
        game.settimeout(120)
        with running(
            copy, f"dev demo --tts-dir tts --tts-port {game.getsockname()[1]} --port {port}"
        ) as output:
            with game.accept()[0] as asked:
                assert json.loads(asked.recv(999)) == {"messageID": 0}
            with socket.create_connection(("127.0.0.1", port)) as reply:
                reply.sendall(b'{"messageID": 2, "message": "Printed"}')
            assert any("Printed" in line for line in output)
    assert (copy / "tts/Saves/demo.json").is_file()


@pytest.mark.parametrize("target", ["demo", SAVE])
def test_play(copy, target):
    def ask(path, body=None):
        link = HTTPConnection("127.0.0.1", port, timeout=60)
        link.request("POST" if body else "GET", path, body, {"Content-Type": "application/json"})
        with link.getresponse() as response:
            assert response.status == 200, path
            return response.read()

    (copy / "tts/Saves").mkdir(parents=True)
    port = free_port()
    with running(
        copy, f"play {target} --seat Green --port {port} --no-browser --speed 2 --tts-dir tts"
    ) as output:
        assert any(f"http://127.0.0.1:{port}/" in line for line in output)
        assert ask("/" + re.search(r"page/[\w.-]+", ask("/").decode())[0])
        assert ask("/font.otf").startswith(b"OTTO")
        shown = ask("/sync", '{"tab": "one"}').decode()
        assert json.loads(shown)["seat"]["color"] == "Green"
        assert ask("/image/" + re.search(r'"(?:image|src)":\s*"(?:/?image/)?([^"]+)', shown)[1])
