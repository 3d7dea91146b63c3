"""Where a position's pieces stand on the table, and how a player would try an illegal action."""

from collections.abc import Iterator, Sequence

from rules_ref.core import Json
from rules_ref.tabletop import Drag, Press, Spot

from .board import DIRECTIONS, FILES, RANKS, SQUARES
from .notation import parse
from .state import BLUE, RED, SIDES

SCENERY = ("aid", "supply", "tile-box")

_SETTLEMENTS = 4
_MARKS = {RED: 4, BLUE: 5}


def arrangements(data: Json, position: Json) -> Iterator[list[Spot]]:
    pawns = [
        Spot(f"pawn.{pawn}", f"square.{square}" if square else f"home.{pawn}")
        for pawn, square in position["pawns"].items()
    ]
    sides = [spot for side in SIDES for spot in _side(position, side)]
    yield [*_map(position), *_compass(position), *pawns, *sides]


def _map(position: Json) -> Iterator[Spot]:
    for quarter, laid in enumerate(position.get("map_tiles", []), start=1):
        design = f"{'tile' if laid['side'] == 'a' else 'tile-b'}.{laid['tile']}"
        yield Spot(design, f"quarter.{quarter}", turn=90 * laid["turns"])
    if "map_tiles" not in position:
        for rank, row in zip(reversed(RANKS), position["map"], strict=True):
            for file, colour in zip(FILES, row, strict=True):
                yield Spot(f"square.{colour}", f"square.{file}{rank}")


def _compass(position: Json) -> Iterator[Spot]:
    cells = position["compass"]
    yield Spot("dial", "dial")
    for side, cell in cells.items():
        yield Spot(f"compass-token.{side}", f"cell.{cell}" if cell else f"home.compass-{side}")
    # It stands on the token that moved last, which a position does not always tell.
    first, *others = [f"cell.{cell}" for cell in cells.values() if cell] or ["home.signpost"]
    yield Spot("signpost", first, tuple(others))
    if cells[BLUE] == "c3":
        yield from (Spot("lockdown", f"lockdown.{edge}") for edge in ("top", "right", "bottom", "left"))


def _side(position: Json, side: str) -> Iterator[Spot]:
    for square, height in position["tokens"][side].items():
        for level in range(1, height + 1):
            design = f"numbered-token.{side}-{level}" if 2 <= level <= 5 else f"token.{side}"
            yield Spot(design, f"square.{square}", level=level)
    built = position["settlements"][side]
    yield from (Spot(f"settlement.{side}", f"square.{square}") for square in built)
    for number in range(len(built) + 1, _SETTLEMENTS + 1):
        yield Spot(f"settlement.{side}", f"{side}-settlement.{number}")
    if (marking := position["marking"]) and position["turn"] == side:
        for number in range(1, _MARKS[side] - len(marking["done"]) + 1):
            yield Spot(f"token.{side}", f"mark.{number}")


def tries(position: Json, seat: str, action: str, spots: Sequence[Spot]) -> list[Drag | Press]:
    def drag(design: str, target: str) -> Drag:
        return Drag(design, next(spot.slot for spot in spots if spot.design == design), target)

    match parse(action):
        case (_, "place", (pawn, square)):
            return [drag(f"pawn.{pawn}", f"square.{square}")]
        case (_, "compass", (cell,)):
            return [drag(f"compass-token.{seat}", f"cell.{cell}")]
        case (_, "mark", (square,)):
            return [Drag(f"token.{seat}", f"supply.{seat}", f"square.{square}")]
        case (_, "move", (cell, _, pawn, route)) if position["pawns"][pawn]:
            end = _end_of(position["pawns"][pawn], route)
            target = f"square.{end}" if end in SQUARES else "title"
            return [drag(f"compass-token.{seat}", f"cell.{cell}"), drag(f"pawn.{pawn}", target)]
    return []


def _end_of(square: str, route: str) -> str:
    """Where a newcomer would put the pawn, who forgets that it skips the other colour."""
    file, rank = ord(square[0]), int(square[1])
    for letter in route:
        file, rank = file + DIRECTIONS[letter][0], rank + DIRECTIONS[letter][1]
    return f"{chr(file)}{rank}"
