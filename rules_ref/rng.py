"""A seeded generator that draws the same numbers in Python, Lua 5.2 and MoonSharp.

It is L'Ecuyer's pair of multiplicative generators. No product passes 2**53, so Lua's doubles are exact.
Stored records depend on every draw: never change this arithmetic.
"""

from collections.abc import Iterable, Sequence
from typing import TypeVar

MAX_SEED = 2**32

Item = TypeVar("Item")


class Rng:
    def __init__(self, seed: int) -> None:
        # Unmixed, a small seed would always give a first draw near the maximum.
        previous, mixed = 0, seed % 67108859
        for step in range(1, 9):
            previous, mixed = mixed, (mixed * mixed + seed + step * 7654321) % 67108859
        self._first, self._second = previous + 1, mixed + 1

    def next(self) -> int:
        """One draw, from 0 to 2147483561."""
        self._first = self._first * 40014 % 2147483563
        self._second = self._second * 40692 % 2147483399
        return (self._first - self._second) % 2147483562

    def below(self, limit: int) -> int:
        """A number from 0 to `limit` - 1, from one draw."""
        return self.next() % limit

    def chance(self, percent: int) -> bool:
        return self.below(100) < percent

    def choice(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        """A Fisher-Yates shuffle that works from the last place to the second."""
        order = list(items)
        for place in range(len(order) - 1, 0, -1):
            other = self.below(place + 1)
            order[place], order[other] = order[other], order[place]
        return order
