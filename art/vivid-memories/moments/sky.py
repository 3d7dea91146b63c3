"""Moments that leave the ground: the rocket, the moon and the balloon."""

from collections.abc import Callable
from dataclasses import replace

from tts_builder.drawing import Canvas, circle, ellipse, path, rect, star

from .. import palette as p
from . import rooms, scenery
from .brush import cut, darker, dots, ground_shadow, lighter, painted, rays, solid, sparkle
from .children import BLACK, CHESTNUT, DEEP, FAIR, HONEY, Look, child

_ASTRONAUT = Look(DEEP, BLACK, "curls", p.CORAL, p.DUSK, "trousers", p.CREAM)
_ANGLER = Look(HONEY, BLACK, "bob", "#8fc4e8", "#8fc4e8", "trousers", p.WHITE, p.ROSE, p.GOLD)
_AERONAUT = Look(FAIR, CHESTNUT, "pigtails", p.TEAL, p.TEAL, "trousers")


def cardboard_rocket(c: Canvas) -> None:
    rooms.room(c, "#bba6dc", "stars", "#b9866a")
    rooms.window(c, 12, 12, p.GOLD, night=True)
    for x, y, radius, colour in ((118, 16, 5, p.CORAL), (140, 30, 8, p.GOLD), (100, 9, 3, p.TEAL)):
        c.stroke(f"M{x} 0V{y}", p.WHITE, 0.4)
        _planet(c, x, y, radius, colour, radius > 6)
    rooms.rug(c, 80, 105, 64, "#7d5cb4")
    ground_shadow(c, 80, 104, 44)
    with c.at(80, 85, -3):
        for y, colour in ((-7, p.CORAL), (0, p.GOLD), (7, p.ORANGE)):
            c.stroke(f"M-30 {y}q-7 -4 -13 1t-14 {y / 2 + 3}", colour, 3.4)
        cut(c, "M-16 -13L-36 -30L-32 -10Z", p.WHITE)
        with c.at(2, -9, -3, 1.25):
            child(c, _ASTRONAUT, ((-13, -6), (17, -25)), None, "laugh", -6, _colander)
        with painted(c, "M28 -16L55 1L28 18Z", p.CORAL):
            c.stroke("M36 -12V14", p.WHITE, 2)
        with painted(c, rect((-32, -14, 62, 32)), p.KRAFT):
            c.fill(rect((24, -15, 7, 34)), p.SAND)
            c.stroke(circle(10, 5, 6).rough(0.25), p.DUSK, 1.2)
            c.fill(star(10, 5, 4, 1.8), p.GOLD)
        cut(c, "M-32 -14H30L26 -7H-35Z", lighter(p.KRAFT, 0.25))
        cut(c, "M-6 3L-36 23L-28 3Z", p.WHITE)
        c.fill(rect((-20, 1, 7, 4)), p.GOLD, opacity=0.7)
    rooms.teddy(c, 144, 108, 0.85)
    rooms.crayons(c, 14, 113)


