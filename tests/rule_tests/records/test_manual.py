"""The manual's examples of records, positions, rules, a presenter and bots work as printed."""

import json
import re
from contextlib import chdir

import pytest

from tests.projects import Project
from tests.rules_ref.playing import rules_of
from tts_builder.base import resources
from tts_builder.testing import Driver


def first_example(page, language):
    text = (resources.ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.search(f"```{language}\n(.*?)```", text, re.DOTALL)[1]


@pytest.mark.parametrize("game_id", ["pathogen", "vivid-memories"])
def test_the_position_on_a_rules_page_is_canonical(game_id):
    rules, position = rules_of(game_id), json.loads(first_example(f"games/{game_id}.md", "json"))
    assert rules.position(rules.load(position)) == position


@pytest.mark.parametrize("game_id", ["pathogen", "vivid-memories"])
def test_the_example_of_an_engine_contract_holds(game_id):
    exec(first_example(f"games/{game_id}-engine.md", "python"), {})


def test_the_record_prints_what_is_shown(project):
    project.run("new", "night-sky")
    made = Project(project.root / "night-sky")
    made.write("/game.json", first_example("records.md", "json"))
    assert made.run("replay", "game.json").stdout == first_example("records.md", "text")


def test_three_in_a_row_is_a_whole_game(project):
    project.write("/games/three/game.toml", first_example("table-framework.md", "toml"))
    for module, page in [
        ("rules", "rules-library.md"),
        ("present", "table-framework.md"),
        ("bot", "bots.md"),
    ]:
        project.write(f"/lua/games/three/{module}.lua", first_example(page, "lua"))
    for command in ["all", "verify --games 5", "match three --bots easy,random --games 2"]:
        result = project.run(*command.split())
        assert result.exit_code == 0, result.output
    names = {}
    with chdir(project.root):
        exec(first_example("table-framework.md", "python"), names)
        saved = Driver.open("dist/three/three.json", first_example("table-framework.md", "json"))
    assert "Click an empty cell." in names["game"].table.seat("Blue").view().texts
    assert saved.record["actions"] == ["put 5", "put 1"]


def test_the_bot_finishes_a_game(capsys):
    exec(first_example("rules-library.md", "python"), {})
    assert "Outcome(winners=" in capsys.readouterr().out
