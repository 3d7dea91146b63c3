"""What may be taken from the line."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from .hexes import CAPACITY, in_order, without
from .state import LineTile


def fits_a_form(fragments: str) -> bool:
    """Any one fragment, two of one colour, or three of three colours."""
    return (len(fragments), len(set(fragments))) in ((1, 1), (2, 1), (3, 3))


def from_end(line: tuple[LineTile, ...], side: str) -> tuple[LineTile, ...]:
    """The line as seen from one end. Doing it again gives the line back."""
    return line if side == "L" else line[::-1]


def possible_takes(tiles: Sequence[LineTile]) -> list[str]:
    """Every take that starts at the first tile, sorted."""
    takes: list[str] = []
    emptied = ""
    for _, fragments in tiles:
        takes += _takes_ending_on(emptied, fragments)
        emptied += fragments
        if len(emptied) >= CAPACITY:
            break
    return sorted(takes)


@lru_cache(maxsize=4096)
def _takes_ending_on(emptied: str, fragments: str) -> frozenset[str]:
    counts = range(1, CAPACITY - len(emptied) + 1)
    takes = {in_order(emptied + "".join(some)) for count in counts for some in combinations(fragments, count)}
    return frozenset(filter(fits_a_form, takes))


def take_from(tiles: tuple[LineTile, ...], wanted: str) -> tuple[tuple[LineTile, ...], list[int]] | None:
    """The tiles left, and the tile that each wanted fragment came from. None if the take is not there."""
    sources: list[tuple[str, int]] = []
    for index, (tile, fragments) in enumerate(tiles):
        if (left := without(fragments, wanted)) is not None:
            sources += [(colour, tile) for colour in wanted]
            sources.sort(key=lambda source: source[0])
            rest = tiles[index + 1 :]
            return ((LineTile(tile, left), *rest) if left else rest), [tile for _, tile in sources]
        # A take goes on to the next tile only by emptying this one.
        if (still_wanted := without(wanted, fragments)) is None:
            return None
        sources += [(colour, tile) for colour in fragments]
        wanted = still_wanted
    return None
