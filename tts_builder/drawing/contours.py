"""Outlines made of lines and Bézier curves, and their conversion to straight steps."""

import math
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from tts_builder.drawing.geometry import Point

# One point is a line to it. Three are the handles and the end of a cubic curve.
Segment = tuple[Point, ...]

_TOLERANCE_PIXELS = 0.1


class Contour(NamedTuple):
    start: Point
    segments: tuple[Segment, ...]
    closed: bool

    def flattened(self, scale: float) -> list[Point]:
        """Points close enough to look smooth at `scale` pixels a unit. A closed one ends at its start."""
        points = [self.start]
        for segment in self.segments:
            if len(segment) == 1:
                points.append(segment[0])
                continue
            (x0, y0), (x1, y1), (x2, y2), (x3, y3) = points[-1], *segment
            bend = max(
                math.hypot(x0 - 2 * x1 + x2, y0 - 2 * y1 + y2), math.hypot(x1 - 2 * x2 + x3, y1 - 2 * y2 + y3)
            )
            steps = min(200, 1 + int(math.sqrt(0.75 * bend * scale / _TOLERANCE_PIXELS)))
            points += [
                (a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3)
                for a, b, c, d in _bezier_weights(steps)
            ]
        if self.closed and points[-1] != self.start:
            points.append(self.start)
        return points


@cache
def _bezier_weights(steps: int) -> list[tuple[float, float, float, float]]:
    times = [step / steps for step in range(1, steps + 1)]
    return [((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3) for t in times]


def straight(points: Sequence[Point], closed: bool) -> Contour:
    return Contour(points[0], tuple((point,) for point in points[1:]), closed)


def smooth(points: Sequence[Point], closed: bool) -> Contour:
    """A Catmull-Rom spline through the points."""
    ring = [points[-1], *points, *points[:2]] if closed else [points[0], *points, points[-1]]
    segments = tuple(
        (
            (start[0] + (end[0] - before[0]) / 6, start[1] + (end[1] - before[1]) / 6),
            (end[0] - (after[0] - start[0]) / 6, end[1] - (after[1] - start[1]) / 6),
            end,
        )
        for before, start, end, after in zip(ring, ring[1:], ring[2:], ring[3:], strict=False)
    )
    return Contour(points[0], segments, closed)


def subdivided(points: Sequence[Point], longest: float) -> list[Point]:
    """The same line, with no step longer than `longest`."""
    result = [points[0]]
    for (x0, y0), (x1, y1) in pairwise(points):
        steps = math.ceil(math.hypot(x1 - x0, y1 - y0) / longest)
        result += [(x0 + (x1 - x0) * n / steps, y0 + (y1 - y0) * n / steps) for n in range(1, steps + 1)]
    return result
