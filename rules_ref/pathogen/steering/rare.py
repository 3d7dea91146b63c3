"""The rare rules, and how to tell that an action exercised one."""

from collections.abc import Iterator, Sequence

from rules_ref.core import Json, Rules

from ..compass import CENTRE, INNER
from ..marks import closed_squares
from ..state import BLUE, MARKS, OPPONENT, RED, State
from ..winning import victory

RARE = (
    "compass-turned",
    "turned-on-outer-ring",
    "lockdown",
    "route-of-five",
    "passed-opposing-pawn",
    "stepped-on-own-settlement",
    "blue-clears-red-first",
    "settlement",
    "capped-square",
    "marks-lost",
    "no-mark-possible",
    "pass",
    "draw",
    "line-across",
    "line-up",
    "line-through-settlement",
    "line-of-other-side-waits",
    "four-settlements",
)


def reached(
    rules: Rules[State], before: State, action: str, after: State, events: Sequence[Json]
) -> list[str]:
    found = {name for event in events for name, holds in _tests(before, after, event) if holds}
    if after.path:
        closed = closed_squares(after)
        if "closed-capped" in closed.values():
            found.add("capped-square")
        if after.turn == BLUE and len(after.markable) + len(closed) < len(after.path):
            found.add("blue-clears-red-first")
    return [name for name in RARE if name in found]


def _tests(before: State, after: State, event: Json) -> Iterator[tuple[str, bool]]:
    side = before.turn
    match event["type"]:
        case "compass-turned":
            yield "compass-turned", True
            yield "turned-on-outer-ring", event["to"] not in INNER
        case "moved":
            stepped = set(event["squares"][1:])
            yield "lockdown", side == RED and before.compass[BLUE] == CENTRE
            yield "route-of-five", len(stepped) == 5
            yield "passed-opposing-pawn", not stepped.isdisjoint(before.pawn_squares(OPPONENT[side]))
            yield "stepped-on-own-settlement", not stepped.isdisjoint(before.settlements)
        case "settled":
            yield "settlement", True
        case "marks-lost":
            yield "marks-lost", True
            yield "no-mark-possible", event["count"] == MARKS[side]
        case "passed":
            yield "pass", True
        case "turn-ended":
            yield "line-of-other-side-waits", not after.result and victory(after, OPPONENT[side]) is not None
        case "game-over" if event["reason"] == "line":
            line = event["squares"]
            yield "line-across" if (line[0][0], line[-1][0]) == ("a", "f") else "line-up", True
            yield "line-through-settlement", not set(line).isdisjoint(after.settlements)
        case "game-over":
            yield "four-settlements" if event["winners"] else "draw", True
