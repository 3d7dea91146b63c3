"""Follows docs/tutorial.md: runs each command, and makes each edit."""

import json
import re
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

from tests.projects import Project
from tts_builder.base import resources

PAGE = (resources.ROOT / "docs" / "tutorial.md").read_text(encoding="utf-8")


def run(line, folder):
    """Returns the folder that the reader is in afterwards."""
    command, _, remark = line.partition("#")
    program, *arguments = command.split()
    if program == "cd":
        return folder / arguments[0]
    if program == "pytest":
        done = subprocess.run([sys.executable, "-m", "pytest"], cwd=folder, capture_output=True)
        assert done.returncode == 0, done.stdout.decode(errors="replace")
    elif arguments[0] == "play":
        play(arguments, folder)
    else:
        result = Project(folder).run(*arguments)
        assert result.exit_code == (1 if "fails" in remark else 0), result.output
    return folder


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


def cards(folder):
    save = json.loads((folder / "dist" / folder.name / f"{folder.name}.json").read_bytes())
    [deck] = [each for each in save["ObjectStates"] if "DeckIDs" in each]
    return [card["Nickname"] for card in deck["ContainedObjects"]]


def test_the_tutorial_can_be_followed(tmp_path):
    folder = tmp_path
    for language, block in re.findall(r"```(\w+)\n(.*?)```", PAGE, re.DOTALL):
        if language == "diff":
            edit(block, folder)
        elif language == "csv":
            folder = tmp_path
            (folder / "my-cards.csv").write_text(block, encoding="utf-8")
        else:
            for line in block.splitlines():
                folder = run(line, folder)
    assert cards(tmp_path / "night-sky").count("Eclipse") == 2
    assert cards(tmp_path / "my-deck") == ["Lantern"] * 4 + ["Dawn"] * 2
