"""Shapes, and the functions that make them. Angles are degrees, clockwise."""

import math
import random
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from tts_builder.drawing import contours
from tts_builder.drawing.contours import Contour
from tts_builder.drawing.errors import DrawingError
from tts_builder.drawing.geometry import Box, BoxLike, Point, Transform
from tts_builder.drawing.strokes import Pen

# How far along its tangent the handle of a quarter circle lies.
_HANDLE = 0.5523


class Shape(NamedTuple):
    """An area or a line. `a | b` joins two shapes, and `a - b` cuts one out of the other."""

    contours: tuple[Contour, ...] = ()
    pen: Pen | None = None
    # Shapes that are then added (True) or cut away (False), in order.
    parts: tuple[tuple["Shape", bool], ...] = ()

    def __or__(self, other: "Shape") -> "Shape":
        return Shape(self.contours, self.pen, (*self.parts, (other, True)))

    def __sub__(self, other: "Shape") -> "Shape":
        return Shape(self.contours, self.pen, (*self.parts, (other, False)))

    @property
    def box(self) -> Box:
        """The box round the outline and the handles of its curves, without any pen's width."""
        points = [contour.start for contour in self.contours]
        points += [point for contour in self.contours for segment in contour.segments for point in segment]
        points += [corner for part, added in self.parts if added for corner in part.box.corners]
        xs, ys = zip(*points or [(0, 0)], strict=True)
        return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    def stroked(self, width: float | Sequence[float], dash: Sequence[float] = ()) -> "Shape":
        """The area that a round pen covers along every outline. Several widths make it taper."""
        widths = (width,) if isinstance(width, int | float) else tuple(width)
        if not widths or min(widths) < 0:
            raise DrawingError(f"a stroke cannot have the width {width}")
        if dash and (min(dash) < 0 or sum(dash) <= 0):
            raise DrawingError(f"{list(dash)} are not the lengths of dashes and gaps")
        parts = tuple((part.stroked(widths, dash), True) for part, _ in self.parts)
        return Shape(self.contours, Pen(widths, tuple(dash)), parts)

    def rough(self, amount: float, step: float | None = None, seed: int = 0) -> "Shape":
        """The shape with a torn edge, which strays by up to `amount` about every `step`."""
        if amount <= 0:
            return self
        chance = random.Random(seed)
        torn = tuple(_torn(contour, amount, step or 4 * amount, chance) for contour in self.contours)
        parts = tuple((part.rough(amount, step, seed + 1), added) for part, added in self.parts)
        return Shape(torn, self.pen, parts)


def _torn(contour: Contour, amount: float, step: float, chance: random.Random) -> Contour:
    points = contours.subdivided(contour.flattened(0.2 / amount), step)
    if contour.closed and len(points) > 1:
        points.pop()
    strayed = [
        (x + amount * (2 * chance.random() - 1), y + amount * (2 * chance.random() - 1)) for x, y in points
    ]
    return contours.straight(strayed, contour.closed)


@lru_cache(maxsize=2048)
def path(data: str) -> Shape:
    """SVG path data. Where its subpaths overlap, they leave a hole."""
    from tts_builder.drawing import svg_paths  # here, as fontTools is slow to load and layers need none

    return Shape(svg_paths.parse(data))


def rect(box: BoxLike, radius: float = 0) -> Shape:
    box = Box(*box)
    radius = min(radius, box.width / 2, box.height / 2)
    if radius <= 0:
        return polygon(box.corners)
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    near = radius * (1 - _HANDLE)
    segments = (
        ((right - radius, top),),
        ((right - near, top), (right, top + near), (right, top + radius)),
        ((right, bottom - radius),),
        ((right, bottom - near), (right - near, bottom), (right - radius, bottom)),
        ((left + radius, bottom),),
        ((left + near, bottom), (left, bottom - near), (left, bottom - radius)),
        ((left, top + radius),),
        ((left, top + near), (left + near, top), (left + radius, top)),
    )
    return Shape((Contour((left + radius, top), segments, True),))


def ellipse(x: float, y: float, x_radius: float, y_radius: float, rotate: float = 0) -> Shape:
    k = _HANDLE
    unit = [(1, k), (k, 1), (0, 1), (-k, 1), (-1, k), (-1, 0), (-1, -k), (-k, -1), (0, -1), (k, -1), (1, -k)]
    points = Transform.placing(x, y, rotate, (x_radius, y_radius)).apply([*unit, (1, 0)])
    return Shape((Contour(points[-1], tuple(tuple(points[n : n + 3]) for n in (0, 3, 6, 9)), True),))


def circle(x: float, y: float, radius: float) -> Shape:
    return ellipse(x, y, radius, radius)


def polygon(points: Iterable[Point]) -> Shape:
    corners = list(points)
    return Shape((contours.straight(corners, closed=True),) if corners else ())


def line(points: Iterable[Point]) -> Shape:
    """Straight steps through the points, left open."""
    corners = list(points)
    return Shape((contours.straight(corners, closed=False),) if corners else ())


def curve(points: Iterable[Point], closed: bool = False) -> Shape:
    """A smooth curve through the points."""
    knots = list(points)
    return Shape((contours.smooth(knots, closed),) if knots else ())


def regular_polygon(x: float, y: float, radius: float, sides: int, rotate: float = 0) -> Shape:
    """Unrotated, it has a corner at the top."""
    return _spokes(x, y, [radius] * sides, rotate)


def star(x: float, y: float, radius: float, inner: float, points: int = 5, rotate: float = 0) -> Shape:
    """Unrotated, it has a point at the top. `inner` is the radius between the points."""
    return _spokes(x, y, [radius, inner] * points, rotate)


def _spokes(x: float, y: float, radii: list[float], rotate: float) -> Shape:
    angles = (math.radians(rotate) + math.tau * n / len(radii) for n in range(len(radii)))
    return polygon((x + r * math.sin(a), y - r * math.cos(a)) for r, a in zip(radii, angles, strict=True))
