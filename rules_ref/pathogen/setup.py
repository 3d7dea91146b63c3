"""Setup: the map, the pawns and blue's compass token."""

from rules_ref.core import Forbidden, Json
from rules_ref.rng import Rng

from .board import SQUARES, TILE_CENTRES, make_map
from .compass import INNER
from .faces import Faces, draw_tiles, joined
from .state import BLUE, OWNER, PAWNS, RED, WALKS_ON, State


def new_game(faces: Faces, rng: Rng) -> State:
    tiles = draw_tiles(faces, rng)
    tokens = {RED: dict.fromkeys(TILE_CENTRES, 1), BLUE: {}}
    return State(
        make_map(joined(faces, tiles), tiles), tokens, settlements={}, pawns={}, compass={}, turn=RED
    )


def side_to_set_up(state: State) -> str:
    """Whoever owns the next pawn, and then blue for its compass token."""
    return OWNER[PAWNS[len(state.pawns)]] if len(state.pawns) < len(PAWNS) else BLUE


def legal_places(state: State) -> list[str]:
    pawn = PAWNS[len(state.pawns)]
    return [
        f"place {pawn} {square}"
        for square in SQUARES
        if state.map.colour[square] == WALKS_ON[pawn] and square not in state.pawns.values()
    ]


def place(state: State, pawn: str, square: str) -> list[Json]:
    if pawn != PAWNS[len(state.pawns)]:
        raise Forbidden("place-order")
    if state.map.colour[square] != WALKS_ON[pawn]:
        raise Forbidden("wrong-colour")
    if square in state.pawns.values():
        raise Forbidden("square-taken")
    side = state.turn
    state.pawns = {**state.pawns, pawn: square}
    state.turn = side_to_set_up(state)
    events: list[Json] = [{"type": "placed", "seat": side, "pawn": pawn, "square": square}]
    if state.turn != side:
        events.append({"type": "turn-ended", "seat": side})
    return events


def legal_compass_cells(state: State) -> list[str]:
    return [f"compass {cell}" for cell in INNER]


def set_compass(state: State, cell: str) -> list[Json]:
    if cell not in INNER:
        raise Forbidden("inner-only")
    state.compass = {BLUE: cell}
    state.turn = RED
    return [{"type": "compass-moved", "seat": BLUE, "to": cell}, {"type": "turn-ended", "seat": BLUE}]
