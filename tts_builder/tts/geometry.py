"""Points, rotations and boxes, in Unity's convention: y is up, and angles apply in the order z, x, y."""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple


class Vec(NamedTuple):
    x: float
    y: float
    z: float

    def plus(self, other: "Vec") -> "Vec":
        return Vec(self.x + other.x, self.y + other.y, self.z + other.z)

    def minus(self, other: "Vec") -> "Vec":
        return Vec(self.x - other.x, self.y - other.y, self.z - other.z)

    def times(self, factor: float) -> "Vec":
        return Vec(self.x * factor, self.y * factor, self.z * factor)

    def scaled(self, by: "Vec") -> "Vec":
        return Vec(self.x * by.x, self.y * by.y, self.z * by.z)

    def dot(self, other: "Vec") -> float:
        return self.x * other.x + self.y * other.y + self.z * other.z

    def unsigned(self) -> "Vec":
        return Vec(abs(self.x), abs(self.y), abs(self.z))

    def length(self) -> float:
        return math.hypot(*self)

    def flat_distance(self, other: "Vec") -> float:
        return math.hypot(self.x - other.x, self.z - other.z)

    def saved(self) -> dict[str, float]:
        return {"x": self.x, "y": self.y, "z": self.z}


ZERO = Vec(0.0, 0.0, 0.0)
ONE = Vec(1.0, 1.0, 1.0)
UP = Vec(0.0, 1.0, 0.0)


def saved_vec(data: Any, prefix: str = "", default: float = 0.0) -> Vec:
    """Reads `{x, y, z}`, or with a prefix such as "pos" a part of a Transform."""
    data = data or {}
    keys = (prefix + "X", prefix + "Y", prefix + "Z") if prefix else "xyz"
    return Vec(*(float(data.get(key) or 0) if key in data else default for key in keys))


class Axes(NamedTuple):
    """A rotation, as the world directions of the local x, y and z."""

    right: Vec
    up: Vec
    forward: Vec

    def to_world(self, local: Vec) -> Vec:
        (a, b, c), (x, y, z) = self, local
        return Vec(a.x * x + b.x * y + c.x * z, a.y * x + b.y * y + c.y * z, a.z * x + b.z * y + c.z * z)

    def to_local(self, world: Vec) -> Vec:
        return Vec(self.right.dot(world), self.up.dot(world), self.forward.dot(world))

    def carrying(self, inner: "Axes") -> "Axes":
        """The rotation of a child that is turned by `inner` relative to this one."""
        return Axes(*map(self.to_world, inner))

    def relative(self, other: "Axes") -> "Axes":
        return Axes(*map(self.to_local, other))

    def angles(self) -> Vec:
        right, up, forward = self
        pitch = math.asin(max(-1.0, min(1.0, -forward.y)))
        if abs(forward.y) > 0.999999:
            yaw, roll = math.atan2(-right.z, right.x), 0.0
        else:
            yaw, roll = math.atan2(forward.x, forward.z), math.atan2(right.y, up.y)
        return Vec(*(round(math.degrees(angle), 6) % 360 for angle in (pitch, yaw, roll)))


@lru_cache(maxsize=4096)
def axes_of(rotation: Vec) -> Axes:
    sx, sy, sz = (round(math.sin(math.radians(angle)), 15) for angle in rotation)
    cx, cy, cz = (round(math.cos(math.radians(angle)), 15) for angle in rotation)
    return Axes(
        Vec(cy * cz + sy * sx * sz, cx * sz, cy * sx * sz - sy * cz),
        Vec(sy * sx * cz - cy * sz, cx * cz, sy * sz + cy * sx * cz),
        Vec(sy * cx, -sx, cy * cx),
    )


def canonical(rotation: Vec) -> Vec:
    """The same rotation as Unity reports it: angles from 0 to 360, and a pitch within 90 of level."""
    x, y, z = rotation
    if 90 < x % 360 < 270:
        x, y, z = 180 - x, y + 180, z + 180
    return Vec(x % 360, y % 360, z % 360)


def turn_between(start: Vec, end: Vec) -> Vec:
    """The shortest way round, angle by angle."""
    return Vec(*((b - a + 180) % 360 - 180 for a, b in zip(start, end, strict=True)))


@dataclass(frozen=True)
class Bounds:
    """A box whose edges follow the axes."""

    center: Vec
    size: Vec


class OrientedBox:
    """A rotated box in the world."""

    __slots__ = ("axes", "center", "half", "high", "low")

    def __init__(self, center: Vec, half: Vec, axes: Axes) -> None:
        self.center, self.half, self.axes = center, half, axes
        reach = Axes(axes.right.unsigned(), axes.up.unsigned(), axes.forward.unsigned()).to_world(half)
        self.low, self.high = center.minus(reach), center.plus(reach)

    def bounds(self) -> Bounds:
        return Bounds(self.center, self.high.minus(self.low))

    def reach(self, direction: Vec) -> float:
        """How far the box extends from its centre along a unit direction."""
        return self.axes.to_local(direction).unsigned().dot(self.half)

    def contains(self, point: Vec) -> bool:
        x, y, z = self.axes.to_local(point.minus(self.center))
        return abs(x) <= self.half.x and abs(y) <= self.half.y and abs(z) <= self.half.z

    def overlaps(self, other: "OrientedBox") -> bool:
        low, high = other.low, other.high
        if low.x > self.high.x or high.x < self.low.x or low.z > self.high.z or high.z < self.low.z:
            return False
        if self.contains(other.center):
            return True
        gap = other.center.minus(self.center)
        return all(
            abs(gap.dot(axis)) <= self.reach(axis) + other.reach(axis) for axis in (*self.axes, *other.axes)
        )

    def top_at(self, x: float, z: float) -> float | None:
        """The height of the box above a point of the table, if it is there at all."""
        if not (self.low.x <= x <= self.high.x and self.low.z <= z <= self.high.z):
            return None
        start = self.high.y + 1
        hit = self.hit(Vec(x, start, z), Vec(0, -1, 0))
        return None if hit is None else start - hit[0]

    def hit(self, origin: Vec, direction: Vec, margin: Vec = ZERO) -> tuple[float, Vec] | None:
        """Distance and normal where a ray enters the box grown by `margin`; distance 0 from inside."""
        start, step = self.axes.to_local(origin.minus(self.center)), self.axes.to_local(direction)
        enter, leave, normal = 0.0, math.inf, direction.times(-1)
        for at, speed, half, axis in zip(start, step, self.half.plus(margin), self.axes, strict=True):
            if abs(speed) < 1e-9:
                if abs(at) > half:
                    return None
                continue
            near, far = sorted(((-half - at) / speed, (half - at) / speed))
            if near > enter:
                enter, normal = near, axis.times(-1 if speed > 0 else 1)
            leave = min(leave, far)
        return (enter, normal) if enter <= leave else None
