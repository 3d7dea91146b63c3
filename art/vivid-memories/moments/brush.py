"""The manner that all the pictures share: gouache on cut paper, lit from the upper left.

Throughout this package, `c` is the canvas and `p` is the palette.
"""

import math
import random
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import reduce

from tts_builder.drawing import (
    Box,
    Canvas,
    Linear,
    Point,
    Radial,
    Shape,
    Texture,
    circle,
    ellipse,
    fade,
    mix,
    path,
    polygon,
)

from .. import palette as p

# Every picture is drawn in these coordinates.
VIEW = Box(0, 0, 160, 120)

_SHADE = "#3a2150"
_SUNLIGHT = "#fff8dc"


def darker(colour: str, share: float = 0.25) -> str:
    return mix(colour, _SHADE, share)


def lighter(colour: str, share: float = 0.3) -> str:
    return mix(colour, _SUNLIGHT, share)


def union(shapes: Iterable[Shape]) -> Shape:
    return reduce(Shape.__or__, shapes)


def dots(points: Iterable[Point], radius: float) -> Shape:
    return union(circle(x, y, radius) for x, y in points)


def ring(x: float, y: float, radius: float, count: int, start: float = 0, sweep: float = 360) -> list[Point]:
    """Points round a circle, clockwise from the top."""
    angles = (math.radians(start + sweep * n / count) for n in range(count))
    return [(x + radius * math.sin(angle), y - radius * math.cos(angle)) for angle in angles]


def puff(x: float, y: float, radius: float, lobes: int = 9) -> Shape:
    """A scalloped ball, for foliage, curls and steam."""
    corners = ring(x, y, radius * 0.86, lobes, x * 37)
    bulges = ring(x, y, radius * (0.86 + 2.2 / lobes), lobes, x * 37 + 180 / lobes)
    arcs = (
        f"Q{bx} {by} {cx} {cy}" for (bx, by), (cx, cy) in zip(bulges, corners[1:] + corners[:1], strict=True)
    )
    return path(f"M{corners[0][0]} {corners[0][1]}{''.join(arcs)}Z")


def scatter(
    count: int, box: tuple[float, float, float, float], seed: int
) -> Iterator[tuple[float, float, float]]:
    """Places that look random but never clump, each with a chance from 0 to 1."""
    chance = random.Random(seed)
    left, top, width, height = box
    for n in range(count):
        across = (n + chance.random()) / count
        down = (n * 0.618 + seed * 0.37 + 0.3 * chance.random()) % 1
        yield left + width * across, top + height * down, chance.random()


def vertical(top: float, bottom: float, *colours: str) -> Linear:
    return Linear((0, top), (0, bottom), colours)


def _lit(shape: Shape, *colours: str) -> Linear:
    box = shape.box.inset(-0.5)
    return Linear((box.x + box.width * 0.3, box.y), (box.x + box.width * 0.7, box.bottom), colours)


def cut(c: Canvas, shape: Shape | str, colour: str) -> None:
    """A piece of painted paper, which lifts a little from what is under it."""
    shape = path(shape) if isinstance(shape, str) else shape
    c.shadow(shape, 0.6, (0.3, 0.6), fade(_SHADE, 0.3))
    c.fill(shape, _lit(shape, lighter(colour, 0.16), colour, darker(colour, 0.14)))


@contextmanager
def painted(c: Canvas, shape: Shape | str, colour: str, depth: float = 2) -> Iterator[None]:
    """A rounded form. What the block draws is its pattern, and goes under its shading."""
    shape = path(shape) if isinstance(shape, str) else shape
    c.shadow(shape, 0.8, (0.3, 0.7), fade(_SHADE, 0.32))
    with c.clip(shape):
        c.background(darker(colour, 0.26))
        with c.at(-0.6 * depth, -depth):
            c.fill(shape, lighter(colour, 0.06), blur=depth * 0.45)
        yield
        c.background(
            _lit(shape, fade(_SUNLIGHT, 0.2), fade(_SUNLIGHT, 0), fade(_SHADE, 0), fade(_SHADE, 0.14))
        )


def solid(c: Canvas, shape: Shape | str, colour: str, depth: float = 2) -> None:
    """A rounded form of one colour."""
    with painted(c, shape, colour, depth):
        pass


def ground_shadow(c: Canvas, x: float, y: float, radius: float) -> None:
    c.fill(ellipse(x, y, radius, 1.5 + radius * 0.07), _SHADE, opacity=0.28, blur=1)


def mottle(c: Canvas, colour: str, opacity: float = 0.3) -> None:
    """The uneven drying of paint, over all of the current clip."""
    c.background(Texture("blotches", colour, 16), opacity=opacity)


def rays(c: Canvas, x: float, y: float, colour: str, opacity: float = 0.25, count: int = 14) -> None:
    edges = ring(x, y, 220, 2 * count, 7)
    fan = polygon(point for n in range(count) for point in ((x, y), edges[2 * n], edges[2 * n + 1]))
    c.fill(fan, Radial((x, y), 120, [fade(colour, opacity), fade(colour, 0)]), blur=1)


def sparkle(c: Canvas, x: float, y: float, size: float, colour: str = p.WHITE) -> None:
    c.stamp(_sparkle, x, y, 2.5 * size + 1, round(size * 2) / 2, colour)


def sparkles(c: Canvas, count: int, box: tuple[float, float, float, float], colour: str = p.BUTTER) -> None:
    for x, y, chance in scatter(count, box, count):
        sparkle(c, x, y, 1 + 2 * chance**2, colour)


def _sparkle(c: Canvas, size: float, colour: str) -> None:
    with c.at(scale=size):
        c.glow(0, 0, 1.8, colour, 0.45)
        c.fill("M0 -1.2Q.15 -.15 1 0Q.15 .15 0 1.2Q-.15 .15 -1 0Q-.15 -.15 0 -1.2Z", colour)


def finish(c: Canvas) -> None:
    """Warm corners and the tooth of the paper, which bind the layers into one picture."""
    c.background(Radial((78, 56), 104, [(0.7, "#e0907800"), (1, "#e0907830")]), blend="multiply")
    c.background(Texture("grain", _SUNLIGHT, 0.3), opacity=0.11)
    c.background(Texture("paper", "#b08a78", 0.4), opacity=0.13, blend="multiply")