def among_planets(c: Canvas) -> None:
    scenery.sky(c, "#1d1846", "#3f2a7c", "#7d3f96", horizon=125)
    c.stroke("M-10 60Q60 50 90 20T170 0", "#c765b8", 26, blur=9, opacity=0.45)
    scenery.stars(c, 115)
    _planet(c, 135, 24, 13, p.GOLD, True)
    _planet(c, 22, 22, 9, p.TEAL, False)
    _planet(c, 46, 10, 3, p.CORAL, False)
    c.glow(135, 140, 85, p.ROSE, 0.6)
    with painted(c, circle(132, 152, 54), "#b995dc"):
        for x, y, radius in ((112, 112, 6), (138, 105, 5), (150, 116, 7), (127, 118, 3)):
            c.fill(ellipse(x, y, radius, radius * 0.45), "#8a66ba")
    with c.at(80, 74, -20):
        c.glow(-50, 0, 44, p.ORANGE, 0.7)
        for size, colour in ((1, p.CORAL), (0.74, p.GOLD), (0.45, p.WHITE)):
            with c.at(-34, 0, scale=size):
                c.fill("M0 -8Q-14 -17 -34 -10L-26 -7Q-42 -6 -58 2Q-40 7 -27 7L-33 12Q-12 16 0 8Z", colour)
        cut(c, "M-10 -13Q-24 -31 -43 -28Q-32 -20 -30 -7ZM-10 13Q-24 31 -43 28Q-32 20 -30 7Z", "#e04c48")
        cut(c, rect((-38, -9, 9, 18), 2), p.DUSK)
        c.fill(circle(4, -27, 19), "#bfe6ff40")
        with c.at(3, -3, 4, 1.02):
            child(
                c, replace(_ASTRONAUT, top=p.WHITE, stripes=p.CORAL), ((-9, -6), (15, -22)), None, "laugh", 4
            )
        c.stroke(circle(4, -27, 19), "#d9f1ff", 0.8)
        c.stroke("M-11 -31Q-8 -41 2 -43", p.WHITE, (0.3, 1.8, 0.3))
        with painted(c, "M-32 -10Q-20 -16 -12 -15Q4 -8 20 -15Q44 -11 58 1C36 20 -6 21 -32 10Z", p.WHITE, 3.5):
            c.fill("M38 -16Q32 0 38 18H60V-16Z", "#e04c48")
            c.stroke("M33 -16Q27 0 33 18M-25 -15Q-29 0 -25 16", p.GOLD, 1.6)
        cut(c, circle(13, 3, 8), p.GOLD)
        with c.clip(circle(13, 3, 6.2)):
            c.background("#5aa9d6")
            rooms.teddy(c, 13, 16, 0.72)
        c.stroke("M-8 3H-36", "#e04c48", (0.6, 4.4, 1))


def _colander(c: Canvas) -> None:
    c.stroke("M0 -17L2 -25", p.DUSK, 0.7)
    c.fill(star(2, -26, 3, 1.4), p.GOLD)
    solid(c, "M-16 -6V-8H-13C-12 -22 12 -22 13 -8H16V-6Z", "#cfd9e4", 1.2)
    c.fill(dots([(-8, -10), (-3, -10), (2, -10), (7, -10), (-5, -14), (0, -14.6), (5, -14)], 0.65), p.DUSK)


def _planet(c: Canvas, x: float, y: float, radius: float, colour: str, ringed: bool) -> None:
    with c.at(x, y, -18, radius / 10):
        if ringed:
            c.stroke(ellipse(0, 0, 17, 4.4), p.PEACH, 2)
        with painted(c, circle(0, 0, 10), colour, 2.4):
            c.stroke("M-11 -5Q0 -2 11 -5M-11 5Q0 9 11 5", lighter(colour, 0.4), 2)
        if ringed:
            c.stroke("M-17 0A17 4.4 0 0 0 17 0", p.PEACH, 2)


def hammock(c: Canvas) -> None:
    scenery.sky(c, "#f7cf7c", "#fdeab8", "#f9c9a0", horizon=84)
    scenery.sun(c, 128, 66, 8)
    scenery.cloud(c, 81, 16, 0.7, under=p.PEACH)
    scenery.land(c, "M-1 76Q40 64 84 78T161 74", "#c2c27c", far=True)
    scenery.house(c, 142, 80, 0.6, p.CREAM, p.CORAL)
    scenery.land(c, "M-1 90Q80 80 161 90", "#9dba5c")
    scenery.tree(c, 14, 104, 2.3, "#7fa650", p.GOLD)
    c.stroke("M112 104L110 46", p.WOOD, 3)
    c.stroke("M16 48L30 56M110 50L104 60", p.COCOA, 0.8)
    ground_shadow(c, 68, 106, 30)
    c.fill("M29 55Q66 84 105 59Q70 100 29 55Z", darker(p.GOLD, 0.25))
    rooms.teddy(c, 46, 75, 0.8, p.CREAM, rabbit=True)
    with painted(c, "M28 54Q62 94 106 58C94 98 42 100 28 54Z", "#f6c440"):
        c.stroke("M28 56Q60 104 106 60M28 58Q56 114 106 62", p.CREAM, 1.4)
    _angler(c, None)
    c.stroke("M134 30V96", p.COCOA, 0.35)
    ground_shadow(c, 135, 113, 11)
    solid(c, "M124 100H144L142 113Q134 115 126 113Z", p.SEA)
    c.fill(ellipse(134, 100, 10, 2.4), p.SKY)
    cut(c, star(134, 94, 6, 2.8, rotate=12), p.BUTTER)
    scenery.grass(c, (0, 98, 120, 22), p.MOSS)
    scenery.flowers(c, 9, (4, 106, 110, 10), p.WHITE, p.BUTTER)


