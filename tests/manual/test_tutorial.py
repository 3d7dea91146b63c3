"""Follows docs/tutorial.md and docs/scripted-game.md: runs each command, and makes each edit."""

import json
import re
import subprocess
import sys
from collections import Counter
from urllib.request import ProxyHandler, build_opener

from tests.projects import Project
from tts_builder import load_rules
from tts_builder.base import resources


def follow(page, folder):
    """A `text` block is a part of what the commands before it print, unless an edit comes between."""
    text = (resources.ROOT / "docs" / page).read_text(encoding="utf-8")
    printed = None
    for language, remark, block in re.findall(r"```(\w+) ?(\w*)\n(.*?)```", text, re.DOTALL):
        if language == "diff":
            edit(block, folder)
            printed = None
        elif language == "csv":
            (folder / "cards.csv").write_text(block, encoding="utf-8")
        elif language == "text":
            assert printed is None or block in printed
        else:
            for line in block.splitlines():
                if line.startswith("cd "):
                    folder /= line.removeprefix("cd ")
                else:
                    printed = run(line, folder, status=1 if remark == "fails" else 0)
    return text


def run(line, folder, status):
    program, *arguments = line.split()
    if program == "pytest":
        done = subprocess.run([sys.executable, "-m", "pytest"], cwd=folder, capture_output=True)
        assert done.returncode == status, done.stdout.decode(errors="replace")
        return ""
    if arguments[0] == "play":
        play(arguments, folder)
        return ""
    if arguments[0] == "install":  # not into the TTS of whoever runs the tests
        (folder / "tts" / "Saves").mkdir(parents=True)
        arguments += ["--tts-dir", folder / "tts"]
    result = Project(folder).run(*arguments)
    assert result.exit_code == status, result.output
    return result.output


def play(arguments, folder):
    command = [sys.executable, "-m", "tts_builder", *arguments, "--no-browser"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            address = re.search(r"http://\S+", server.stdout.readline())[0]
            with build_opener(ProxyHandler({})).open(address, timeout=60) as page:
                assert b"<html" in page.read()
        finally:
            server.terminate()


def edit(diff, folder):
    name, *lines = diff.splitlines()
    path = folder / name.removeprefix("--- ")
    old, new = ("\n".join(line[1:] for line in lines if line[0] != other) for other in "+-")
    text = path.read_text(encoding="utf-8")
    assert text.count(old) == 1, diff
    path.write_text(text.replace(old, new), encoding="utf-8")


def test_the_tutorial_can_be_followed(tmp_path, tts):
    page = follow("tutorial.md", tmp_path)
    folder = tmp_path / "my-game"
    save = json.loads((folder / "tts" / "Saves" / "my-game.json").read_bytes())
    [deck] = [each for each in save["ObjectStates"] if "DeckIDs" in each]
    names = Counter(card["Nickname"] for card in deck["ContainedObjects"])
    assert names == {"Lantern": 8, "Dawn": 6, "Comet": 6, "Eclipse": 4}

    table = tts(save, seats=["White", "Green"])
    table.seats[0].click("Set up")
    table.wait(3)
    assert [len(seat.hand) for seat in table.seats] == [5, 5]

    look = folder / "games" / "my-game" / "cards.toml"
    look.write_bytes(look.read_bytes().replace(b"{cost}", b"{cots}"))
    [error] = Project(folder).errors()
    assert re.findall(r"```text\n(.*?)\n```", page, re.DOTALL)[-1] in error


def test_the_scripted_game_can_be_followed(tmp_path):
    follow("scripted-game.md", tmp_path)
    rules = load_rules("night-sky", tmp_path / "night-sky")
    assert rules.answer_wins(3, 3)


def test_the_examples_of_faces_draw_on_the_tutorials_cards(project):
    project.run("new", "demo", "--cards", project.write("/cards.csv", "Name,Cost,Effect\nComet,3,Draw.\n"))
    made = Project(project.root / "demo")
    made.write("cards.csv", "Name,Cost,Effect,Art\nComet,3,Draw.,comet.jpg\n")
    pictures = resources.TEMPLATES / "new_game/night_sky/games/GAME/pictures"
    for name in ("comet.jpg", "soon.png"):
        made.write(f"pictures/{name}", (pictures / "comet.jpg").read_bytes())
    page = (resources.ROOT / "docs" / "faces.md").read_text(encoding="utf-8")
    front, *others = re.findall(r"```toml\n(.*?)\n```", page, re.DOTALL)
    layers = [each for each in others if each.startswith("{")]
    assert layers
    start = (made.root / "games/demo/cards.toml").read_text(encoding="utf-8")
    front = front.removesuffix("]") + ",\n".join(layers) + "]\n"
    made.write("cards.toml", re.sub(r"(?s)\[components.card.front\].*?\n\]\n", lambda _: front, start))
    result = made.run("all")
    assert result.exit_code == 0 and "warning" not in result.output, result.output
