"""Skies, land, water and plants."""

import math
import random

from tts_builder.drawing import Canvas, Radial, circle, curve, ellipse, fade, mix, path, polygon, rect

from .. import palette as p
from .brush import cut, darker, dots, lighter, mottle, painted, puff, ring, scatter, sparkles, union, vertical

Area = tuple[float, float, float, float]

GRASS = "#8fbd62"
# The two curves of one wave, in wavelengths.
_CREST = (0.3, 0, 0.3, -0.2, 0.6, -0.2, -0.075, 0.12, 0.15, 0.2, 0.4, 0.2)
_CLOUD = path(
    "M-20 4C-26 4 -25 -3 -18 -3C-18 -9 -11 -10 -8 -7C-7 -16 7 -16 8 -6"
    "C12 -10 18 -7 17 -2C25 -3 26 4 20 4Q0 6 -20 4Z"
)


def sky(c: Canvas, *colours: str, horizon: float = 100) -> None:
    c.background(vertical(0, horizon, *colours))
    mottle(c, lighter(colours[len(colours) // 2], 0.35), 0.3)


def stars(c: Canvas, bottom: float = 80) -> None:
    for x, y, chance in scatter(50, (0, 0, 160, bottom), 3):
        c.fill(circle(x, y, 0.2 + 0.35 * chance), p.CREAM, opacity=0.5 + 0.5 * chance)
    sparkles(c, 9, (2, 3, 156, bottom * 0.8))


def sun(c: Canvas, x: float, y: float, radius: float, colour: str = "#fff3bd") -> None:
    c.glow(x, y, radius * 4.5, colour, 0.6)
    c.fill(circle(x, y, radius * 1.35), colour, opacity=0.25)
    c.fill(circle(x, y, radius), colour)


def moon(c: Canvas, x: float, y: float, radius: float) -> None:
    sun(c, x, y, radius, "#fff3d0")
    with c.at(x, y, scale=radius / 10):
        c.fill(
            circle(-4, -3, 2) | circle(4, 3, 2.6) | circle(3, -5, 1.1) | circle(-3, 5, 1.2),
            p.SAND,
            opacity=0.6,
        )


def cloud(
    c: Canvas, x: float, y: float, scale: float = 1, colour: str = p.WHITE, under: str = "#dfe6f2"
) -> None:
    with c.at(x, y, scale=(scale if round(x) % 2 else -scale, scale)):
        c.fill(_CLOUD, vertical(-8, 6, colour, under))


def cloud_bank(c: Canvas, y: float, colour: str, under: str, seed: int = 0) -> None:
    billows = [circle(x, y + 9 + drop, 10 + 6 * size) for x, drop, size in scatter(13, (-8, 2, 176, 7), seed)]
    c.fill(union([rect((0, y + 16, 160, 60)), *billows]), vertical(y, y + 26, colour, under))


def land(c: Canvas, outline: str, colour: str, far: bool = False) -> None:
    """Ground below an outline that runs from the left edge to the right."""
    shape = path(outline + "V121H-1Z")
    top = shape.box.y
    with c.clip(shape):
        c.background(
            vertical(top, top + 45, lighter(colour, 0.12), lighter(colour) if far else darker(colour, 0.2))
        )
        if not far:
            mottle(c, lighter(colour, 0.4), 0.35)


def peaks(c: Canvas, base: float, colour: str, *summits: tuple[float, float], snow: str = p.WHITE) -> None:
    for x, y in summits:
        with c.at(x, y, scale=(base - y) / 40), c.clip("M-46 41L-20 15L-14 12L0 0L13 13L19 15L46 41Z"):
            c.background(vertical(0, 44, colour, lighter(colour, 0.35)))
            c.fill("M-20 0H20V14L10 16L6 12L2 17L-4 11L-9 15L-20 11Z", snow)
            c.fill("M0 0L-2 10L5 20L1 28L10 41H50V0Z", p.DUSK, opacity=0.22)


def waves(c: Canvas, y: float, colour: str, length: float, shift: float = 0) -> None:
    rise = length * 0.2
    crest = "c{} {} {} {} {} {}c{} {} {} {} {} {}".format(*(length * share for share in _CREST))
    outline = f"M{-length - shift} {y}" + crest * (int(160 / length) + 3)
    c.fill(outline + "V121H-60Z", vertical(y - rise, y + 18, lighter(colour, 0.15), darker(colour, 0.2)))
    c.stroke(outline, p.WHITE, length * 0.035, opacity=0.8)


def ripples(c: Canvas, area: Area, colour: str, count: int = 14) -> None:
    for x, y, chance in scatter(count, area, 2):
        c.fill(ellipse(x, y, 3 + 6 * chance, 0.4), colour, opacity=0.6)


def bubbles(c: Canvas, count: int, area: Area, largest: float = 3) -> None:
    for x, y, chance in scatter(count, area, 5):
        radius = 0.9 + (largest - 0.9) * chance**2
        c.fill(circle(x, y, radius), Radial((x, y), radius, ["#ffffff10", "#ffffff30", "#ffffffd0"]))
        c.fill(circle(x - radius * 0.35, y - radius * 0.4, radius * 0.22), p.WHITE)


def tree(
    c: Canvas, x: float, y: float, scale: float = 1, colour: str = p.MOSS, fruit: str | None = None
) -> None:
    with c.at(x, y, scale=scale):
        cut(c, "M-3.5 0Q-1.5 -10 -2 -26H2Q1.5 -10 3.5 0Z", p.COCOA)
        c.fill(puff(9, -26, 11) | puff(-9, -25, 10), darker(colour, 0.18))
        cut(c, puff(-1, -34, 14, 11), colour)
        c.fill(puff(-5, -38, 7), lighter(colour, 0.2))
        if fruit:
            c.fill(dots([(-10, -24), (4, -30), (12, -24), (-6, -35), (5, -41), (-1, -24)], 1.3), fruit)


def pine(c: Canvas, x: float, y: float, height: float, colour: str) -> None:
    with c.at(x, y, scale=height / 30):
        c.fill(
            "M0 -30Q2 -24 5 -21L3 -20.5Q5 -15 8 -12L5 -11.5Q7 -6 11 -3L1 -2V2H-1V-2"
            "L-11 -3Q-7 -6 -5 -11.5L-8 -12Q-5 -15 -3 -20.5L-5 -21Q-2 -24 0 -30Z",
            colour,
        )


def bush(c: Canvas, x: float, y: float, radius: float, colour: str = p.MOSS) -> None:
    c.fill(
        puff(x - radius, y + radius * 0.2, radius * 0.75) | puff(x + radius, y + radius * 0.25, radius * 0.7),
        darker(colour, 0.14),
    )
    cut(c, puff(x, y, radius, 11), colour)


def leaf(c: Canvas, x: float, y: float, length: float, angle: float, colour: str) -> None:
    """It grows from (x, y), upward when the angle is 0."""
    with c.at(x, y, angle, length / 20):
        c.fill("M0 0C-10 -4 -7 -14 1 -20C7 -13 9 -4 0 0Z", lighter(colour, 0.1))
        c.fill("M0 0Q-1 -10 1 -20C7 -13 9 -4 0 0Z", darker(colour, 0.14))
        if length > 12:
            c.stroke(
                "M0 0Q-1 -10 .6 -17M-.3 -4l-4 -3M-.3 -4l4 -3M-.4 -9l-3.4 -3M-.4 -9l3.8 -3",
                lighter(colour, 0.35),
                0.35,
            )


def frond(c: Canvas, x: float, y: float, length: float, angle: float, colour: str) -> None:
    """A fern or palm leaf, which droops the way that it leans."""
    sides: tuple[list[tuple[float, float]], ...] = ([], [])
    for n in range(11):
        along = n / 10
        stem_x, stem_y, reach = 9 * along**2, -30 * along, 8 * math.sin(0.5 + 2.5 * along)
        for side, sign in zip(sides, (-1, 1), strict=True):
            side += [
                (stem_x + sign * 0.4, stem_y),
                (stem_x + sign * reach * 0.6, stem_y - 1),
                (stem_x + sign * reach + 2 * along, stem_y - 4.5 + sign * 3 * along),
            ]
    with c.at(x, y, angle, (math.copysign(length / 30, angle), length / 30)):
        c.fill(
            polygon(sides[0] + sides[1][::-1]), vertical(-30, 0, lighter(colour, 0.15), darker(colour, 0.15))
        )


def grass(c: Canvas, area: Area, colour: str, count: int = 16) -> None:
    for x, y, chance in scatter(count, area, 4):
        c.stamp(_tuft, x, y, 8, colour, chance > 0.5)


def _tuft(c: Canvas, colour: str, tall: bool) -> None:
    with c.at(scale=(1.2, 1.3) if tall else (-0.9, 0.8)):
        c.fill(
            "M-1.4 0Q-1.6 -2 -3 -3.6Q-1 -2.8 -.5 -1Q-.6 -3 .4 -5.4Q.4 -3 .7 -1Q1.4 -3 3.2 -3.6Q1.8 -2 1.5 0Z",
            colour,
        )


def flowers(c: Canvas, count: int, area: Area, *colours: str) -> None:
    for n, (x, y, chance) in enumerate(scatter(count, area, 6)):
        c.stamp(_flower, x, y, 9, colours[n % len(colours)], 1.2 if chance > 0.5 else 0.85)


def _flower(c: Canvas, colour: str, scale: float) -> None:
    with c.at(scale=scale):
        c.stroke("M0 0Q1 3 0 6M.4 4.5l2 -1.6", p.PINE, 0.5)
        c.fill(dots(ring(0, 0, 1.4, 5), 1.05), colour)
        c.fill(circle(0, 0, 0.8), p.ORANGE)


def birds(c: Canvas, x: float, y: float, colour: str = p.WHITE) -> None:
    for dx, dy, scale in ((0, 0, 1), (11, -5, 0.75), (17, 4, 0.6)):
        with c.at(x + dx, y + dy, -10, scale):
            c.fill("M-5 -1Q-2 -3.6 0 -.4Q2 -3.6 5 -1Q2 -1.8 0 1.2Q-2 -1.8 -5 -1Z", colour)


def house(c: Canvas, x: float, y: float, scale: float, wall: str, roof: str, glass: str = p.BUTTER) -> None:
    with c.at(x, y, scale=scale):
        c.fill("M-8 0V-15L0 -23L8 -15V0Z", wall)
        c.fill("M8 0V-15H18V0Z", darker(wall, 0.2))
        c.fill("M0 -24H6V-28H9V-24H11L20 -14H8L0 -22L-8 -14H-10Z", roof)
        c.fill(
            union(rect((left, top, 3, 4)) for left, top in ((-5, -13), (2, -13), (-5, -6), (11.5, -10))),
            glass,
        )
        c.fill("M1.5 0V-5a2 2 0 0 1 4 0V0Z", darker(roof))


def skyline(c: Canvas, base: float, tallest: float, colour: str, seed: int, lit: bool = True) -> None:
    chance, x = random.Random(seed), -4.0
    while x < 160:
        width, top = 10 + 7 * chance.random(), base - tallest * (0.4 + 0.6 * chance.random())
        spire = 8 * chance.random() if chance.random() < 0.45 else 0
        c.fill(
            polygon([(x, 121), (x, top), (x + width / 2, top - spire), (x + width, top), (x + width, 121)]),
            mix(colour, p.NIGHT, 0.14 * chance.random()),
        )
        for n in range(12 if lit else 0):
            if chance.random() < 0.45:
                c.fill(rect((x + 2 + n % 3 * (width - 5.6) / 2, top + 3 + n // 3 * 5, 1.6, 2.4)), p.BUTTER)
        x += width - 0.5


def fence(c: Canvas, y: float, colour: str = p.CREAM) -> None:
    c.stroke(f"M0 {y - 5}H160M0 {y - 15}H160", darker(colour, 0.18), 2)
    for x in range(2, 164, 8):
        c.stamp(_picket, x, y - 10 + x % 3 * 0.4, 14, colour)


def _picket(c: Canvas, colour: str) -> None:
    cut(c, "M-2.6 11V-9L0 -12L2.6 -9V11Z", colour)


def garden(c: Canvas, *heavens: str, lawn: str = GRASS, paling: str = p.CREAM) -> None:
    """A lawn from y = 86 down, with a fence and the neighbours' trees behind it."""
    sky(c, *heavens, horizon=80)
    cloud(c, 25, 20, 0.8)
    cloud(c, 132, 14, 0.6)
    for x, y, radius in ((8, 66, 15), (58, 72, 11), (108, 70, 12), (152, 64, 16)):
        bush(c, x, y, radius, mix(lawn, heavens[0], 0.45))
    fence(c, 87, paling)
    land(c, "M-1 87Q80 83 161 87", lawn)
    grass(c, (0, 90, 160, 30), darker(lawn, 0.2))


def near_leaves(c: Canvas, x: float, colour: str = "#3f7f58") -> None:
    """A plant at the viewer's feet, in the left or right corner."""
    with c.at(x, 124, scale=(1 if x < 80 else -1, 1)):
        for angle, length, shade in ((2, 30, 0.2), (66, 26, 0.15), (32, 27, 0)):
            leaf(c, 0, 0, length, angle, darker(colour, shade))


def toadstool(c: Canvas, x: float, y: float, scale: float = 1) -> None:
    with c.at(x, y, scale=scale):
        cut(c, "M-2.4 0L-1.5 -8H1.5L2.4 0Q0 1 -2.4 0Z", p.CREAM)
        with painted(c, "M-7 -6C-7 -15 7 -15 7 -6Q0 -4.5 -7 -6Z", "#dd4a3c", 1):
            c.fill(dots([(-3.5, -8), (0, -11), (3.4, -8.4)], 1.1), p.CREAM)


def streaks(c: Canvas, area: Area, colour: str = p.WHITE, count: int = 5) -> None:
    """The rush of air behind something fast."""
    for x, y, chance in scatter(count, area, 1):
        c.stroke(curve([(x, y), (x + 12 + 12 * chance, y)]), fade(colour, 0.7), (0.1, 0.9))
