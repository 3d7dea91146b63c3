"""A position drawn as text."""

from .board import FILES, RANKS, WHITE
from .compass import CELLS, INNER
from .state import MARKS, PAWNS, SIDES, State
from .winning import verdict

_PAWN_SIGNS = {"shaman": "Sh", "demon": "De", "doctor": "Do", "angel": "An"}
_KEY = (
    "[ ] white, ( ) black; r3, b3 tokens; R#, B# settlements",
    "Sh shaman, De demon (red); Do doctor, An angel (blue)",
)
_WHY = {"line": " with a line", "settlements": " with a settlement on each tile", "recorded": ""}


def diagram(state: State) -> str:
    board = [f"{rank} " + "".join(_square(state, file + rank) for file in FILES) for rank in reversed(RANKS)]
    board.append("  " + "".join(file.center(7) for file in FILES))
    compass = ["  compass"]
    compass += [f"{rank} " + " ".join(_cell(state, file + rank) for file in "abcde") for rank in "54321"]
    compass.append("  a b c d e")
    beside = [f"{left}    {right}".rstrip() for left, right in zip(board, compass, strict=True)]
    return "\n".join([*beside, *_KEY, _status(state)])


def _square(state: State, square: str) -> str:
    pawn = next((_PAWN_SIGNS[pawn] for pawn, at in state.pawns.items() if at == square), "")
    pieces = next((f"{s[0]}{state.tokens[s][square]}" for s in SIDES if square in state.tokens[s]), "")
    if square in state.settlements:
        pieces = state.settlements[square][0].upper() + "#"
    inside = f"{pawn:2} {pieces:2}"
    return f"[{inside}]" if state.map.colour[square] == WHITE else f"({inside})"


def _cell(state: State, cell: str) -> str:
    empty = "." if cell in INNER else "o" if cell in CELLS else " "
    return next((side[0].upper() for side, at in state.compass.items() if at == cell), empty)


def _status(state: State) -> str:
    if state.result:
        winners, reason, squares = verdict(state, state.result)
        if not winners:
            return "A draw: neither side can move."
        return f"{state.result.title()} wins{_WHY[reason]}{': ' if squares else ''}{' '.join(squares)}."
    side = state.turn.title()
    if state.phase() == "place":
        return f"{side} to place the {PAWNS[len(state.pawns)]}."
    if state.phase() == "compass":
        return f"{side} to put its token on the compass."
    if state.phase() == "mark":
        return f"{side} to mark, {MARKS[state.turn] - len(state.marks)} left, along {' '.join(state.path)}."
    return f"{side} to move."
