"""Connected hexes: the area round a hex, and the smallest part of it that joins some ends."""

from collections.abc import Collection, Sequence
from heapq import heapify, heappop, heappush

from .hexes import HEXES, NEIGHBOURS

# The large term makes fewer hexes lighter. The small one breaks ties and spells out which hexes were summed.
_BIT = {hex_: 1 << index for index, hex_ in enumerate(HEXES)}
_WEIGHT = {hex_: (1 << len(HEXES)) + bit for hex_, bit in _BIT.items()}


def area_around(start: str, within: Collection[str]) -> list[str]:
    area = [start]
    for hex_ in area:
        area += [each for each in NEIGHBOURS[hex_] if each in within and each not in area]
    return area


def smallest_part(area: Collection[str], ends: Sequence[str]) -> list[str]:
    """The fewest connected hexes of `area` that include every end: a Steiner tree, by Dreyfus and Wagner.

    `lightest[some][hex]` is the weight of the lightest part that joins `hex` to the ends in the bit set
    `some`. Such a part is a path from `hex` to an end, or to a fork where the ends divide in two.
    """
    root, *others = ends
    lightest = {1 << index: _spread({end: _WEIGHT[end]}, area) for index, end in enumerate(others)}
    every_end = (1 << len(others)) - 1
    for some in range(1, every_end + 1):
        if some in lightest:
            continue
        halves = [(lightest[half], lightest[some - half]) for half in range(1, some) if half & some == half]
        forks = {hex_: min(one[hex_] + other[hex_] for one, other in halves) - _WEIGHT[hex_] for hex_ in area}
        lightest[some] = _spread(forks, area)
    return [hex_ for hex_ in HEXES if lightest[every_end][root] & _BIT[hex_]]


def _spread(weights: dict[str, int], area: Collection[str]) -> dict[str, int]:
    """The lightest way to reach each hex of the area from any starting weight, by Dijkstra."""
    queue = [(weight, hex_) for hex_, weight in weights.items()]
    heapify(queue)
    reached: dict[str, int] = {}
    while queue:
        weight, hex_ = heappop(queue)
        if hex_ not in reached:
            reached[hex_] = weight
            for each in NEIGHBOURS[hex_]:
                if each in area and each not in reached:
                    heappush(queue, (weight + _WEIGHT[each], each))
    return reached
