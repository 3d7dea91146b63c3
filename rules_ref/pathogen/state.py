"""The pieces of a game in progress."""

from dataclasses import dataclass

from .board import BLACK, WHITE, Map

RED, BLUE = "red", "blue"
SIDES = (RED, BLUE)
OPPONENT = {RED: BLUE, BLUE: RED}
DRAW = "draw"

PAWNS = ("shaman", "demon", "doctor", "angel")
"""In the order of placing."""
PAWNS_OF = {RED: ("shaman", "demon"), BLUE: ("doctor", "angel")}
OWNER = {pawn: side for side, pawns in PAWNS_OF.items() for pawn in pawns}
WALKS_ON = {"shaman": WHITE, "demon": BLACK, "doctor": WHITE, "angel": BLACK}

MARKS = {RED: 4, BLUE: 5}
MOST_TOKENS = 5
"""One more makes a settlement."""


@dataclass(slots=True)
class State:
    """An action works on a copy. Copies share their containers, so replace a container, never change it."""

    map: Map
    tokens: dict[str, dict[str, int]]
    """By side and square. There are no zero counts."""
    settlements: dict[str, str]
    """The owner, by square."""
    pawns: dict[str, str]
    """The square of each pawn that has been placed."""
    compass: dict[str, str]
    """The cell of each side whose token is on the compass."""
    turn: str
    result: str | None = None
    path: tuple[str, ...] = ()
    """Empty unless a mark is due."""
    marks: tuple[str, ...] = ()
    markable: tuple[str, ...] = ()
    """Where the mark that is due may go. It follows from the rest, and is kept to save working it out."""

    def copy(self) -> "State":
        return State(
            self.map,
            self.tokens,
            self.settlements,
            self.pawns,
            self.compass,
            self.turn,
            self.result,
            self.path,
            self.marks,
            self.markable,
        )

    def phase(self) -> str:
        if self.path:
            return "mark"
        if self.result:
            return "over"
        if len(self.pawns) < len(PAWNS):
            return "place"
        return "move" if BLUE in self.compass else "compass"

    def pawn_squares(self, side: str) -> tuple[str, str]:
        first, second = PAWNS_OF[side]
        return self.pawns[first], self.pawns[second]

    def settlements_of(self, side: str) -> list[str]:
        return [square for square, owner in self.settlements.items() if owner == side]