def fishing_for_stars(c: Canvas) -> None:
    scenery.sky(c, "#1a2052", "#343b84", "#8a68a8", horizon=115)
    scenery.stars(c, 95)
    c.glow(58, 62, 80, "#ffd966", 0.55)
    scenery.cloud_bank(c, 92, "#9483c2", "#57509a", 2)
    with painted(
        c, "M46 12C4 28 8 92 58 98C84 101 106 84 112 58C98 78 72 82 54 72C34 60 30 32 46 12Z", "#ffdb5e", 2.4
    ):
        c.fill(
            circle(58, 88, 3.4) | circle(92, 82, 2.2) | circle(28, 38, 2) | circle(44, 84, 1.8),
            p.GOLD,
            opacity=0.6,
        )
        c.fill(circle(27, 64, 4), p.CORAL, opacity=0.45, blur=1)
    c.stroke("M24 54q3.4 3.6 7 0M31 69q5 4 9 1", p.COCOA, 0.9)
    rooms.teddy(c, 51, 71, 0.75, p.CREAM, rabbit=True)
    _angler(c, _nightcap)
    c.stroke("M134 30V82", p.CREAM, 0.4)
    scenery.cloud_bank(c, 104, "#d9c2e2", "#7e6cb0", 5)
    c.glow(134, 88, 30, p.BUTTER, 0.9)
    cut(c, star(134, 88, 11, 5.4, rotate=12) | star(134, 88, 11, 5.4, rotate=12).stroked(1.5), "#ffe680")
    c.stroke("M131.4 87v.6M136.6 87.6v.6M132.4 90.4q1.4 1.4 3 .3", p.COCOA, 0.8)
    for x, y in ((14, 106), (74, 112), (108, 105), (152, 110)):
        sparkle(c, x, y, 3, "#ffe680")


def _angler(c: Canvas, hat: Callable[[Canvas], None] | None) -> None:
    c.stroke("M82 70Q104 34 134 30", p.WOOD, (1.7, 0.7))
    with c.at(73, 75, -6, 1.15):
        child(c, _ANGLER, ((9, -6), (12.5, -9)), ((8, 14), (15, 11)), "laugh" if hat else "smile", 4, hat)


def _nightcap(c: Canvas) -> None:
    with painted(c, "M-11 -6L10 -8C8 -22 -14 -24 -22 -6Q-16 -12 -11 -6Z", p.CORAL, 1):
        c.stroke("M-2 -22L-12 -8M6 -20L-2 -6M-12 -20L-16 -8", p.CREAM, 1.8)
    cut(c, path("M-11 -5Q0 -10 10.5 -7").stroked(3) | circle(-22, -4.5, 2.6), p.WHITE)


def laundry_basket(c: Canvas) -> None:
    scenery.garden(c, "#f5d98e", "#fdf3d0", lawn="#a9c266")
    c.stroke("M-1 30Q24 40 50 34M48 30V88", p.WOOD, 0.9)
    with painted(c, "M6 32L24 36Q23 48 26 60Q14 62 5 58Q8 46 6 32Z", p.WHITE, 1.2):
        c.stroke("M0 50L30 54M0 54L30 58", p.CORAL, 1.4)
    cut(c, "M31 36H36V45Q41 46 40 49H32Z", p.SEA)
    for x, y, colour in ((70, 27, p.CORAL), (106, 28, p.TEAL), (88, 19, "#f9c623")):
        c.stroke(f"M{x} {y + 13}L{66 if x < 100 else 108} 88", p.COCOA, 0.35)
        solid(c, ellipse(x, y, 11.5, 13.5) | path(f"M{x} {y + 12}l2 4h-4Z"), colour, 2.5)
        c.stroke(f"M{x - 8} {y - 2}q0 -6 5 -8", p.WHITE, (0.3, 1.6, 0.3))
    ground_shadow(c, 88, 111, 28)
    _basket(c, 87, 88, 1.15)
    cut(c, "M98 86H105V97Q110 99 108 102H99Z", p.ROSE)
    scenery.flowers(c, 8, (4, 100, 48, 14), p.WHITE, p.GOLD)
    scenery.near_leaves(c, 160, "#6f9448")
    scenery.birds(c, 128, 36, p.WOOD)


