"""Moments before an audience: the dancer, and the drummer."""

from collections.abc import Callable

from tts_builder.drawing import Canvas, circle, ellipse, fade, path, rect, star

from .. import palette as p
from . import rooms, scenery
from .brush import (
    cut,
    darker,
    dots,
    ground_shadow,
    lighter,
    painted,
    puff,
    rays,
    scatter,
    solid,
    sparkle,
    sparkles,
    vertical,
)
from .children import BLACK, BLOND, DEEP, FAIR, Look, child, crown

_DANCER = Look(DEEP, BLACK, "bun", p.ROSE, "#fbd4dc", "trousers", shoes=p.BERRY, ribbon=p.WHITE)
_DRUMMER = Look(FAIR, BLOND, "crop", p.TEAL, p.NIGHT, stripes=p.MINT)


def first_steps(c: Canvas) -> None:
    rooms.room(c, "#d4bce6", "sprigs")
    rooms.bunting(c, 34, 126, 3, p.WHITE, p.ROSE, p.GOLD)
    c.stroke("M128 80L122 98M144 80L150 98", p.WOOD, 2)
    cut(c, ellipse(136, 54, 17, 31), p.GOLD)
    with c.clip(ellipse(136, 54, 14.4, 28.4)):
        c.background(vertical(26, 82, "#e8f4fa", "#b4c4e8"))
        c.stroke("M122 52L142 30M124 60L148 34", p.WHITE, 2, opacity=0.7)
    cut(c, rect((6, 70, 32, 4), 1) | rect((9, 72, 3, 24)) | rect((32, 72, 3, 24)), p.WOOD)
    cut(c, rect((11, 62, 22, 8), 1), p.BERRY)
    c.stroke("M16 62Q12 54 19 49", p.GOLD, (2, 3))
    cut(c, "M15 52Q22 44 23 33L35 49Q24 48 19 54Z", p.GOLD)
    cut(c, ellipse(29, 41, 3.6, 10, -37), p.ORANGE)
    _notes(c, p.DUSK, (42, 34), (50, 22))
    rooms.rug(c, 80, 106, 52, "#9a78cc")
    ground_shadow(c, 82, 105, 14)
    _dancer(c, p.BUTTER, 15, None)
    rooms.teddy(c, 24, 117, 1.05)
    rooms.teddy(c, 138, 117, 1, p.CREAM, rabbit=True)


def swan_lake(c: Canvas) -> None:
    scenery.sky(c, "#261c58", "#5c3f9c", "#c88cc8", horizon=84)
    scenery.stars(c, 60)
    scenery.moon(c, 80, 44, 30)
    scenery.land(c, "M-1 74Q20 66 50 80T110 80T161 70", "#5a4296")
    for x, y, chance in scatter(8, (0, 76, 160, 4), 2):
        if abs(x - 80) > 34:
            scenery.pine(c, x, y + 4, 16 + 14 * chance, "#3a2a72")
    c.fill(rect((0, 83, 160, 37)), vertical(83, 120, "#a880cc", "#38286e"))
    c.glow(80, 98, 36, p.CREAM, 0.6)
    scenery.ripples(c, (20, 86, 120, 32), p.CREAM, 18)
    c.stroke(ellipse(82, 105, 12, 2.2) | ellipse(82, 105, 22, 4.6), p.WHITE, 0.5, opacity=0.8)
    sparkles(c, 8, (40, 60, 80, 40), p.WHITE)
    _dancer(c, p.WHITE, 21, _tiara)
    _swan(c, 26, 103, 1)
    _swan(c, 136, 105, -1)
    for side, edge in ((1, 0), (-1, 160)):
        with c.at(edge, 0, scale=(side, 1)):
            with painted(c, "M-2 -2H36Q30 36 6 56Q10 70 7 84H-2Z", "#8a2f7c"):
                c.stroke("M8 0Q8 30 1 54M18 0Q16 32 3 54M28 0Q22 36 4 55", "#581c58", (2.4, 0.4))
            c.stroke("M-1 58L7 55", p.GOLD, 2.4)


