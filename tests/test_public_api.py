"""Three places to import from, with `color` and `colour` alike."""

import inspect
import json
import re
import subprocess
import sys
import tomllib

import pytest
from jsonschema import Draft7Validator

import tts_builder
from tests.projects import HEAD, Project
from tts_builder import drawing, testing
from tts_builder.base.resources import ROOT
from tts_builder.drawing import meshes

MANUAL = "".join(page.read_text(encoding="utf-8") for page in (ROOT / "docs").glob("*.md"))
EXPORTS = {
    name: getattr(module, name) for module in (tts_builder, drawing, testing) for name in module.__all__
}
PIECE = 'components.a = { kind = "tile", size = [9, 9], colour = "red", front.layers = [{ shape = "star", colour = "gold" }] }'


def other(name):
    return name.replace("colour", "color") if "colour" in name else name.replace("color", "colour")


def test_the_manual_names_every_export():
    assert [name for name in EXPORTS if not re.search(rf"`{name}\b", MANUAL)] == []


def test_every_public_attribute_and_keyword_has_both_spellings():
    found = []
    for owner in [*EXPORTS.values(), meshes.Mesh]:
        members = dict(inspect.getmembers(owner)) if inspect.isclass(owner) else {"": owner}
        for name in (
            {*members, *vars(owner).get("__annotations__", ())} if inspect.isclass(owner) else members
        ):
            if other(name) != name and not name.startswith("_"):
                found.append(name)
                assert other(name) in {*members, *owner.__annotations__}, (owner, name)
            if inspect.isfunction(call := members.get(name)) and (
                name == "__init__" or not name.startswith("_")
            ):
                for keyword in (each for each in inspect.signature(call).parameters if other(each) != each):
                    found.append(keyword)
                    with pytest.raises(TypeError, match="got both"):
                        call(**{keyword: 0, other(keyword): 0})
    assert len(found) > 20


def test_either_spelling_does_the_same():
    def drawn(**keywords):
        canvas = drawing.Canvas(10, 10, (20, 20))
        canvas.glow(5, 5, 4, **keywords)
        canvas.background(drawing.Texture("paper", **keywords))
        return canvas.image().tobytes()

    assert drawn(color="red") == drawn(colour="red") != drawn(color="blue")
    assert meshes.sphere(1).colored(1, 2) == meshes.sphere(1).coloured(1, 2)
    table = testing.Table({"ObjectStates": []})
    table.join(colour="Red").change_colour(colour="Blue")
    assert table.seat(colour="Blue").view().colour == table.seat(color="Blue").colour == "Blue"


def test_a_definition_may_say_color(project):
    project.define(PIECE)
    british, american = project.build(), (HEAD + PIECE).replace("colour", "color")
    project.write("game.toml", american)
    assert project.build() == british
    schema = Draft7Validator(json.loads(project.run("schema").stdout))
    assert schema.is_valid(tomllib.loads(american))
    assert not schema.is_valid({"seats": [{"id": "p1"}]})


@pytest.mark.parametrize(
    ("new", "error"),
    [
        ('color = "gould"', "components.a.front.layers[1].color: 'gould' is not a colour"),
        ("color = 3", "components.a.front.layers[1].color: 3 is not allowed here"),
        ('color = "red", colour = "blue"', "components.a.front.layers[1].color: colour is set too"),
    ],
)
def test_a_mistake_is_named_as_it_was_spelt(project, new, error):
    project.define(PIECE.replace('colour = "gold"', new))
    [line] = project.errors()
    assert error in line


@pytest.mark.parametrize(("start", "arguments"), [("", []), ("tests", []), ("..", ["night-sky"])])
def test_a_projects_tests_import_its_own_rules(project, start, arguments):
    project.run("new", "night-sky")
    made = Project(project.root / "night-sky")
    made.write("/rules_ref/night_sky/extra.py", "from rules_ref.night_sky import SEATS\n")
    made.write(
        "/tests/test_own.py",
        "from pathlib import Path\nfrom rules_ref.night_sky import Tricks, extra\nfrom tts_builder import load_rules\n"
        "def test_it(): assert isinstance(load_rules('night-sky', Path(__file__).parents[1]), Tricks)\n",
    )
    # -P leaves the current folder off the path, as the `pytest` command does.
    command = [sys.executable, "-P", "-m", "pytest", "-k", "test_it", *arguments]
    done = subprocess.run(command, cwd=made.root / start, capture_output=True, encoding="utf-8", check=False)
    assert "1 passed" in done.stdout, done.stdout


def test_rules_may_import_their_own_modules_by_the_full_name(project):
    project.run("new", "own-name")
    made = Project(project.root / "own-name")
    rules = made.root / "rules_ref/own_name/__init__.py"
    rules.write_bytes(
        rules.read_bytes().replace(b'SEATS = ("p1", "p2")', b"from rules_ref.own_name.seats import SEATS")
    )
    made.write("/rules_ref/own_name/seats.py", 'SEATS = ("p1", "p2")')
    assert made.run("verify", "--games", 2).exit_code == 0


def test_an_edit_to_a_module_that_games_share_is_seen(project):
    project.run("new", "sharing")
    made = Project(project.root / "sharing")
    rules = made.root / "rules_ref/sharing/__init__.py"
    rules.write_bytes(
        rules.read_bytes().replace(b'"turn": "p1"}', b'"turn": shared.FIRST}')
        + b"from rules_ref import shared\n"
    )
    for first, warns in [("p1", False), ("nobody", True)]:
        made.write("/rules_ref/shared.py", f"FIRST = {first!r}")
        assert ("the reference failed" in made.run("all").stderr) == warns


def test_a_game_may_have_the_name_of_a_module_of_the_library(project):
    project.run("new", "core")
    command = [sys.executable, "-P", "-m", "pytest", "-k", "out_of_turn"]
    done = subprocess.run(
        command, cwd=project.root / "core", capture_output=True, encoding="utf-8", check=False
    )
    assert "1 passed" in done.stdout, done.stdout
