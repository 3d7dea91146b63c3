"""Making a difference easy to read: as few actions as possible, from as bare a position as possible."""

from collections.abc import Iterator
from typing import Any

from rules_ref.core import BadPosition, Json, Rules
from tts_builder.rule_tests.engines import Engine
from tts_builder.rule_tests.engines.python import ReferenceGame
from tts_builder.rule_tests.verify.lockstep import Case
from tts_builder.rule_tests.verify.steered_game import Counterexample

MOST_TRIES = 600


def shrink(
    rules: Rules[Any], engine: Engine, counterexample: Counterexample, tries: int = MOST_TRIES
) -> Counterexample:
    counterexample = _start_later(rules, engine, counterexample)
    return (
        _clear_position(rules, engine, counterexample, tries)
        if "position" in counterexample.case.start
        else counterexample
    )


def _start_later(rules: Rules[Any], engine: Engine, counterexample: Counterexample) -> Counterexample:
    """Begin from the latest position that still shows a difference."""
    attempts = counterexample.case.attempts
    reference = ReferenceGame(rules, counterexample.case.start)
    positions = []
    for attempt in attempts:
        positions.append(rules.position(reference.state))
        reference.attempt(*attempt)
    if attempts:
        positions.append(rules.position(reference.state))
    kept = 0
    while kept < len(positions):
        skipped = len(attempts) - kept
        if shorter := _try(rules, engine, positions[skipped], attempts[skipped:]):
            return shorter
        kept = max(1, 2 * kept)
    return counterexample


def _clear_position(
    rules: Rules[Any], engine: Engine, counterexample: Counterexample, tries: int
) -> Counterexample:
    """Take things out of the position for as long as the same difference stays."""
    passed = 0
    candidates = list(_with_one_less(counterexample.case.start["position"]))
    for _ in range(tries):
        if passed >= len(candidates):
            break
        barer = _try(rules, engine, candidates[passed], counterexample.case.attempts)
        if (
            barer
            and barer.difference.key == counterexample.difference.key
            and _size(barer) < _size(counterexample)
        ):
            counterexample = barer
            candidates = list(_with_one_less(counterexample.case.start["position"]))
        else:
            passed += 1
    return counterexample


def _try(
    rules: Rules[Any], engine: Engine, position: Json, attempts: tuple[tuple[str, str], ...]
) -> Counterexample | None:
    try:
        case = Case({"position": rules.position(rules.load(position))}, attempts)
    except BadPosition:
        return None
    difference = case.run(rules, engine)
    return Counterexample(case, difference) if difference else None


def _size(counterexample: Counterexample) -> int:
    return len(repr(counterexample.case.start))


def _with_one_less(value: Any) -> Iterator[Any]:
    """Copies of a JSON value that each lack one item, at any depth."""
    if isinstance(value, dict):
        for key, item in value.items():
            yield {other: kept for other, kept in value.items() if other != key}
            for smaller in _with_one_less(item):
                yield value | {key: smaller}
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield value[:index] + value[index + 1 :]
            for smaller in _with_one_less(item):
                yield [*value[:index], smaller, *value[index + 1 :]]
