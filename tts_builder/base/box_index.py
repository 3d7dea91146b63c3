"""Finding the boxes near a place without looking at them all."""

import math
from collections import defaultdict
from itertools import product
from typing import Generic, TypeVar

T = TypeVar("T")

_MOST_CELLS = 256
_SLACK = 1e-4  # so that rounding loses no box that only touches


class BoxIndex(Generic[T]):
    """Each value has an unturned box, given by its centre and size. `cell` is about as long as most boxes."""

    def __init__(self, cell: float) -> None:
        self._cell = cell
        self._values: list[T] = []
        self._in_cell: dict[tuple[int, int], list[int]] = defaultdict(list)
        self._everywhere: list[int] = []

    def add(self, value: T, x: float, y: float, width: float, height: float) -> None:
        cells = self._cells(x, y, width, height)
        for numbers in [self._in_cell[cell] for cell in cells] or [self._everywhere]:
            numbers.append(len(self._values))
        self._values.append(value)

    def near(self, x: float, y: float, width: float = 0, height: float = 0) -> list[T]:
        """In the order of adding: every value whose box meets this one, and some whose box does not."""
        if not (cells := self._cells(x, y, width, height)):
            return list(self._values)
        numbers = set(self._everywhere).union(*(self._in_cell.get(cell, ()) for cell in cells))
        return [self._values[number] for number in sorted(numbers)]

    def _cells(self, x: float, y: float, width: float, height: float) -> list[tuple[int, int]]:
        """Empty if the box is too large to list them, or is nowhere."""
        spans = []
        for middle, length in ((x, width), (y, height)):
            reach = abs(length) / 2 + _SLACK
            low, high = (middle - reach) / self._cell, (middle + reach) / self._cell
            if not high - low < _MOST_CELLS:  # also if it is not a number
                return []
            spans.append(range(math.floor(low), math.floor(high) + 1))
        across, down = spans
        return list(product(across, down)) if len(across) * len(down) <= _MOST_CELLS else []
