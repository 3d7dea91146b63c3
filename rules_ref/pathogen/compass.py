"""The compass: its cells, how it turns, and the routes between two cells."""

from functools import cache

CENTRE = "c3"
DEGREES = (90, 180, 270)

_OFFSET = {
    file + rank: (x, y)
    for x, file in enumerate("abcde", start=-2)
    for y, rank in enumerate("12345", start=-2)
    if abs(x) + abs(y) < 4
}
_CELL_AT = {offset: cell for cell, offset in _OFFSET.items()}

CELLS = tuple(_OFFSET)
INNER = tuple(cell for cell, (x, y) in _OFFSET.items() if abs(x) < 2 and abs(y) < 2)


def turned(cell: str, degrees: int) -> str:
    """Where a token ends up when the compass turns clockwise."""
    x, y = _OFFSET[cell]
    for _ in range(degrees // 90):
        x, y = y, -x
    return _CELL_AT[x, y]


@cache
def routes(origin: str, cell: str) -> tuple[str, ...]:
    """Every shortest sequence of steps. It may cross a missing corner."""
    (x, y), (to_x, to_y) = _OFFSET[origin], _OFFSET[cell]
    across = "R" * (to_x - x) + "L" * (x - to_x)
    along = "U" * (to_y - y) + "D" * (y - to_y)
    return tuple(_interleavings(across, along))


def _interleavings(first: str, second: str) -> list[str]:
    if not first or not second:
        return [first + second]
    return [first[0] + rest for rest in _interleavings(first[1:], second)] + [
        second[0] + rest for rest in _interleavings(first, second[1:])
    ]
