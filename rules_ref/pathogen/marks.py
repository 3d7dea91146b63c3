"""Step 3 of a turn: marks along the path."""

from rules_ref.core import Forbidden, Json

from .board import TILE_OF
from .state import MARKS, MOST_TOKENS, OPPONENT, RED, State
from .winning import end_turn


def closed_squares(state: State) -> dict[str, str]:
    """The closed squares of the path, each with the code that says why."""
    side = state.turn
    opposing_pawns, own_tokens = state.pawn_squares(OPPONENT[side]), state.tokens[side]
    closed = {}
    for square in state.path:
        if square in state.settlements:
            closed[square] = "closed-settlement"
        elif square in opposing_pawns:
            closed[square] = "closed-pawn"
        elif own_tokens.get(square) == MOST_TOKENS and _has_settled(state, TILE_OF[square]):
            closed[square] = "closed-capped"
    return closed


def _has_settled(state: State, tile: str) -> bool:
    return any(TILE_OF[square] == tile for square in state.settlements_of(state.turn))


def markable_squares(state: State) -> tuple[str, ...]:
    """Where the next mark may go: nowhere, once all are made."""
    if len(state.marks) >= MARKS[state.turn]:
        return ()
    closed = closed_squares(state)
    squares = [square for square in state.path if square not in closed] if closed else state.path
    if len(squares) < 2:
        return tuple(squares)
    if state.turn == RED:
        fewest = min(map(state.marks.count, squares))
        preferred = [square for square in squares if state.marks.count(square) == fewest]
    else:
        preferred = [square for square in squares if square in state.tokens[RED]]
    return tuple(sorted(preferred or squares))


def legal_marks(state: State) -> list[str]:
    return ["mark " + square for square in state.markable]


def mark(state: State, square: str) -> list[Json]:
    side, opponent = state.turn, OPPONENT[state.turn]
    if square not in state.markable:
        raise Forbidden(_why_not(state, square))
    state.marks += (square,)
    if square in state.tokens[opponent]:
        count = state.tokens[opponent][square] - 1
        _set_tokens(state, opponent, square, count)
        events = [{"type": "token-removed", "seat": side, "square": square, "count": count}]
    else:
        count = state.tokens[side].get(square, 0) + 1
        events = [{"type": "token-added", "seat": side, "square": square, "count": count}]
        if count > MOST_TOKENS:
            count = 0
            state.settlements = {**state.settlements, square: side}
            events.append({"type": "settled", "seat": side, "square": square})
        _set_tokens(state, side, square, count)
    return events + continue_marking(state)


def _why_not(state: State, square: str) -> str:
    if square not in state.path:
        return "off-path"
    return closed_squares(state).get(square, "mark-evenly" if state.turn == RED else "clear-red-first")


def _set_tokens(state: State, side: str, square: str, count: int) -> None:
    state.tokens = state.tokens.copy()
    tokens = state.tokens[side] = state.tokens[side].copy()
    tokens[square] = count
    if not count:
        del tokens[square]


def continue_marking(state: State) -> list[Json]:
    """The turn ends when no mark is left or possible."""
    state.markable = markable_squares(state)
    if state.markable:
        return []
    lost = MARKS[state.turn] - len(state.marks)
    events = [{"type": "marks-lost", "seat": state.turn, "count": lost}] if lost else []
    state.path = state.marks = ()
    return events + end_turn(state)
