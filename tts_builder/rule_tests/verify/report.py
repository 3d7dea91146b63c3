"""A run's result as text."""

from collections.abc import Iterator
from pathlib import Path

from tts_builder.project.games import Game
from tts_builder.rule_tests.verify.differences import Difference
from tts_builder.rule_tests.verify.records import as_record
from tts_builder.rule_tests.verify.run import Report
from tts_builder.rule_tests.verify.steered_game import Counterexample

# The keys of a difference that `replay` prints.
_SHOWN_BY_REPLAY = ("position", "legal", "refusal", "script error")


def describe_coverage(game: Game, report: Report, engine: str) -> Iterator[str]:
    tally = report.tally
    yield (
        f"{game.id}: {engine} agrees with the reference in {tally.games} game{'s' * (tally.games != 1)}, "
        f"{tally.actions} actions and {tally.refusals.total()} refusals"
    )
    if engine == "table":
        yield f"  Compared only by --engine lua: {', '.join(tally.not_compared)}"
        if not game.hook("tabletop"):
            yield f"  The pieces were not checked: there is no {game.rules_folder / 'tabletop.py'}"
        return
    if not report.rare:
        yield "  No rare rules were sought: the game has no steering module that lists any"
    width = max(map(len, report.rare), default=0)
    for name in report.rare:
        yield f"  {name.ljust(width)}  {tally.reached[name] or 'never':>6}"
    if report.unreached and report.must_reach_all:
        yield f"{game.id}: FAILED, never reached: {', '.join(report.unreached)}"


def describe_difference(difference: Difference, engine: str) -> Iterator[str]:
    yield f"  at         {difference.key}"
    yield f"  reference  {difference.reference}"
    yield f"  {engine.ljust(9)}  {difference.engine}"


def describe_finding(game: Game, counterexample: Counterexample, engine: str) -> Iterator[str]:
    yield f"{game.id}: FAILED, {engine} differs from the reference"
    if counterexample.case.attempts:
        seat, action = counterexample.case.attempts[-1]
        yield f"  when       {seat} tries {action!r}"
    yield from describe_difference(counterexample.difference, engine)
    yield as_record(game, counterexample.case)


def describe_next_steps(counterexample: Counterexample, record: Path, engine: str) -> Iterator[str]:
    yield f"That record is in {record}. To see the difference again:"
    if counterexample.difference.key.startswith(_SHOWN_BY_REPLAY):
        yield f"  ttsbuild replay {record} --json --engine python"
        yield f"  ttsbuild replay {record} --json --engine {engine}"
    yield f"  ttsbuild verify --record {record}" + (f" --engine {engine}" if engine != "lua" else "")
