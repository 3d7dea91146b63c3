"""The end of a turn, and who has won."""

from collections.abc import Set

from rules_ref.core import Json

from .board import FILES, NEIGHBOURS, RANKS, TILE_CENTRES, TILE_OF
from .state import DRAW, OPPONENT, State

_LEFT, _RIGHT = ({file + rank for rank in RANKS} for file in "af")
_BOTTOM, _TOP = ({file + rank for file in FILES} for rank in "16")


def end_turn(state: State) -> list[Json]:
    """Only the side that moved can win."""
    side = state.turn
    events: list[Json] = [{"type": "turn-ended", "seat": side}]
    if victory(state, side):
        events.append(game_over(state, side))
    else:
        state.turn = OPPONENT[side]
    return events


def game_over(state: State, result: str) -> Json:
    state.result = result
    winners, reason, squares = verdict(state, result)
    return {"type": "game-over", "winners": winners, "reason": reason, "squares": squares}


def verdict(state: State, result: str) -> tuple[list[str], str, list[str]]:
    """The winners, the reason, and the squares that show it."""
    if result == DRAW:
        return [], "no-moves", []
    reason, squares = victory(state, result) or ("recorded", [])
    return [result], reason, squares


def victory(state: State, side: str) -> tuple[str, list[str]] | None:
    """How `side` meets a winning condition, and on which squares."""
    settlements = state.settlements_of(side)
    held = {*state.tokens[side], *settlements}
    if line := _line(held, _LEFT, _RIGHT) or _line(held, _BOTTOM, _TOP):
        return "line", line
    if len({TILE_OF[square] for square in settlements}) == len(TILE_CENTRES):
        return "settlements", sorted(settlements)
    return None


def _line(held: Set[str], edge: Set[str], far_edge: Set[str]) -> list[str]:
    """A shortest line of held squares from one edge to the other; empty if there is none."""
    if held.isdisjoint(far_edge):
        return []
    queue = sorted(held & edge)
    line_to = {square: [square] for square in queue}
    for square in queue:
        if square in far_edge:
            return line_to[square]
        for neighbour in NEIGHBOURS[square]:
            if neighbour in held and neighbour not in line_to:
                line_to[neighbour] = [*line_to[square], neighbour]
                queue.append(neighbour)
    return []