def _dancer(c: Canvas, tutu: str, spread: float, hat: Callable[[Canvas], None] | None) -> None:
    with c.at(80, 76, 5, 1.35):
        child(c, _DANCER, ((-19, -17), (17, -24)), ((-20, 9), (3, 19)), "calm" if hat else "bliss", -10, hat)
        for width, y, colour in ((spread, 1.5, darker(tutu, 0.1)), (spread * 0.8, -1, tutu)):
            with c.at(0, y, -6, (1, 0.3)):
                cut(c, puff(0, 0, width, 15), colour)
        c.stroke("M-6.5 -3.6Q0 -2 6.5 -4.6", p.BERRY, 1.4)


def _tiara(c: Canvas) -> None:
    with c.at(2, -4, 6, 0.62):
        crown(c, p.BUTTER)


def _swan(c: Canvas, x: float, y: float, facing: int) -> None:
    with c.at(x, y, scale=(facing, 1)):
        c.fill(ellipse(0, 5, 17, 3), p.WHITE, opacity=0.3, blur=0.8)
        cut(c, "M13 -26L20 -20L12 -21Z", p.ORANGE)
        neck = path("M9 -2C20 -8 2 -16 6 -24Q8 -28 12 -24").stroked((7, 3.6, 4.6))
        solid(c, neck | path("M-20 -9Q-8 -4 10 -6Q18 3 8 4H-8Q-18 2 -20 -9Z"), p.WHITE, 1.2)
        cut(c, "M7 -2C6 -12 -4 -12 -12 -20Q-13 -15 -10 -12L-16 -13Q-15 -8 -10 -6L-14 -5Q-6 4 7 -2Z", p.WHITE)
        c.fill(circle(11.4, -24.6, 0.7), p.INK)


def _notes(c: Canvas, colour: str, *places: tuple[float, float]) -> None:
    for n, (x, y) in enumerate(places):
        with c.at(x, y, 14 if n % 2 else -12):
            stems = "M1.6 0V-8L7.6 -9V-1" if n % 2 else "M1.6 0V-8Q2 -5 5 -4.6"
            c.fill(path(stems).stroked(0.9) | dots([(0, 0), (6, -1)][: 1 + n % 2], 2), colour)


def pots_and_pans(c: Canvas) -> None:
    rooms.room(c, "#cdb8e4", "tiles", "#c9a488")
    rooms.window(c, 116, 10, p.GOLD)
    solid(c, rect((-2, 58, 38, 34)), p.CREAM)
    c.stroke(rect((3, 65, 27, 22), 1) | circle(26, 76, 0.6), p.KRAFT, 0.8)
    cut(c, rect((-2, 55, 41, 4), 1), p.WOOD)
    rooms.pot_plant(c, 14, 55, 0.6)
    c.stroke("M4 12H46M13 12V22M26 12V20M38 12V27", p.COCOA, 1.2)
    cut(c, circle(13, 26, 5) | ellipse(38, 29, 2.2, 3), p.DUSK)
    cut(c, circle(26, 25, 6), p.ORANGE)
    ground_shadow(c, 80, 109, 50)
    _drummer(c, 77, spoons=True)
    for x, y, width, height, colour in (
        (36, 88, 26, 19, p.CORAL),
        (98, 86, 26, 21, p.GOLD),
        (63, 84, 34, 27, "#8c62c0"),
    ):
        c.stroke(rect((x - 4, y + height - 8, width + 8, 3), 1.5), p.INK, 1.3)
        with painted(c, rect((x, y, width, height), 3), colour):
            c.fill(dots([(x + width * n / 4, y + 9 + n % 2 * 4) for n in (1, 2, 3)], 1.7), p.CREAM)
        c.fill(ellipse(x + width / 2, y + 1.6, width / 2 - 0.5, 2.4), lighter(colour, 0.45))
        cut(c, rect((x - 1.5, y + height - 2, width + 3, 2.6), 1), "#d5dee8")
    solid(c, "M128 110Q140 98 152 110Z", "#d5dee8", 1)
    cut(c, circle(140, 103, 2), p.INK)
    _notes(c, p.BERRY, (44, 62), (100, 22), (58, 18))


