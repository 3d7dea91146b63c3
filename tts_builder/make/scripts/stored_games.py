"""Games with the reference's result after every step. lua/table/self_test/stored_game.lua plays them."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from rules_ref.core import Json, Rules
from rules_ref.playout import Step, random_play
from rules_ref.rng import Rng

_LONGEST_GAME = 600


@dataclass
class StoredGame:
    name: str
    saved: str
    steps: list[Json] = field(default_factory=list)
    _expected: Json = field(default_factory=dict)

    def add(self, step: Json, expected: Json) -> None:
        expected = json.loads(json.dumps(expected))
        self.steps.append(step | {"changes": list(_changes(self._expected, expected, ()))})
        self._expected = expected

    def as_json(self) -> Json:
        return {"name": self.name, "saved": self.saved, "steps": self.steps}


def results(rules: Rules[Any], state: Any, people: Sequence[str] | None = None) -> Json:
    """The position, and how many actions each seat has. Only the seats of `people` are offered theirs."""
    seats = [seat for seat in rules.to_move(state) if people is None or seat in people]
    return {
        "position": rules.position(state),
        "legal": {seat: len(rules.legal(state, seat)) for seat in seats},
    }


def reference_game(rules: Rules[Any], seed: int, players: int) -> list[Step[Any]]:
    """A random game. Its first step is the setup, without an action."""
    state = rules.setup(seed, players)
    return [Step("", "", state, []), *random_play(rules, state, Rng(seed), _LONGEST_GAME)]


def _changes(old: Any, new: Any, at: tuple[str | int, ...]) -> Iterator[Json]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _changes(old.get(key), new.get(key), (*at, key))
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for number, (one, other) in enumerate(zip(old, new, strict=True), start=1):
            yield from _changes(one, other, (*at, number))
    elif old != new or type(old) is not type(new):
        yield {"at": at} if new is None else {"at": at, "to": new}
