"""`replay --engine table`. The whole games among the worked cases are in test_uploaded.py."""

import json

import pytest

from tests.rule_tests.clicks.cases import GAMES, short_cases
from tts_builder.base.errors import UserError
from tts_builder.rule_tests.clicks.replay_engine import table_after
from tts_builder.rule_tests.clicks.table_game import TableFault, TableGame

PLACED = ["place shaman f3", "place demon f6"]


def test_worked_cases_print_what_the_reference_prints(project):
    records = [case for game_id in GAMES for case in short_cases(game_id)]
    records += [
        {"game": "pathogen", "seed": 1, "actions": ["fly away"]},
        {"game": "vivid-memories", "seed": 1, "actions": ["p4 done"]},
    ]
    file = project.write("/cases.jsonl", "\n".join(map(json.dumps, records)))
    table, reference = (
        project.run("replay", file, "--json", "--engine", name) for name in ("table", "python")
    )
    assert (table.exit_code, table.stdout) == (1, reference.stdout)
    assert len(table.stdout.splitlines()) == len(records)


def test_an_illegal_action_is_dragged_and_only_its_player_is_told(mod):
    playing = TableGame(mod("pathogen"), {"seed": 1})
    refusal = playing.attempt("red", "place shaman f6")["refusal"]
    red, blue = playing.driver.table.seats
    assert refusal["text"]["en"] in red.chat[-1]
    assert not blue.chat


@pytest.mark.parametrize(
    ("old", "new", "seat", "action", "complaint"),
    [
        (
            "return people.share_screen() or player == colour",
            "return true",
            "blue",
            "place shaman f3",
            "could act for red",
        ),
        (
            "chat.tell(colour, refusal)",
            "chat.log(refusal)",
            "red",
            "place shaman f6",
            "was told to",
        ),
    ],
)
def test_a_mod_that_mishandles_an_illegal_action_is_caught(mod, old, new, seat, action, complaint):
    with pytest.raises(TableFault, match=complaint):
        TableGame(mod("pathogen", old, new), {"seed": 1}).attempt(seat, action)


def test_the_table_after_a_record(built, project):
    file = project.write("/record.json", json.dumps({"game": "pathogen", "seed": 1, "actions": PLACED}))
    table = table_after(built("pathogen"), file, "Blue")
    assert table.seats[0].color == "Blue"
    assert json.loads(table.save()["LuaScriptState"])["words"] == ["place", "shaman", "f3", "demon", "f6"]
    with pytest.raises(UserError, match="not a mod of pathogen"):
        table_after(built("vivid-memories"), file)
    file.write_text(json.dumps({"game": "pathogen", "seed": 1, "actions": ["pass"]}), encoding="utf-8")
    with pytest.raises(UserError, match="'pass' is illegal"):
        table_after(built("pathogen"), file)
