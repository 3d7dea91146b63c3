"""The manual's examples of records, positions and a bot work as printed."""

import json
import re

import pytest

from tests.rules_ref.playing import rules_of
from tts_builder.base import resources
from tts_builder.rule_tests.records.load import parse_records
from tts_builder.rule_tests.records.replay import replay


def first_example(page, language):
    text = (resources.ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.search(f"```{language}\n(.*?)```", text, re.DOTALL)[1]


@pytest.mark.parametrize("game_id", ["pathogen", "vivid-memories"])
def test_the_position_on_a_rules_page_is_canonical(game_id):
    rules, position = rules_of(game_id), json.loads(first_example(f"games/{game_id}.md", "json"))
    assert rules.position(rules.load(position)) == position


def test_the_record_plays():
    (result,) = replay(parse_records(first_example("records.md", "json"), "records.md"))
    assert result.record.actions
    assert result.stop is None


def test_the_bot_finishes_a_game(capsys):
    exec(first_example("rules-library.md", "python"), {})
    assert "Outcome(winners=" in capsys.readouterr().out
