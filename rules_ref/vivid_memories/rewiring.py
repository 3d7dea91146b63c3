"""Which shifts a rewire allows."""

from collections.abc import Sequence

from .hexes import CAPACITY, NEIGHBOURS, Hexes, colours_in, has_empty, moved, room
from .state import Rewire

Shift = tuple[str, str]
"""The hex that a fragment leaves and the one that it enters."""


def shared_source(shifts: Sequence[Shift]) -> str | None:
    return shifts[0][0] if len({source for source, _ in shifts}) == 1 else None


def shared_target(shifts: Sequence[Shift]) -> str | None:
    return shifts[0][1] if len({target for _, target in shifts}) == 1 else None


def can_free_a_hex(hexes: Hexes, shifts: Sequence[Shift]) -> bool:
    """After these shifts, whether a hex is empty or the same rewire can still empty one."""
    if has_empty(hexes):
        return True
    source, target = shared_source(shifts), shared_target(shifts)
    if source and len(hexes[source]) <= sum(room(hexes, each) for each in NEIGHBOURS[source]):
        return True
    return target is not None and any(len(hexes[each]) <= room(hexes, target) for each in NEIGHBOURS[target])


def keeps_a_way_to_free(hexes: Hexes, rewire: Rewire, source: str, target: str) -> bool:
    """Only the numbers of fragments matter, so any colour will do for the trial."""
    return can_free_a_hex(moved(hexes, hexes[source][0], source, target), (*rewire.shifts, (source, target)))


def possible_shifts(hexes: Hexes, rewire: Rewire) -> list[tuple[str, str, str]]:
    """Every legal (colour, source, target)."""
    if rewire.shifts:
        pairs = set()
        if source := shared_source(rewire.shifts):
            pairs |= {(source, each) for each in NEIGHBOURS[source]}
        if target := shared_target(rewire.shifts):
            pairs |= {(each, target) for each in NEIGHBOURS[target]}
    else:
        pairs = {(hex_, each) for hex_, fragments in hexes.items() if fragments for each in NEIGHBOURS[hex_]}
    return [
        (colour, source, target)
        for source, target in pairs
        if hexes[source] and len(hexes[target]) < CAPACITY
        if not rewire.forced or keeps_a_way_to_free(hexes, rewire, source, target)
        for colour in colours_in(hexes[source])
    ]
