"""Steps 1 and 2 of a turn: the compass and the pawn; or a pass, when no move is legal."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache

from rules_ref.core import Forbidden, Json

from . import compass
from .compass import CENTRE, INNER
from .marks import continue_marking
from .notation import move_text
from .state import BLUE, DRAW, OPPONENT, PAWNS_OF, RED, State
from .winning import game_over


def _compass_fault(side: str, red: str | None, blue: str, cell: str, degrees: int) -> str | None:
    """Why `side` may not move its compass token to `cell`, while the tokens are on `red` and `blue`."""
    if side == BLUE and red is None:
        return "no-origin"
    if side == BLUE and cell not in INNER:
        return "inner-only"
    if side == RED and blue == CENTRE and cell not in INNER:
        return "lockdown"
    if cell in (red, blue):
        return "cell-taken"
    if degrees and (side, cell) != (BLUE, CENTRE):
        return "cannot-turn"
    return None


def _walk(state: State, pawn: str, route: str) -> list[str]:
    """The squares from where the pawn stands to where the route ends."""
    opponent = OPPONENT[state.turn]
    squares = [state.pawns[pawn]]
    for direction in route:
        square = state.map.steps[squares[-1]].get(direction)
        if square is None:
            raise Forbidden("off-map")
        if state.settlements.get(square) == opponent:
            raise Forbidden("settlement-blocks")
        squares.append(square)
    if squares[-1] in state.pawn_squares(opponent):
        raise Forbidden("ends-on-pawn")
    return squares


def move(state: State, cell: str, degrees: int, pawn: str, route: str) -> list[Json]:
    side, opponent, before = state.turn, OPPONENT[state.turn], state.compass
    if fault := _compass_fault(side, before.get(RED), before[BLUE], cell, degrees):
        raise Forbidden(fault)
    if pawn not in PAWNS_OF[side]:
        raise Forbidden("not-your-pawn")
    origin = compass.turned(before[opponent], degrees)
    if route not in compass.routes(origin, cell):
        raise Forbidden("wrong-route")
    squares = _walk(state, pawn, route)

    state.compass = {side: cell, opponent: origin}
    state.pawns = {**state.pawns, pawn: squares[-1]}
    state.path = tuple(squares[:-1])

    events: list[Json] = []
    if degrees:
        events.append(
            {"type": "compass-turned", "seat": side, "degrees": degrees, "from": before[RED], "to": origin}
        )
    events.append({"type": "compass-moved", "seat": side, "to": cell})
    if side in before:
        events[-1]["from"] = before[side]
    events.append(
        {"type": "moved", "seat": side, "pawn": pawn, "route": route, "origin": origin, "squares": squares}
    )
    return events + continue_marking(state)


def pass_turn(state: State) -> list[Json]:
    side = state.turn
    if possible_moves(state, side):
        raise Forbidden("cannot-pass")
    events: list[Json] = [{"type": "passed", "seat": side}, {"type": "turn-ended", "seat": side}]
    if not possible_moves(state, OPPONENT[side]):
        return [*events, game_over(state, DRAW)]
    state.turn = OPPONENT[side]
    return events


def legal_moves(state: State) -> list[str]:
    return sorted(possible_moves(state, state.turn)) or ["pass"]


@dataclass(slots=True)
class _Routes:
    """A tree of routes, so that steps which several routes share are walked once."""

    ending_here: list[str] = field(default_factory=list)
    onward: dict[str, "_Routes"] = field(default_factory=lambda: defaultdict(_Routes))


@cache
def _offered_routes(side: str, pawn: str, red: str | None, blue: str) -> _Routes:
    """Every move that the compass allows, whatever the map."""
    tree = _Routes()
    for cell, degrees in [(cell, 0) for cell in compass.CELLS] + [(CENTRE, each) for each in compass.DEGREES]:
        if _compass_fault(side, red, blue, cell, degrees):
            continue
        origin = compass.turned(red, degrees) if side == BLUE and red else blue
        for route in compass.routes(origin, cell):
            branch = tree
            for direction in route:
                branch = branch.onward[direction]
            branch.ending_here.append(move_text(cell, degrees, pawn, route))
    return tree


def possible_moves(state: State, side: str) -> list[str]:
    """Follows every offered route at once, by the same three tests as `_walk`."""
    steps, red, blue = state.map.steps, state.compass.get(RED), state.compass[BLUE]
    settlements, pawns = state.settlements_of(OPPONENT[side]), state.pawn_squares(OPPONENT[side])
    moves: list[str] = []
    reached = [(state.pawns[pawn], _offered_routes(side, pawn, red, blue)) for pawn in PAWNS_OF[side]]
    for square, routes in reached:
        if square not in pawns:
            moves += routes.ending_here
        for direction, onward in routes.onward.items():
            further = steps[square].get(direction)
            if further and further not in settlements:
                reached.append((further, onward))
    return moves
