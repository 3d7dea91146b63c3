"""What an exploration found, as data and as text."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from tts_builder.emulator.faults import NOTICE_LABELS, Notice
from tts_builder.emulator.faults import describe as describe_event
from tts_builder.explore.choosing import Known
from tts_builder.explore.opening import Opening
from tts_builder.explore.pasted_tests import tests_for
from tts_builder.explore.run import Exploration

_MOST_LISTED = 10
_NO_TURN = "the steps ran out, or it went out of sight first"


def as_data(exploration: Exploration, opening: Opening) -> dict[str, Any]:
    trails, controls = exploration.trails.values(), exploration.controls
    return {
        "seats": list(opening.seats),
        "steps": exploration.steps,
        "reloads": exploration.reloads,
        "interrupted": exploration.interrupted,
        "errors": [
            asdict(trail.fault)
            | {
                "swallowed": trail.swallowed,
                "steps": len(trail.steps),
                "shortest": trail.is_shortest,
                "test": test,
            }
            for trail, test in zip(trails, tests_for(trails, opening), strict=True)
        ],
        "notices": [
            {key: value for key, value in asdict(notice).items() if key != "count"}
            for notice in exploration.notices.values()
        ],
        "controls": {"found": len(controls), "pressed": sum(bool(each.presses) for each in controls)},
        "not_reached": [
            {"control": each.description, "reason": _reason(each)} for each in controls if not each.presses
        ],
    }


def _reason(control: Known) -> str:
    return control.obstacle or _NO_TURN


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def describe(exploration: Exploration, opening: Opening) -> Iterator[str]:
    trails, controls = exploration.trails.values(), exploration.controls
    for trail, test in zip(trails, tests_for(trails, opening), strict=True):
        yield f"{'swallowed ' * trail.swallowed}error: {trail.fault}"
        yield from trail.fault.context()
        steps = f"After {_count(len(trail.steps), 'step')}" if trail.steps else "On loading"
        yield f"  {steps}{'' if trail.is_shortest else ', though fewer may do'}:\n"
        yield test
    notices = exploration.notices.values()
    for kind in dict.fromkeys(notice.kind for notice in notices):
        label = NOTICE_LABELS[kind]
        yield from _some([f"notice ({label}): {_with_origin(each)}" for each in notices if each.kind == kind])
    if any(notice.kind == "swallowed" for notice in notices):
        yield "With --swallowed, each error that a pcall caught gets its steps and a test."
    missed = [each for each in controls if not each.presses]
    yield from _some([f"not pressed: {each.description}: {_reason(each)}" for each in missed])
    if exploration.interrupted:
        yield "Interrupted. This is what had been found."
    kinds = ", ".join(
        _count(number, kind) for kind, number in Counter(each.kind for each in controls).items()
    )
    yield f"Found {_count(len(controls), 'control')}{f' ({kinds})' if kinds else ''}."
    yield (
        f"Pressed {len(controls) - len(missed):,} of them as {', '.join(opening.seats) or 'nobody'}, "
        f"in {_count(exploration.steps, 'step')} with {_count(exploration.reloads, 'reload')}. "
        f"Errors: {len(trails)}."
    )


def _with_origin(notice: Notice) -> str:
    return describe_event(notice, 1)[0]


def _some(repeated: list[str]) -> Iterator[str]:
    lines = [line + f" ({count:,} such)" * (count > 1) for line, count in Counter(repeated).items()]
    yield from lines[:_MOST_LISTED]
    if len(lines) > _MOST_LISTED:
        yield f"... and {len(lines) - _MOST_LISTED:,} more, which --json lists."
