"""The outline of each fragment, about 1 in radius. The meshes and the printed symbols share them."""

import math
from functools import cache

from tts_builder.drawing import Point


def _arc(x: float, y: float, radius: float, start: float, end: float, steps: int) -> list[Point]:
    angles = (math.radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def _mirrored(right_half: list[Point]) -> list[Point]:
    return right_half + [(-x, y) for x, y in reversed(right_half) if x > 1e-9]


def _softened(corners: list[Point], reach: float) -> list[Point]:
    """Every sharp corner replaced by a curve that begins at most `reach` before it."""
    points: list[Point] = []
    for index, corner in enumerate(corners):
        start, end = (_toward(corner, corners[(index + step) % len(corners)], reach) for step in (-1, 1))
        middle = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
        if math.dist(middle, corner) < 0.025:
            points.append(corner)
            continue
        for t in (0, 0.3, 0.5, 0.7, 1):
            x, y = ((1 - t) ** 2 * start[n] + 2 * t * (1 - t) * corner[n] + t * t * end[n] for n in (0, 1))
            points.append((x, y))
    return points


def _toward(corner: Point, other: Point, reach: float) -> Point:
    share = min(0.46, reach / math.dist(corner, other))
    return corner[0] + (other[0] - corner[0]) * share, corner[1] + (other[1] - corner[1]) * share


def _crescent() -> list[Point]:
    """Its horns are blunt, because a sharp one has no room for the mesh's bevel."""
    half = [*_arc(0, 0, 0.98, 180, 54, 9), (0.76, 0.56), *_arc(0.46, 0, 0.5, 88, 168, 4)]
    whole = half + [(x, -y) for x, y in reversed(half[1:])]
    cos, sin = math.cos(math.radians(-35)), math.sin(math.radians(-35))
    return [(0.04 + x * cos - y * sin, x * sin + y * cos) for x, y in whole]


_CORNERS = {
    "drop": _mirrored([(0, -1.16), (0.32, -0.76), *_arc(0, 0.1, 0.93, -34, 90, 9)]),
    "tree": _mirrored([(0, -1.14), (0.72, -0.18), (0.42, -0.18), (1.08, 0.64), (0.27, 0.64), (0.27, 1)]),
    "moon": _crescent(),
    "heart": _mirrored([(0, -0.46), *_arc(0.48, -0.36, 0.5, -140, 38, 12), (0, 1.12)]),
    "star": [
        point
        for tip in range(-90, 270, 72)
        for point in (_arc(0, 0.07, 1.18, tip, tip, 1)[0], _arc(0, 0.07, 0.58, tip + 36, tip + 36, 1)[0])
    ],
}


@cache
def outline(shape: str) -> tuple[Point, ...]:
    return tuple(_softened(_CORNERS[shape], 0.24))
