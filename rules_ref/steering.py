"""How test play is steered toward a game's rare rules.

A game's `steering` module has the members of `Steering` at its top level.
A game without one gets `Unsteered()`.
"""

from collections.abc import Iterable, Sequence
from typing import Any, Protocol

from rules_ref.core import Json, MalformedAction, Refusal, Rules
from rules_ref.rng import Rng


class Steering(Protocol):
    @property
    def RARE(self) -> Sequence[str]:
        """The names of the rules that a full test run must reach."""

    def start(self, rules: Rules[Any], rng: Rng) -> Json:
        """The start of a record, for `playout.begin`. Play from a position may never end: set a limit."""

    def choose(self, rules: Rules[Any], state: Any, legal: Sequence[str], rng: Rng) -> str:
        """One of `legal`, which is not empty and may hold the actions of several seats."""

    def reached(
        self, rules: Rules[Any], before: Any, action: str, after: Any, events: Sequence[Json]
    ) -> list[str]:
        """The names in RARE that this action exercised."""

    def wrong_actions(self, rules: Rules[Any], state: Any, rng: Rng) -> list[tuple[str, str]]:
        """A few (seat, action) pairs that the rules refuse. Each action is canonical or malformed."""


class Unsteered:
    """Uniform play from seeded two-player setups."""

    RARE: Sequence[str] = ()

    def start(self, rules: Rules[Any], rng: Rng) -> Json:
        return {"seed": rng.next()}

    def choose(self, rules: Rules[Any], state: Any, legal: Sequence[str], rng: Rng) -> str:
        return rng.choice(legal)

    def reached(
        self, rules: Rules[Any], before: Any, action: str, after: Any, events: Sequence[Json]
    ) -> list[str]:
        return []

    def wrong_actions(self, rules: Rules[Any], state: Any, rng: Rng) -> list[tuple[str, str]]:
        """Nonsense, and one seat's action tried by another."""
        legal = {seat: rules.legal(state, seat) for seat in rules.seats(state)}
        seat = rng.choice(list(legal))
        borrowed = [action for actions in legal.values() for action in actions if action not in legal[seat]]
        return [(seat, "?"), *([(seat, rng.choice(borrowed))] if borrowed else [])]


def near_miss(action: str, kinds: Iterable[Sequence[str]], rng: Rng) -> str:
    """The action with one word exchanged for another of its kind."""
    words = action.split()
    choices = [(index, kind) for kind in kinds for index, word in enumerate(words) if word in kind]
    if choices:
        index, kind = rng.choice(choices)
        words[index] = rng.choice(kind)
    return " ".join(words)


def one_for_each_refusal(
    rules: Rules[Any], state: Any, tries: Iterable[tuple[str, str]]
) -> list[tuple[str, str]]:
    """Of the (seat, action) pairs that are not legal, the first to get each code, in canonical form."""
    legal = {seat: set(rules.legal(state, seat)) for seat in rules.to_move(state)}
    by_code: dict[str, tuple[str, str]] = {}
    for seat, typed in tries:
        try:
            action = rules.normalise(typed)
        except MalformedAction as refusal:
            by_code.setdefault(refusal.code, (seat, typed))
            continue
        if action in legal.get(seat, ()):
            continue
        try:
            rules.apply(state, seat, action)
        except Refusal as refusal:
            by_code.setdefault(refusal.code, (seat, action))
        else:
            by_code[action] = (seat, action)  # `legal` and `apply` disagree: let the caller see it
    return list(by_code.values())
