"""The pieces of a game in progress.

An action works on a copy. Copies share their containers, so replace a container, never change it.
"""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rules_ref.core import Json

from .components import Components, Options
from .hexes import HEXES, Hexes

REMEMBER, REFLECT, OVER = "remember", "reflect", "over"
SEATS = ("p1", "p2", "p3", "p4")
BANK_SLOTS = ("combine", "speculate", "nudge", "swap")


class LineTile(NamedTuple):
    tile: int
    fragments: str


class BankedTile(NamedTuple):
    tile: int
    flipped: bool


class Rewire(NamedTuple):
    forced: bool
    shifts: tuple[tuple[str, str], ...] = ()


@dataclass(slots=True)
class Player:
    seat: str
    board: int
    aspiration: str
    score: int = 0
    hexes: Hexes = field(default_factory=lambda: dict.fromkeys(HEXES, ""))
    slots: frozenset[int] = frozenset()
    """The filled core memory slots."""
    hand: tuple[int, ...] = ()
    bank: dict[str, BankedTile] = field(default_factory=dict)
    """By covered slot."""
    used: frozenset[str] = frozenset()
    drawn: str | None = None
    done: bool = False
    cherished: frozenset[int] = frozenset()

    def copy(self) -> "Player":
        return Player(
            self.seat,
            self.board,
            self.aspiration,
            self.score,
            self.hexes,
            self.slots,
            self.hand,
            self.bank,
            self.used,
            self.drawn,
            self.done,
            self.cherished,
        )

    def event(self, kind: str, **details: Any) -> Json:
        return {"type": kind, "seat": self.seat, **details}


@dataclass(slots=True)
class State:
    components: Components = field(compare=False, repr=False)
    options: Options
    players: dict[str, Player]
    """By seat, in seat order."""
    bag: str
    deck: tuple[int, ...]
    first: str
    turn: str
    round: int = 1
    phase: str = REMEMBER
    line: tuple[LineTile, ...] = ()
    rewire: Rewire | None = None
    winner: str | None = None

    def copy(self) -> "State":
        return State(
            self.components,
            self.options,
            self.players,
            self.bag,
            self.deck,
            self.first,
            self.turn,
            self.round,
            self.phase,
            self.line,
            self.rewire,
            self.winner,
        )

    def edit(self, seat: str) -> Player:
        """The seat's player, as a copy that belongs to this state alone."""
        player = self.players[seat].copy()
        self.players = {**self.players, seat: player}
        return player

    def seats_from(self, seat: str) -> tuple[str, ...]:
        """Every seat in turn order, starting with `seat`."""
        start = SEATS.index(seat)
        return SEATS[start : len(self.players)] + SEATS[:start]