def concert(c: Canvas) -> None:
    x: float
    scenery.sky(c, "#1c1442", "#4c2680", "#a03c94")
    rays(c, 80, 56, p.ROSE, 0.6)
    c.glow(80, 56, 52, p.GOLD, 0.7)
    c.stroke(star(80, 56, 50, 27), p.BUTTER, 2, dash=(0.1, 5))
    for x, colour, aim in ((14, "#7ce8f0", 70), (146, "#ff9cd0", 90)):
        c.fill(
            f"M{x - 3} 4H{x + 3}L{aim + 34} 104H{aim - 34}Z",
            vertical(0, 104, fade(colour, 0.75), fade(colour, 0.05)),
            blur=1,
        )
        c.glow(x, 5, 14, colour)
        c.fill(circle(x, 5, 4), p.WHITE)
    scenery.land(c, "M-1 96H161", "#5c3480")
    for x in (2, 136):
        solid(c, rect((x, 60, 22, 40), 2), p.NIGHT)
        c.stroke(circle(x + 11, 87, 7) | circle(x + 11, 87, 2) | circle(x + 11, 70, 4), p.LILAC, 1.2)
    _drummer(c, 76, spoons=False)
    for x, tilt in ((40, 12), (120, -12)):
        c.stroke(f"M{x} 62V98M{x - 6} 103L{x} 97L{x + 6} 103", "#d5dee8", 1)
        cut(c, ellipse(x, 62, 13, 2.2, tilt) | circle(x, 61, 2.4), "#f9c623")
    for x, tilt in ((54, 10), (106, -10)):
        with c.at(x, 82, tilt):
            with painted(c, rect((-11, -6, 22, 17), 2), "#e0487c"):
                c.stroke("M-11 -4L-6 9L0 -4L6 9L11 -4M-11 10H11", p.BUTTER, 0.9)
            cut(c, ellipse(0, -6, 11.4, 2.8), p.CREAM)
    solid(c, circle(80, 89, 18), "#e0487c")
    solid(c, circle(80, 89, 14.6), p.CREAM)
    c.fill(star(80, 89.6, 11, 4.8), "#8c52c7")
    for n, (x, y, chance) in enumerate(scatter(12, (0, 113, 160, 5), 3)):
        fan = circle(x, y, 5.5) | ellipse(x, y + 9, 9, 6)
        if n % 2:
            fan |= path(f"M{x + 6} {y + 5}L{x + 8 + 3 * chance} {y - 9}").stroked(2.6)
            sparkle(c, x + 8 + 3 * chance, y - 12, 2, p.BUTTER)
        c.fill(fan, "#1a1238")
    _notes(c, p.BUTTER, (28, 42), (124, 36))


def _drummer(c: Canvas, y: float, spoons: bool) -> None:
    with c.at(80, y, -3, 1.3):
        c.stroke("M-15 -20L-22 -33M16 -15L27 -22", p.WOOD if spoons else p.CREAM, 1.3)
        if spoons:
            cut(c, ellipse(-22.5, -34, 2.2, 3.4, -28) | ellipse(28, -22.6, 3.4, 2.2, -32), p.WOOD)
        child(
            c,
            _DRUMMER,
            ((-16, -22), (17, -15.6)),
            ((-5, 17), (5, 17)),
            "bliss",
            8,
            None if spoons else _star_glasses,
        )


def _star_glasses(c: Canvas) -> None:
    frames = star(-2.6, 0.4, 5.2, 3.2) | star(6.6, 0.4, 5, 3.1)
    cut(c, frames, "#e0487c")
    c.fill(dots([(-2.6, 0.5), (6.6, 0.5)], 2.4), p.NIGHT)
    c.fill(dots([(-3.4, -0.3), (5.8, -0.3)], 0.6), p.WHITE)
