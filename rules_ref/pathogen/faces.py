"""The faces of the map tiles: reading them from the rule data, and joining four into a map."""

from collections.abc import Sequence

from rules_ref.core import BadData, Json
from rules_ref.reading import table_rows
from rules_ref.rng import Rng

from .board import BLACK, WHITE, LaidTile

TILE_SIDES = ("a", "b")
TILES_IN_MAP = 4

Face = tuple[str, ...]
"""Three rows, the top one first."""
Faces = dict[tuple[int, str], Face]
"""By tile and side."""


def read_faces(data: Json) -> Faces:
    faces: Faces = {}
    for row in table_rows(data, "faces"):
        tile, side = row["tile"].integer(1, 999), row["side"].word(TILE_SIDES)
        squares = row["squares"].letters(WHITE + BLACK, 9, 9, ignoring="/")
        if len(set(squares)) == 1:
            row["squares"].fail("needs both white and black squares, or a pawn might have nowhere to stand")
        if (tile, side) in faces:
            row.fail(f"side {side} of tile {tile} is given twice")
        faces[tile, side] = (squares[:3], squares[3:6], squares[6:])
    for tile in range(1, max([TILES_IN_MAP, *(tile for tile, _ in faces)]) + 1):
        for side in TILE_SIDES:
            if (tile, side) not in faces:
                raise BadData("faces", f"side {side} of tile {tile} is missing")
    return faces


def tile_count(faces: Faces) -> int:
    return len(faces) // len(TILE_SIDES)


def draw_tiles(faces: Faces, rng: Rng) -> list[LaidTile]:
    drawn = rng.shuffled(range(1, tile_count(faces) + 1))[:TILES_IN_MAP]
    return [LaidTile(tile, side=rng.choice(TILE_SIDES), turns=rng.below(4)) for tile in drawn]


def turned(face: Face, turns: int) -> Face:
    for _ in range(turns):
        face = tuple("".join(column) for column in zip(*reversed(face), strict=True))
    return face


def joined(faces: Faces, tiles: Sequence[LaidTile]) -> tuple[str, ...]:
    """The map's rows, from the tiles at top left, top right, bottom left and bottom right."""
    top_left, top_right, bottom_left, bottom_right = (turned(faces[t.tile, t.side], t.turns) for t in tiles)
    halves = zip(top_left + bottom_left, top_right + bottom_right, strict=True)
    return tuple(left + right for left, right in halves)
