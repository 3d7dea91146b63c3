"""Findings as records that `replay` reads, and comparing the engines on a stored record."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from rules_ref.core import Refusal
from tts_builder.base.files import atomic
from tts_builder.project.games import Game, find_game
from tts_builder.rule_tests.engines import Engine
from tts_builder.rule_tests.records.load import Record
from tts_builder.rule_tests.records.replay import Replayed, replay
from tts_builder.rule_tests.verify.conditions import Conditions, TablePlan
from tts_builder.rule_tests.verify.differences import Difference
from tts_builder.rule_tests.verify.lockstep import Case, Diverged, Lockstep
from tts_builder.rule_tests.verify.run import engines_under_test

FOLDER = Path("build", "verify")


def as_record(game: Game, case: Case) -> str:
    """One line of JSON."""
    return json.dumps({"game": game.id, **case.start, "actions": [action for _, action in case.attempts]})


def save_record(game: Game, case: Case) -> Path:
    path = FOLDER / f"{game.id}.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    atomic.write_bytes(path, f"{as_record(game, case)}\n".encode())
    return path


def verify_records(
    records: Sequence[Record], engine: str, plan: TablePlan
) -> Iterator[tuple[Replayed, Difference | None, Conditions]]:
    """Each record, with the first difference that playing it shows, and the table on which it does."""
    for replayed in replay(records):
        for tested, conditions in engines_under_test(find_game(replayed.record.game), engine, plan):
            try:
                _follow(replayed, tested)
            except Diverged as diverged:
                yield replayed, diverged.difference, conditions
                break
        else:
            yield replayed, None, Conditions()


def _follow(replayed: Replayed, engine: Engine) -> None:
    record, rules = replayed.record, replayed.rules
    lockstep = Lockstep(rules, engine, record.start)
    for typed in record.actions[: replayed.stop.index + 1 if replayed.stop else None]:
        try:
            action, actor = rules.normalise(typed), rules.actor(lockstep.reference.state, typed)
        except Refusal:
            action, actor = typed, lockstep.seen["seats"][0]
        # A record does not say who tried an action, so everyone who may not take it tries it first.
        for seat in lockstep.seen["seats"]:
            if action not in lockstep.seen["legal"][seat]:
                lockstep.attempt(seat, action)
        lockstep.attempt(actor, action)
