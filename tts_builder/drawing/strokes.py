"""Turns a line into the polygons that a round pen covers along it."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate, cycle, pairwise
from typing import NamedTuple

from tts_builder.drawing.contours import subdivided
from tts_builder.drawing.geometry import Point

# The cosine of the sharpest turn that needs no round joint.
_GENTLE_TURN = 0.9


class Pen(NamedTuple):
    """Widths spread evenly from start to end, and the lengths of dashes and gaps."""

    widths: tuple[float, ...]
    dash: tuple[float, ...]

    def polygons(self, points: list[Point], scale: float) -> list[list[Point]]:
        pieces = _dashes(points, self.dash) if self.dash else [points]
        return [polygon for piece in pieces for polygon in self._cover(piece, scale)]

    def _cover(self, points: list[Point], scale: float) -> Iterator[list[Point]]:
        points = points[:1] + [b for a, b in pairwise(points) if math.dist(a, b) > 1e-9]
        if len(self.widths) > 1 and len(points) > 1:
            length = sum(map(math.dist, points, points[1:]))
            points = subdivided(points, length / (4 * len(self.widths) - 4))
            travelled = accumulate(map(math.dist, points, points[1:]), initial=0.0)
            radii = [max(0, self._width_at(distance / length)) / 2 for distance in travelled]
        else:
            radii = [self.widths[0] / 2] * len(points)

        yield _disc(points[0], radii[0], scale)
        normals = [_normal(a, b) for a, b in pairwise(points)]
        if not normals:
            return
        near = _across(points[0], normals[0], radii[0])
        for point, radius, (ax, ay), (bx, by) in zip(
            points[1:], radii[1:], normals, [*normals[1:], (0, 0)], strict=True
        ):
            turn = ax * bx + ay * by
            if turn > _GENTLE_TURN:
                far = _across(point, (ax + bx, ay + by), radius / (1 + turn))
                yield [near[0], far[0], far[1], near[1]]
                near = far
            else:
                far = _across(point, (ax, ay), radius)
                yield [near[0], far[0], far[1], near[1]]
                yield _disc(point, radius, scale)
                near = _across(point, (bx, by), radius)

    def _width_at(self, share: float) -> float:
        place = share * (len(self.widths) - 1)
        index = min(int(place), len(self.widths) - 2)
        start, end = self.widths[index : index + 2]
        # Easing into the wider end gives a stroke a belly instead of a corner.
        if end > start:
            return end - (end - start) * (1 - (place - index)) ** 2
        return start - (start - end) * (place - index) ** 2


def _normal(start: Point, end: Point) -> Point:
    length = math.dist(start, end)
    return (start[1] - end[1]) / length, (end[0] - start[0]) / length


def _across(point: Point, normal: Point, reach: float) -> tuple[Point, Point]:
    dx, dy = normal[0] * reach, normal[1] * reach
    return (point[0] + dx, point[1] + dy), (point[0] - dx, point[1] - dy)


def _disc(centre: Point, radius: float, scale: float) -> list[Point]:
    x, y = centre
    return [(x + radius * dx, y + radius * dy) for dx, dy in _ring(4 + int(6 * math.sqrt(radius * scale)))]


@cache
def _ring(corners: int) -> list[Point]:
    return [(math.cos(math.tau * n / corners), math.sin(math.tau * n / corners)) for n in range(corners)]


def _dashes(points: list[Point], pattern: Sequence[float]) -> list[list[Point]]:
    lengths = cycle(pattern)
    pieces, left = [[points[0]]], next(lengths)
    for start, end in pairwise(points):
        while (distance := math.dist(start, end)) > left:
            share = left / distance
            start = (start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share)
            pieces[-1].append(start)
            pieces.append([start])
            left = next(lengths)
        pieces[-1].append(end)
        left -= distance
    return pieces[::2]
