"""The rare rules, and how to tell that an action exercised one."""

from collections.abc import Iterator, Sequence

from rules_ref.core import Json, Rules

from ..hexes import has_empty
from ..rewiring import shared_source
from ..state import State
from ..threads import area_around

RARE = (
    "take-runs-on",
    "take-empties-two-tiles",
    "rewire-out-of-one-hex",
    "rewire-into-one-hex",
    "forced-rewire",
    "forced-rewire-looks-ahead",
    "shift-after-freeing",
    "pass",
    "discard-as-reflect-begins",
    "discard-after-banking",
    "split-in-full-hex",
    "speculate",
    "moment-of-two",
    "moment-of-three",
    "moment-in-several-hexes",
    "thread-with-two-ends",
    "thread-with-three-ends",
    "thread-with-four-ends",
    "thread-with-filled-end",
    "thread-smaller-than-its-area",
    "two-threads-of-one-colour",
    "core-of-one",
    "core-of-two",
    "core-of-three",
    "core-scores-again",
    "aspiration-in-cherished-tile",
    "tie-by-aspiration",
    "tie-by-turn-order",
)
_NUMBERS = {1: "one", 2: "two", 3: "three", 4: "four"}


def reached(
    rules: Rules[State], before: State, action: str, after: State, events: Sequence[Json]
) -> list[str]:
    found = {name for event in events for name, holds in _tests(before, after, event, events) if holds}
    return [name for name in RARE if name in found]


def _tests(before: State, after: State, event: Json, events: Sequence[Json]) -> Iterator[tuple[str, bool]]:
    player = before.players[event.get("seat", before.turn)]
    match event["type"]:
        case "took":
            yield "take-runs-on", len(set(event["tiles"])) > 1
            yield "take-empties-two-tiles", len(before.line) - len(after.line) > 1
        case "shifted" if rewire := after.rewire:
            way = "out-of" if shared_source(rewire.shifts) else "into"
            yield f"rewire-{way}-one-hex", len(set(rewire.shifts)) > 1
            yield "forced-rewire", rewire.forced
            yield (
                "forced-rewire-looks-ahead",
                rewire.forced and not has_empty(after.players[player.seat].hexes),
            )
            yield "shift-after-freeing", rewire.forced and has_empty(player.hexes)
        case "passed":
            yield "pass", True
        case "discarded":
            yield (
                "discard-after-banking" if events[0]["type"] == "banked" else "discard-as-reflect-begins",
                True,
            )
        case "split":
            yield "split-in-full-hex", "removed" in event
        case "drew":
            yield "speculate", True
        case "moment-scored":
            yield f"moment-of-{_NUMBERS[len(before.components.tiles[event['tile']].pattern)]}", True
            yield "moment-in-several-hexes", len(event["hexes"]) > 1
        case "thread-scored":
            holding = [hex_ for hex_, fragments in player.hexes.items() if event["colour"] in fragments]
            area = area_around(event["hexes"][0], holding)
            threads = [(each["seat"], each["colour"]) for each in events if each["type"] == event["type"]]
            yield f"thread-with-{_NUMBERS[min(len(event['joined']), 4)]}-ends", True
            yield "thread-with-filled-end", event["filled"] != event["joined"]
            yield "thread-smaller-than-its-area", len(event["hexes"]) < len(area)
            yield "two-threads-of-one-colour", threads.count((player.seat, event["colour"])) > 1
        case "core-scored":
            is_old = player.slots.issuperset(event["slots"])
            yield "core-scores-again" if is_old else f"core-of-{_NUMBERS[len(event['slots'])]}", True
        case "aspiration-scored":
            yield "aspiration-in-cherished-tile", event["appearances"] > 0
        case "game-over":
            yield f"tie-by-{event['reason']}", event["reason"] != "score"
