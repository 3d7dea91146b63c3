"""Playing any game through its Rules: starting it, listing actions, random play and counting."""

from collections.abc import Iterator
from typing import Generic, NamedTuple

from rules_ref.core import Json, Rules, State
from rules_ref.rng import Rng


class Step(NamedTuple, Generic[State]):
    """One action, the state after it and its events."""

    seat: str
    action: str
    state: State
    events: list[Json]


def begin(rules: Rules[State], start: Json) -> State:
    """The first state of a record: `{"position"}`, or `{"seed"}` with optional `players` and `options`."""
    if "position" in start:
        return rules.load(start["position"])
    return rules.setup(start["seed"], start.get("players", 2), start.get("options"))


def all_legal(rules: Rules[State], state: State) -> list[str]:
    """The legal actions of every seat, sorted."""
    return sorted({action for seat in rules.to_move(state) for action in rules.legal(state, seat)})


def random_play(rules: Rules[State], state: State, rng: Rng, limit: int = 10_000) -> Iterator[Step[State]]:
    """Uniformly random actions until nobody can act, or `limit` of them: some positions never end."""
    for _ in range(limit):
        seats = rules.to_move(state)
        if not seats:
            return
        seat = seats[0] if len(seats) == 1 else rng.choice(seats)
        legal = rules.legal(state, seat)
        if not legal:
            return
        action = rng.choice(legal)
        state, events = rules.apply(state, seat, action)
        yield Step(seat, action, state, events)


def perft(rules: Rules[State], state: State, depth: int) -> int:
    """How many sequences of `depth` legal actions there are. Any engine must count the same."""
    if depth == 0:
        return 1
    return sum(
        perft(rules, rules.apply(state, seat, action)[0], depth - 1)
        for seat in rules.to_move(state)
        for action in rules.legal(state, seat)
    )
