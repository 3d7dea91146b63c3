"""Rooms, and the things that lie about in them."""

from typing import Literal

from tts_builder.drawing import Canvas, Radial, circle, ellipse, fade, polygon, rect, star

from .. import palette as p
from .brush import (
    cut,
    darker,
    dots,
    ground_shadow,
    lighter,
    mottle,
    painted,
    ring,
    solid,
    sparkle,
    union,
    vertical,
)
from .scenery import bush, cloud, leaf

Wallpaper = Literal["stripes", "sprigs", "stars", "tiles", "boards"]

FLOOR = "#d9a56c"
_SKIRTING = 88


def room(c: Canvas, wall: str, paper: Wallpaper, floor: str = FLOOR) -> None:
    c.background(Radial((66, 48), 115, [lighter(wall, 0.5), wall, darker(wall, 0.2)]))
    _wallpaper(c, wall, paper)
    mottle(c, lighter(wall, 0.6), 0.3)
    c.fill(
        rect((0, _SKIRTING, 160, 32)),
        vertical(_SKIRTING, 120, darker(floor, 0.14), floor, lighter(floor, 0.1)),
    )
    for x in range(-32, 200, 16):
        c.stroke(f"M{x} {_SKIRTING}L{80 + (x - 80) * 1.7} 120", darker(floor, 0.3), 0.4, opacity=0.5)
    cut(c, rect((-2, _SKIRTING - 4, 164, 4.5)), p.CREAM)


def _wallpaper(c: Canvas, wall: str, paper: Wallpaper) -> None:
    if paper == "stripes":
        for x in range(2, 160, 12):
            c.fill(rect((x, 0, 5, _SKIRTING)), p.WHITE, opacity=0.25)
    elif paper in ("tiles", "boards"):
        grout = fade(p.WHITE, 0.55) if paper == "tiles" else fade(darker(wall), 0.4)
        for at in range(4, 160, 12):
            c.fill(rect((at, 0, 0.6, _SKIRTING)), grout)
            if paper == "tiles":
                c.fill(rect((0, at, 160, 0.6)), grout)
    else:
        for row in range(6):
            for x in range(4 + row % 2 * 9, 164, 18):
                c.stamp(_motif, x, 6 + row * 14, 4, paper)


def _motif(c: Canvas, paper: Wallpaper) -> None:
    shape = star(0, 0, 2.2, 1) if paper == "stars" else dots(ring(0, 0, 1.3, 5), 0.85)
    c.fill(shape, p.WHITE, opacity=0.55)


def window(c: Canvas, x: float, y: float, curtain: str, night: bool = False) -> None:
    """It is 32 wide and 40 high, from its top left."""
    with c.at(x, y):
        cut(c, rect((-2, -2, 36, 44), 1), p.WHITE)
        with c.clip(rect((0, 0, 32, 40))):
            if night:
                c.background(vertical(0, 40, p.NIGHT, "#6558a8"))
                c.fill(circle(21, 11, 5) - circle(23.6, 9.4, 4.4), p.BUTTER)
                for star_x, star_y in ((9, 9), (11, 28), (23, 31)):
                    sparkle(c, star_x, star_y, 1.5)
            else:
                c.background(vertical(0, 40, "#8fcbe8", "#fdf3cf"))
                cloud(c, 19, 13, 0.4)
                bush(c, 14, 40, 9, "#9cc87a")
        c.stroke("M16 0V40M0 20H32", p.WHITE, 1.3)
        cut(c, rect((-4, 40, 40, 2.6), 1), p.CREAM)
        for side, edge in ((1, 0), (-1, 32)):
            with c.at(edge, 0, scale=(side, 1)):
                cut(c, "M-6 -4H8Q7 16 -2 27Q2 36 1 46Q-3 48 -7 46Z", curtain)
                c.stroke("M-2 -3Q-2 14 -4 26M3 -3Q3 12 -3 26M-4 29V45", darker(curtain, 0.2), 0.5)
        c.stroke("M-9 -4H41", p.COCOA, 1.3)
    if not night:
        slant = 1 if x < 64 else -1
        beam = [
            (x + 16 + slant * 14, y + 2),
            (x + 16 + slant * 110, 112),
            (x + 16 + slant * 36, 118),
            (x + 16 - slant * 14, y + 40),
        ]
        c.fill(polygon(beam), "#fff6cf", opacity=0.24, blur=1.5)


def rug(c: Canvas, x: float, y: float, radius: float, colour: str) -> None:
    cut(c, ellipse(x, y, radius, 11), colour)
    c.stroke(ellipse(x, y, radius - 5, 8.6), lighter(colour, 0.6), 0.9, dash=(2, 2.2))
    c.fill(ellipse(x, y, radius - 13, 6), lighter(colour, 0.2))


def bunting(c: Canvas, left: float, right: float, y: float, *colours: str) -> None:
    c.stroke(f"M{left} {y}Q{(left + right) / 2} {y + 18} {right} {y}", p.COCOA, 0.4)
    count = int((right - left) / 9)
    for n in range(count):
        along = (n + 0.5) / count
        with c.at(
            left + (right - left) * along, y + 36 * along * (1 - along), (0.5 - along) * 3400 / (right - left)
        ):
            c.fill("M-3.2 0H3.2L0 7.5Z", colours[n % len(colours)])