def balloon_flight(c: Canvas) -> None:
    scenery.sky(c, "#6fb4d4", "#fbe0a0", "#f9b56c", horizon=104)
    rays(c, 24, 88, p.WHITE, 0.5)
    scenery.sun(c, 24, 88, 10)
    scenery.peaks(c, 110, "#b490b4", (132, 84), (156, 88), (56, 96), snow=p.CREAM)
    scenery.land(c, "M-1 104Q30 100 70 108T161 104", "#c9bb6a", far=True)
    scenery.land(c, "M-1 113Q40 106 90 114T161 110", "#86a856")
    c.stroke("M36 104Q50 107 34 111T40 124", "#fdeec0", (0.6, 3, 8))
    for x, y in ((126, 117), (138, 118), (10, 117)):
        scenery.house(c, x, y, 0.2, p.CREAM, p.CORAL)
    for x, y in ((116, 118), (152, 116), (66, 118), (20, 115)):
        scenery.tree(c, x, y, 0.14, p.PINE)
    for x, y, scale, colour in ((20, 30, 0.26, p.TEAL), (146, 50, 0.2, p.BERRY)):
        with c.at(x, y, scale=scale):
            _envelope(c, colour)
            c.fill("M-8 38h16l-2 10h-12Z", p.COCOA)
    c.stroke("M76 44L70 84M100 44L106 84", p.COCOA, 0.6)
    c.glow(88, 46, 18, p.WHITE, 0.8)
    with c.at(88, 17, 0, 0.95):
        _envelope(c, p.CORAL)
    _basket(c, 88, 84, 0.88)
    cut(c, ellipse(69.5, 93, 2.6, 4) | ellipse(106.5, 93, 2.6, 4), p.SAND)
    scenery.cloud(c, 138, 76, 0.7, under=p.PEACH)
    scenery.birds(c, 30, 54, p.COCOA)


def _envelope(c: Canvas, colour: str) -> None:
    with painted(c, "M-12 30C-22 20 -40 12 -40 -8C-40 -46 40 -46 40 -8C40 12 22 20 12 30Z", "#f9c623", 4):
        for spread, paint in ((0.76, colour), (0.5, p.CREAM), (0.2, "#f9c623")):
            with c.at(scale=(spread, 1)):
                c.fill("M-12 31C-22 20 -40 12 -40 -8C-40 -48 40 -48 40 -8C40 12 22 20 12 31Z", paint)
        c.stroke("M-42 -2" + "q7 9 14 1" * 3 + "q7 8 14 -1" * 3, p.TEAL, 1.2)
    cut(c, rect((-13, 28, 26, 3.6), 1.5), p.COCOA)


def _basket(c: Canvas, x: float, y: float, scale: float) -> None:
    with c.at(x, y, scale=scale):
        rooms.teddy(c, -12, 6, 0.8)
        with c.at(4, 4):
            child(c, _AERONAUT, ((-10, -3), (20, -18)), None, "laugh", -5)
        with painted(c, "M-20 0H20L17 18Q0 22 -17 18Z", "#cf9a58"):
            for row in range(5):
                c.stroke(f"M{-22 + row % 2 * 3} {4 + row * 3.4}h46", p.WOOD, 1.4, dash=(2.4, 3.6))
        cut(c, rect((-22, -1.5, 44, 4), 2), p.WOOD)
