import json

import pytest

from tests.rule_tests.verify.copies import copy_game, replace_in
from tests.rules_ref.playing import GAMES
from tts_builder.rule_tests.verify import run
from tts_builder.rule_tests.verify.differences import Difference, compare

RECORD = "build/verify/pathogen.json"


@pytest.fixture
def pathogen(project, monkeypatch):
    monkeypatch.setattr(run, "cores", lambda: 1)
    copy_game(project, "pathogen")
    return project


def plant(project, module, old, new):
    replace_in(project, f"lua/games/pathogen/{module}.lua", old, new)


def replayed(project, engine):
    return json.loads(project.run("replay", RECORD, "--json", "--engine", engine).stdout)


def test_a_short_run_passes_and_counts_the_rare_rules(pathogen):
    result = pathogen.run("verify", "--games", 2)
    assert result.exit_code == 0
    assert "pathogen: lua agrees with the reference in 2 games" in result.stdout
    assert ["draw", "never"] in [line.split() for line in result.stdout.splitlines()]


def test_the_default_run_fails_when_a_rule_is_never_reached(pathogen, monkeypatch):
    monkeypatch.setattr(run, "DEFAULT_GAMES", 1)
    monkeypatch.setattr(run, "MOST_DEFAULT_GAMES", 3)
    result = pathogen.run("verify")
    assert result.exit_code == 1
    assert "in 3 games" in result.stdout
    assert "draw" in result.stdout.split("FAILED, never reached:")[1]


def test_the_result_does_not_depend_on_the_number_of_processes():
    alone, shared = (run.verify(GAMES["pathogen"], games=3, seed=9, processes=count) for count in (1, 2))
    assert alone == shared
    assert alone != run.verify(GAMES["pathogen"], games=3, seed=10, processes=1)


def test_a_difference_is_shrunk_to_a_record_that_replay_reproduces(pathogen):
    plant(pathogen, "compass", "x, y = y, -x", "x, y = -y, x")
    result = pathogen.run("verify")
    record = json.loads((pathogen.root / RECORD).read_bytes())

    assert result.exit_code == 1
    assert json.dumps(record) in result.stdout
    assert len(record["actions"]) <= 1
    assert record["position"]["tokens"] == {"red": {}, "blue": {}}
    assert replayed(pathogen, "python") != replayed(pathogen, "lua")


@pytest.mark.parametrize(
    ("module", "old", "new", "key"),
    [
        ("actions", "count = count }", "count = 9 }", "events[0].count"),
        ("rules", 'return "not-your-turn"', 'return "wait"', "refusal.code"),
    ],
)
def test_a_difference_that_replay_cannot_show_is_shown_by_its_record(pathogen, module, old, new, key):
    plant(pathogen, module, old, new)
    assert key in pathogen.run("verify").stdout
    again = pathogen.run("verify", "--record", RECORD)
    assert (again.exit_code, key in again.stdout) == (1, True)

    plant(pathogen, module, new, old)
    assert pathogen.run("verify", "--record", RECORD).exit_code == 0


def test_a_script_error_is_a_difference_with_its_file_and_line(pathogen):
    plant(pathogen, "marks", "made = made + 1", "made = made + nil")
    result = pathogen.run("verify")
    assert result.exit_code == 1
    assert "games/pathogen/marks.lua:" in result.stdout


def test_lua_that_does_not_compile_cannot_be_used(pathogen):
    plant(pathogen, "marks", "return marks\n", "return return\n")
    result = pathogen.run("verify")
    assert result.exit_code == 2
    assert "marks.lua" in result.stderr


def test_a_project_without_rules_cannot_be_verified(project):
    project.define("")
    result = project.run("verify")
    assert result.exit_code == 2
    assert "no rules" in result.stderr


@pytest.mark.parametrize(
    ("reference", "engine", "difference"),
    [
        ({"position": {"turn": None}}, {"position": {}}, Difference("position.turn", "null", "(absent)")),
        ({"position": {"hexes": {}}}, {"position": {"hexes": []}}, Difference("position.hexes", "{}", "[]")),
        (
            {"legal": {"p1": ["a", "b"]}},
            {"legal": {"p1": ["b", "c"]}},
            Difference("legal.p1", 'only it has ["a"]', 'only it has ["c"]'),
        ),
        ({"position": 1, "views": 2}, {"position": 1}, Difference("views", "2", "(absent)")),
        ({"position": 1}, {"position": 1, "views": 2}, Difference("views", "(absent)", "2")),
        ({"position": 1}, {"position": 1}, None),
    ],
)
def test_a_difference_names_its_key(reference, engine, difference):
    assert compare(reference, engine) == difference