def pinned_drawing(c: Canvas, x: float, y: float, doodle: str, crayon: str) -> None:
    """A child's drawing on the wall. The doodle reaches up to 8 from its centre."""
    with c.at(x, y, 5 if round(x) % 2 else -5):
        cut(c, rect((-11, -10, 22, 20)), p.WHITE)
        c.stroke(doodle, crayon, 0.9)
        c.fill(rect((-3, -11.4, 6, 3)), p.GOLD, opacity=0.75)


def shelf(c: Canvas, x: float, y: float) -> None:
    with c.at(x, y):
        for n, (height, colour) in enumerate(((11, p.CORAL), (13, p.TEAL), (10, p.GOLD), (12, p.DUSK))):
            c.fill(rect((2 + 3.6 * n, -height, 3.3, height), 0.5), colour)
            c.fill(rect((2 + 3.6 * n, 2 - height, 3.3, 1)), p.CREAM)
        pot_plant(c, 25, 0, 0.45)
        cut(c, "M0 0H33V2H29V6L26 2H7L4 6V2H0Z", p.WOOD)


def pot_plant(c: Canvas, x: float, y: float, scale: float = 1, pot: str = p.CORAL) -> None:
    with c.at(x, y, scale=scale):
        for dx, dy, angle, colour in (
            (-2, -24, -22, p.PINE),
            (3, -22, 30, p.MOSS),
            (-3, -14, -62, p.MOSS),
            (3, -13, 68, p.PINE),
        ):
            c.stroke(f"M0 -8L{dx} {dy}", p.PINE, 0.8)
            leaf(c, dx, dy, 17, angle, colour)
        cut(c, "M-8 -13H8V-10H7L5 0H-5L-7 -10H-8Z", pot)


def teddy(
    c: Canvas, x: float, y: float, scale: float = 1, fur: str = "#c98c52", rabbit: bool = False
) -> None:
    """It sits on (x, y), and is about 24 high."""
    with c.at(x, y, scale=scale):
        ears = (
            ellipse(-3, -26, 2, 6, -12) | ellipse(3.6, -26, 2, 6, 18)
            if rabbit
            else dots([(-5, -21.5), (5, -21.5)], 2.6)
        )
        cut(c, ears | ellipse(-6.4, -8, 2.2, 4.4, 30) | ellipse(6.4, -8, 2.2, 4.4, -30), darker(fur, 0.1))
        cut(c, ellipse(0, -6.5, 6, 6.8), fur)
        cut(c, ellipse(0, -17, 6.4, 5.6) | dots([(-5.4, -1.8), (5.4, -1.8)], 2.9), fur)
        c.fill(
            ellipse(0, -15.2, 2.7, 2.1) | ellipse(0, -5.5, 3, 3.6) | dots([(-5.6, -1.8), (5.6, -1.8)], 1.6),
            lighter(fur, 0.55),
        )
        c.fill(dots([(-2.7, -17.8), (2.7, -17.8)], 0.7) | ellipse(0, -15.9, 1, 0.7), p.INK)
        c.fill("M0 -11L-3.4 -12.8V-9.4L3.4 -12.8V-9.4Z", p.BERRY)


def blocks(c: Canvas, x: float, y: float) -> None:
    ground_shadow(c, x + 7, y, 10)
    for dx, dy, colour in ((0, -7, p.CORAL), (7.6, -7, p.SEA), (3.4, -14, p.GOLD)):
        cut(c, rect((x + dx, y + dy, 7, 7), 0.8), colour)
        c.fill(star(x + dx + 3.5, y + dy + 3.7, 2.3, 1.1), p.CREAM)


def ball(c: Canvas, x: float, y: float, radius: float, colour: str = p.CORAL) -> None:
    ground_shadow(c, x + 1, y + radius, radius)
    with c.at(x, y, 25, radius / 6), painted(c, circle(0, 0, 6), colour, 1.2):
        c.fill(ellipse(0, 0, 3.4, 6.4), p.CREAM)
        c.fill(ellipse(0, 0, 1.2, 6.4), p.SEA)


def crayons(c: Canvas, x: float, y: float) -> None:
    for dx, dy, angle, colour in ((0, 0, -15, p.CORAL), (9, 3, 20, p.SEA), (-4, 5, 5, p.MOSS)):
        with c.at(x + dx, y + dy, angle):
            cut(c, "M-4 -.9H3L5 0L3 .9H-4Z", colour)


def carton(c: Canvas, x: float, y: float, width: float, height: float) -> None:
    with painted(c, rect((x, y, width, height), 0.6), p.KRAFT, 1.2):
        c.fill(rect((x + width * 0.82, y, width, height)), darker(p.KRAFT, 0.2))
        c.fill(rect((x + width * 0.34, y, width * 0.14, height * 0.24)), p.SAND)


def wheel(c: Canvas, x: float, y: float, radius: float, tyre: str, hub: str) -> None:
    solid(c, circle(x, y, radius), tyre, 1)
    c.fill(circle(x, y, radius * 0.66), darker(hub, 0.45))
    spokes = "".join(f"M{x} {y}L{tip_x} {tip_y}" for tip_x, tip_y in ring(x, y, radius * 0.62, 8, 10))
    c.stroke(spokes, hub, radius * 0.1)
    c.fill(union([circle(x, y, radius * 0.66).stroked(radius * 0.12), circle(x, y, radius * 0.2)]), hub)
