"""The 6×6 map: its squares, its four tiles, and where a pawn's step leads."""

from collections.abc import Sequence
from dataclasses import dataclass, field

FILES = "abcdef"
RANKS = "123456"
WHITE, BLACK = "w", "b"
DIRECTIONS = {"U": (0, 1), "D": (0, -1), "L": (-1, 0), "R": (1, 0)}

_SQUARE_AT = {(x, y): file + rank for x, file in enumerate(FILES) for y, rank in enumerate(RANKS)}
SQUARES = tuple(_SQUARE_AT.values())

TILE_CENTRES = ("b5", "e5", "b2", "e2")
TILE_OF = {square: _SQUARE_AT[x // 3 * 3 + 1, y // 3 * 3 + 1] for (x, y), square in _SQUARE_AT.items()}
"""The tile that a square is on, named by its centre."""

_RAYS = {
    square: {
        direction: [_SQUARE_AT[at] for n in range(1, 6) if (at := (x + n * dx, y + n * dy)) in _SQUARE_AT]
        for direction, (dx, dy) in DIRECTIONS.items()
    }
    for (x, y), square in _SQUARE_AT.items()
}
NEIGHBOURS = {square: [ray[0] for ray in rays.values() if ray] for square, rays in _RAYS.items()}


@dataclass(frozen=True)
class LaidTile:
    """A map tile as it lies: which side is up, and its clockwise quarter turns."""

    tile: int
    side: str
    turns: int


@dataclass(frozen=True)
class Map:
    rows: tuple[str, ...]
    """From rank 6 down."""
    tiles: tuple[LaidTile, ...]
    """Empty when only the rows are known."""
    colour: dict[str, str] = field(compare=False, repr=False)
    steps: dict[str, dict[str, str]] = field(compare=False, repr=False)
    """By square and direction, the next square of the same colour. Steps off the map are left out."""


def make_map(rows: Sequence[str], tiles: Sequence[LaidTile] = ()) -> Map:
    colour = {square: rows[5 - y][x] for (x, y), square in _SQUARE_AT.items()}
    steps: dict[str, dict[str, str]] = {square: {} for square in SQUARES}
    for square, rays in _RAYS.items():
        for direction, ray in rays.items():
            for further in ray:
                if colour[further] == colour[square]:
                    steps[square][direction] = further
                    break
    return Map(tuple(rows), tuple(tiles), colour, steps)
