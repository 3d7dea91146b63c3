"""Points, boxes and affine transforms."""

import math
from collections.abc import Iterable
from typing import NamedTuple

Point = tuple[float, float]
# Left, top, right and bottom in whole pixels, as Pillow takes them.
Bounds = tuple[int, int, int, int]
# A Box, or a plain (x, y, width, height).
BoxLike = tuple[float, float, float, float]


class Box(NamedTuple):
    """An upright rectangle, given by its top left corner and its size."""

    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Box":
        """The box whose centre is (x, y)."""
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> list[Point]:
        return [(self.x, self.y), (self.right, self.y), (self.right, self.bottom), (self.x, self.bottom)]

    def inset(self, x: float, y: float | None = None) -> "Box":
        """The box with a margin taken off every side. A negative margin grows it."""
        y = x if y is None else y
        return Box(self.x + x, self.y + y, self.width - 2 * x, self.height - 2 * y)


class Transform(NamedTuple):
    """x' = xx·x + xy·y + dx and y' = yx·x + yy·y + dy, in the order that Pillow takes."""

    xx: float = 1
    xy: float = 0
    dx: float = 0
    yx: float = 0
    yy: float = 1
    dy: float = 0

    @classmethod
    def placing(cls, x: float = 0, y: float = 0, rotate: float = 0, scale: float | Point = 1) -> "Transform":
        """Scale, then turn clockwise by degrees, then move."""
        across, down = scale if isinstance(scale, tuple) else (scale, scale)
        # Rounding makes quarter turns exact.
        cos, sin = round(math.cos(math.radians(rotate)), 12), round(math.sin(math.radians(rotate)), 12)
        return cls(cos * across, -sin * down, x, sin * across, cos * down, y)

    def __matmul__(self, inner: "Transform") -> "Transform":
        xx, xy, dx, yx, yy, dy = self
        return Transform(
            xx * inner.xx + xy * inner.yx,
            xx * inner.xy + xy * inner.yy,
            xx * inner.dx + xy * inner.dy + dx,
            yx * inner.xx + yy * inner.yx,
            yx * inner.xy + yy * inner.yy,
            yx * inner.dx + yy * inner.dy + dy,
        )

    def apply(self, points: Iterable[Point]) -> list[Point]:
        xx, xy, dx, yx, yy, dy = self
        return [(xx * x + xy * y + dx, yx * x + yy * y + dy) for x, y in points]

    def inverse(self) -> "Transform":
        xx, xy, dx, yx, yy, dy = self
        area = xx * yy - xy * yx
        return Transform(
            yy / area,
            -xy / area,
            (xy * dy - yy * dx) / area,
            -yx / area,
            xx / area,
            (yx * dx - xx * dy) / area,
        )

    @property
    def scale(self) -> float:
        """How much a length grows, on average."""
        return math.sqrt(abs(self.xx * self.yy - self.xy * self.yx))

    @property
    def keeps_axes(self) -> bool:
        """Whether upright rectangles stay upright."""
        return self.xy == self.yx == 0 or self.xx == self.yy == 0


def enclosing(points: Iterable[Point]) -> Bounds:
    """The whole pixels that hold all of the points."""
    xs, ys = zip(*points, strict=True)
    return math.floor(min(xs)), math.floor(min(ys)), math.ceil(max(xs)), math.ceil(max(ys))


def overlap(one: Bounds, other: Bounds) -> Bounds | None:
    left, top = max(one[0], other[0]), max(one[1], other[1])
    right, bottom = min(one[2], other[2]), min(one[3], other[3])
    return (left, top, right, bottom) if left < right and top < bottom else None


def size_of(bounds: Bounds) -> tuple[int, int]:
    return bounds[2] - bounds[0], bounds[3] - bounds[1]


def relative(bounds: Bounds, outer: Bounds) -> Bounds:
    """`bounds`, measured from the corner of `outer`."""
    return bounds[0] - outer[0], bounds[1] - outer[1], bounds[2] - outer[0], bounds[3] - outer[1]


def grown(bounds: Bounds, margin: int) -> Bounds:
    return bounds[0] - margin, bounds[1] - margin, bounds[2] + margin, bounds[3] + margin
