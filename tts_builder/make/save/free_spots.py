"""Finding room on the table for what has no place of its own. Frames are in TTS units."""

import heapq
from collections.abc import Iterable, Iterator

from tts_builder.base.box_index import BoxIndex
from tts_builder.drawing.face import Frame

_GAP = 0.6
_CELL = 2

_Candidate = tuple[float, float, float]
"""How far it is from the middle, then its x and y."""


class FreeSpots:
    def __init__(self, table_size: tuple[float, float], taken: Iterable[Frame] = ()) -> None:
        self._table_size = table_size
        self._taken: list[Frame] = []
        self._index: BoxIndex[Frame] = BoxIndex(_CELL)
        # Room is never given back, so a spot that is too small for a size is tried only once.
        self._untried: dict[tuple[float, float], tuple[list[_Candidate], int]] = {}
        for frame in taken:
            self.take(frame)

    def take(self, frame: Frame) -> None:
        box = upright(frame)
        self._taken.append(box)
        self._index.add(box, box.x, box.y, box.width, box.height)

    def find(self, width: float, height: float) -> Frame | None:
        """Near the middle, for an unturned frame. It stays free until it is taken."""
        candidates, seen = self._untried.get((width, height), ([(0.0, 0.0, 0.0)], 0))
        for x, y in _beside(width, height, self._taken[seen:]):
            # Rows fill before columns, as a table is wider than it is deep.
            heapq.heappush(candidates, (x**2 + 4 * y**2, x, y))
        self._untried[width, height] = candidates, len(self._taken)
        while candidates:
            _, x, y = candidates[0]
            if self._is_free(spot := Frame(x, y, width, height)):
                return spot
            heapq.heappop(candidates)
        return None

    def _is_free(self, spot: Frame) -> bool:
        width, depth = self._table_size
        if 2 * abs(spot.x) + spot.width > width or 2 * abs(spot.y) + spot.height > depth:
            return False
        near = self._index.near(spot.x, spot.y, spot.width, spot.height)
        return not any(_overlap(spot, other) for other in near)


def _beside(width: float, height: float, taken: list[Frame]) -> Iterator[tuple[float, float]]:
    for other in taken:
        for side in (-1, 1):
            yield round(other.x + side * ((other.width + width) / 2 + _GAP), 4), other.y
            yield other.x, round(other.y + side * ((other.height + height) / 2 + _GAP), 4)


def upright(frame: Frame) -> Frame:
    """The unturned box round a frame."""
    corners = [frame.carrying(Frame(side * frame.width / 2, frame.height / 2)) for side in (-1, 1)]
    width, height = (
        max(abs(each.x - frame.x) for each in corners),
        max(abs(each.y - frame.y) for each in corners),
    )
    return Frame(frame.x, frame.y, 2 * width, 2 * height)


def _overlap(one: Frame, other: Frame) -> bool:
    return (
        2 * abs(one.x - other.x) < one.width + other.width
        and 2 * abs(one.y - other.y) < one.height + other.height
    )
