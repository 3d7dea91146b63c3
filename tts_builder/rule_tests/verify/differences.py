"""Saying where two JSON values first differ."""

import json
from dataclasses import dataclass
from typing import Any

from rules_ref.core import Json

_LONGEST_VALUE = 300
_ABSENT = "(absent)"


@dataclass(frozen=True)
class Difference:
    """`key` is a path such as `position.players[0].score`. The values are text, ready to print."""

    key: str
    reference: str
    engine: str


def compare(reference: Json, engine: Json) -> Difference | None:
    """The first difference, in the reference's order. An aspect that one side leaves out is a difference."""
    return _compare("", reference, engine)


def _compare(key: str, expected: Any, found: Any) -> Difference | None:
    if expected == found:
        return None
    if isinstance(expected, dict) and isinstance(found, dict):
        for name in expected | found:
            inner = f"{key}.{name}" if key else name
            if name not in found:
                return Difference(inner, _show(expected[name]), _ABSENT)
            if name not in expected:
                return Difference(inner, _ABSENT, _show(found[name]))
            if difference := _compare(inner, expected[name], found[name]):
                return difference
    if isinstance(expected, list) and isinstance(found, list):
        return _compare_lists(key, expected, found)
    return Difference(key, _show(expected), _show(found))


def _compare_lists(key: str, expected: list[Any], found: list[Any]) -> Difference | None:
    if key.startswith("legal."):
        missing = [action for action in expected if action not in found]
        extra = [action for action in found if found.count(action) > expected.count(action)]
        return Difference(key, f"only it has {_show(missing)}", f"only it has {_show(extra)}")
    for index, (one, other) in enumerate(zip(expected, found, strict=False)):
        if isinstance(one, dict) and (difference := _compare(f"{key}[{index}]", one, other)):
            return difference
    return Difference(key, _show(expected), _show(found))


def _show(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= _LONGEST_VALUE else text[:_LONGEST_VALUE] + "..."
