"""The plane and vector geometry that meshes are built with."""

import math
from collections.abc import Sequence

Point = tuple[float, float]
Vector = tuple[float, float, float]

_TINY = 1e-12


def minus(a: Vector, b: Vector) -> Vector:
    return a[0] - b[0], a[1] - b[1], a[2] - b[2]


def dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def cross(a: Vector, b: Vector) -> Vector:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def unit(vector: Vector) -> Vector:
    """The same direction at length 1. No direction at all counts as up."""
    length = math.hypot(*vector)
    return (vector[0] / length, vector[1] / length, vector[2] / length) if length else (0, 1, 0)


def signed_area(outline: Sequence[Point]) -> float:
    return sum(_bend(outline[0], outline[i - 1], outline[i]) for i in range(2, len(outline))) / 2


def inset(outline: Sequence[Point], distance: float) -> list[Point]:
    """The outline with every side moved inward. Sharp corners move at most twice as far."""
    inward = math.copysign(distance, signed_area(outline))
    moved = []
    for i, (x, y) in enumerate(outline):
        before, after = outline[i - 1], outline[(i + 1) % len(outline)]
        ax, ay, _ = unit((x - before[0], y - before[1], 0))
        bx, by, _ = unit((after[0] - x, after[1] - y, 0))
        dx, dy, _ = unit((-ay - by, ax + bx, 0))
        reach = inward / max(0.5, dy * ax - dx * ay)
        moved.append((x + dx * reach, y + dy * reach))
    return moved


def triangulate(outline: Sequence[Point]) -> list[tuple[int, int, int]]:
    """Index triples that cover the outline and run the same way round, found by clipping ears."""
    area = signed_area(outline)
    if abs(area) < _TINY:
        return []
    points = [(x, y if area > 0 else -y) for x, y in outline]
    left = list(range(len(points)))
    triangles = []
    while len(left) >= 3:
        corners = [(left[i - 1], left[i], left[(i + 1) % len(left)]) for i in range(len(left))]
        dents = [points[b] for a, b, c in corners if _bend(points[a], points[b], points[c]) <= _TINY]
        ears = ((a, b, c) for a, b, c in corners if _is_ear(points[a], points[b], points[c], dents))
        # An outline that crosses itself may have no ear; cutting anywhere still ends the loop.
        ear = next(ears, corners[0])
        triangles.append(ear)
        left.remove(ear[1])
    return triangles


def _bend(a: Point, b: Point, c: Point) -> float:
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def _is_ear(a: Point, b: Point, c: Point, dents: Sequence[Point]) -> bool:
    return _bend(a, b, c) > _TINY and not any(
        dent not in (a, b, c) and min(_bend(a, b, dent), _bend(b, c, dent), _bend(c, a, dent)) >= -_TINY
        for dent in dents
    )
