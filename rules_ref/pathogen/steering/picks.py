"""Which legal action to play, and which illegal ones to try."""

from collections.abc import Sequence

from rules_ref.core import Rules
from rules_ref.rng import Rng
from rules_ref.steering import near_miss, one_for_each_refusal

from ..board import SQUARES
from ..compass import CELLS, CENTRE, DEGREES, routes, turned
from ..notation import move_text
from ..state import OPPONENT, PAWNS, PAWNS_OF, State

_MALFORMED = (
    "",
    "mark",
    "mark g1",
    "mark a7",
    "mark a1 a2",
    "pass pass",
    "compass a1",
    "compass f3",
    "place priest a1",
    "move c3/45 angel U",
    "move c3/0 angel U",
    "move e5 demon U",
    "move c2 shaman",
    "move c2 shaman X",
    "move c2 shaman UUUUUUUUU",
)


def choose(rules: Rules[State], state: State, legal: Sequence[str], rng: Rng) -> str:
    """Often piles marks on the highest stack, which leads to settlements and then to capped squares."""
    if state.path and rng.chance(50):
        return max(legal, key=lambda action: state.tokens[state.turn].get(action[-2:], 0))
    return rng.choice(legal)


def wrong_actions(rules: Rules[State], state: State, rng: Rng) -> list[tuple[str, str]]:
    side = state.turn
    legal = rng.choice(rules.legal(state, side) or ["pass"])
    of_any_phase = [
        f"place {rng.choice(PAWNS)} {rng.choice(SQUARES)}",
        f"compass {rng.choice(CELLS)}",
        f"mark {rng.choice(SQUARES)}",
        f"move {rng.choice(CELLS)} {rng.choice(PAWNS)} {rng.choice('UDLR')}",
        "pass",
    ]
    actions = [*rng.shuffled(of_any_phase), rng.choice(_MALFORMED)]
    actions += [near_miss(legal, (PAWNS, CELLS if "move" in legal else SQUARES), rng) for _ in range(3)]
    actions += [f"mark {square}" for square in state.path]
    if state.phase() == "place":
        actions += [f"place {PAWNS[len(state.pawns)]} {square}" for square in state.pawns.values()]
    if state.phase() == "move":
        actions += [_by_the_compass(state, rng) for _ in range(12)]
    outsider = OPPONENT[side] if rng.chance(90) else "green"
    return one_for_each_refusal(rules, state, [(outsider, legal), *((side, action) for action in actions)])


def _by_the_compass(state: State, rng: Rng) -> str:
    """A move whose route fits its cell, whether or not the cell and the map allow it."""
    degrees = rng.choice(DEGREES) if rng.chance(20) else 0
    cell = CENTRE if degrees and rng.chance(70) else rng.choice(CELLS)
    origin = turned(state.compass.get(OPPONENT[state.turn], CENTRE), degrees)
    return move_text(cell, degrees, rng.choice(PAWNS_OF[state.turn]), rng.choice(routes(origin, cell)) or "U")
