"""A player's board of 19 hexes, and the fragments in them.

Several fragments are always a string of letters in alphabetical order.
"""

from functools import lru_cache

COLOURS = "bgpry"
CAPACITY = 3
ROWS = {"a": 3, "b": 4, "c": 5, "d": 4, "e": 3}

# Across a row, neighbours are two columns apart; the rows above and below lie between them.
_HEX_AT = {
    (2 * number - length, y): f"{row}{number}"
    for y, (row, length) in enumerate(ROWS.items())
    for number in range(1, length + 1)
}
_EDGES = {"nw": (-1, -1), "ne": (1, -1), "w": (-2, 0), "e": (2, 0), "sw": (-1, 1), "se": (1, 1)}

HEXES = tuple(_HEX_AT.values())
NEIGHBOURS = {
    hex_: tuple(_HEX_AT[x + dx, y + dy] for dx, dy in _EDGES.values() if (x + dx, y + dy) in _HEX_AT)
    for (x, y), hex_ in _HEX_AT.items()
}
"""In sorted order."""
OUTER_EDGES = {
    hex_: tuple(edge for edge, (dx, dy) in _EDGES.items() if (x + dx, y + dy) not in _HEX_AT)
    for (x, y), hex_ in _HEX_AT.items()
}

Hexes = dict[str, str]
"""The fragments in every hex, in sorted order. An empty hex holds an empty string."""


@lru_cache(maxsize=4096)
def in_order(fragments: str) -> str:
    return "".join(sorted(fragments))


@lru_cache(maxsize=4096)
def colours_in(fragments: str) -> str:
    return "".join(sorted(set(fragments)))


def without(fragments: str, taken: str) -> str | None:
    """What is left, or None if `taken` is not all there."""
    for colour in taken:
        if colour not in fragments:
            return None
        fragments = fragments.replace(colour, "", 1)
    return fragments


def empty_hexes(hexes: Hexes) -> list[str]:
    return [hex_ for hex_, fragments in hexes.items() if not fragments]


def has_empty(hexes: Hexes) -> bool:
    return "" in hexes.values()


def room(hexes: Hexes, hex_: str) -> int:
    return CAPACITY - len(hexes[hex_])


def moved(hexes: Hexes, colour: str, source: str, target: str) -> Hexes:
    return hexes | {source: hexes[source].replace(colour, "", 1), target: in_order(hexes[target] + colour)}


def move_fault(hexes: Hexes, colour: str, source: str, target: str) -> str | None:
    """Why a fragment cannot move from one hex to the other."""
    if target not in NEIGHBOURS[source]:
        return "not-neighbours"
    if colour not in hexes[source]:
        return "no-fragment"
    if not room(hexes, target):
        return "hex-full"
    return None
