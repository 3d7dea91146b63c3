"""Moments on wheels: the train, and the racing car."""

from tts_builder.drawing import Canvas, circle, ellipse, path, rect, star

from .. import palette as p
from . import rooms, scenery
from .brush import cut, darker, dots, ground_shadow, painted, puff, scatter, solid, union, vertical
from .children import BLACK, BROWN, CHESTNUT, DEEP, FAIR, HONEY, TAN, Look, child

_DRIVER = Look(TAN, CHESTNUT, "crop", p.GOLD, "#3a68a8", "dungarees", glasses=True)
_RACER = Look(DEEP, BLACK, "puffs", p.GOLD, p.NIGHT, "trousers", ribbon=p.WHITE)
_RED = "#dc3c3c"


def chair_train(c: Canvas) -> None:
    rooms.room(c, "#f6c0ac", "stripes")
    rooms.window(c, 14, 10, p.TEAL)
    rooms.pinned_drawing(c, 140, 20, "M-7 3V-5H-1V-1H7V3ZM4 -1V-5M-5 6h.1M0 6h.1M5 6h.1", _RED)
    c.stroke("M-2 110H162", p.COCOA, 5, dash=(0.1, 9))
    c.stroke("M-2 108H162M-2 112H162", p.CREAM, 0.9)
    c.stroke("M26 92Q34 98 42 92M54 92Q62 98 70 92", _RED, 0.8)
    for x, colour in ((8, p.GOLD), (38, p.TEAL), (70, _RED)):
        ground_shadow(c, x + 11, 108, 13)
        cut(
            c,
            path(f"M{x - 1} 62L{x + 1} 88L{x} 107M{x + 19} 90L{x + 21} 107M{x + 1} 99H{x + 20}").stroked(2.6),
            colour,
        )
        cut(c, rect((x - 1, 87, 23, 3.6), 1.5), colour)
    rooms.teddy(c, 20, 87, 0.9, p.CREAM, rabbit=True)
    rooms.teddy(c, 50, 87, 0.95)
    with c.at(81, 83, 0, 1.15):
        child(c, _DRIVER, ((-18, -20), (17, -10)), ((10, 13), (16, 10)), "laugh", -3, _cap)
    ground_shadow(c, 124, 108, 24)
    cut(c, "M127 76L125 56H139L137 76Z", p.CREAM)
    c.stroke("M126 61H138", _RED, 2.4)
    cut(c, puff(131, 51, 6) | puff(123, 44, 4.4) | puff(116, 39, 3), p.WHITE)
    rooms.carton(c, 102, 74, 42, 29)
    c.stroke("M106 84H132", _RED, 3)
    for x in (112, 133):
        cut(c, circle(x, 100, 8), p.WHITE)
        c.stroke(circle(x, 100, 5.4) | circle(x, 100, 0.6), _RED, 1.2)
    cut(c, circle(146, 82, 3.6), p.GOLD)


def express(c: Canvas) -> None:
    radius: float
    scenery.sky(c, "#d8606c", "#f8a878", "#fde4a8", horizon=90)
    scenery.sun(c, 146, 44, 9)
    scenery.peaks(c, 100, "#a8688e", (18, 44), (58, 56), (102, 66), (146, 60), snow="#ffe6d8")
    scenery.land(c, "M-1 104Q60 92 161 106", "#6a5080", far=True)
    for x, y, radius in (
        (6, 9, 18),
        (30, 14, 14),
        (48, 6, 15),
        (68, 14, 12),
        (86, 12, 13),
        (102, 21, 10),
        (115, 28, 9),
        (124, 38, 6),
    ):
        c.fill(puff(x, y, radius, 7), vertical(0, 44, p.WHITE, "#fbd8c8"))
    with c.at(80, 98, -4), c.at(-80, -98):
        arches = union(rect((x, 106, 22, 50), 11) for x in range(-6, 170, 30))
        with painted(c, rect((-10, 98, 180, 40)) - arches, "#b8705a"):
            c.stroke("M-10 103H170", p.PEACH, 1.4, dash=(4, 3), opacity=0.6)
        c.stroke("M-10 98H170M40 88H56", p.INK, 1.6)
        solid(c, rect((-8, 58, 54, 33), 2), p.TEAL)
        for x in (3, 25):
            with c.clip(rect((x, 63, 16, 16), 3)):
                c.background(p.BUTTER)
                rooms.teddy(c, x + 8, 86, 0.78, p.CREAM if x < 10 else "#c98c52", rabbit=x < 10)
        c.stroke("M-8 84H45", p.GOLD, 0.9)
        cut(c, "M-10 60Q18 50 48 60Z", p.NIGHT)
        _locomotive(c)
        for x, radius in ((8, 5.5), (34, 5.5), (66, 11), (91, 11), (113, 6), (128, 6)):
            rooms.wheel(c, x, 97.5 - radius, radius, p.INK, p.GOLD if radius < 10 else p.CORAL)
        c.stroke("M68 90H93", p.CREAM, 1.8)
    for x, height in ((4, 26), (16, 17), (146, 20), (157, 30)):
        scenery.pine(c, x, 123, height, "#3a2c54")


def _locomotive(c: Canvas) -> None:
    c.fill("M141 66L175 50V84Z", p.BUTTER, opacity=0.55, blur=1.4)
    solid(c, "M122 60L119 46H135L132 60Z", p.NIGHT, 1)
    cut(c, rect((117.5, 44, 19, 3.4), 1) | rect((100, 51, 10, 14), 5), p.GOLD)
    with painted(c, rect((84, 58, 55, 26), 8), _RED, 3):
        c.fill(rect((124, 56, 18, 30)), p.NIGHT)
        c.stroke("M97 56V86M111 56V86M124 56V86", p.GOLD, 1.3)
        c.stroke("M90 63H121", p.WHITE, 1.6, opacity=0.45)
    cut(c, rect((137, 62, 6, 8), 2), p.BUTTER)
    cut(c, "M132 82H140L151 96H135Z", _RED)
    c.fill(rect((54, 38, 33, 32)), p.BUTTER)
    c.stroke("M54 38V72M87 38V72", darker(_RED, 0.1), 3)
    with c.at(70, 78, 3, 0.92):
        child(c, _DRIVER, ((-8, -8), (19, -22)), None, "laugh", 3, _cap)
    solid(c, rect((52, 70, 37, 16), 1), _RED)
    cut(c, "M48 38Q70 28 93 38V40H48Z", p.NIGHT)
    cut(c, rect((50, 82, 90, 4)), p.INK)


def _cap(c: Canvas) -> None:
    with painted(c, "M-11 -5C-16 -19 12 -21 10 -6Z", "#3a68a8", 1):
        c.stroke("M-8 -20V-4M-3 -20V-4M2 -20V-4M7 -20V-4", p.SKY, 0.9)
    cut(c, "M-11 -7Q4 -10 17 -5Q6 -3.6 -11 -4.6Z", p.NIGHT)


def soapbox(c: Canvas) -> None:
    scenery.sky(c, "#f9c9bc", "#fdf0d8", horizon=80)
    scenery.cloud(c, 84, 14, 0.7, under=p.PEACH)
    for x, y, wall, roof in ((14, 76, p.CREAM, p.CORAL), (122, 84, "#f6d488", p.BERRY)):
        scenery.house(c, x, y, 1.7, wall, roof, p.SKY)
    scenery.tree(c, 108, 86, 0.7, "#9cc07a", p.CORAL)
    with c.at(80, 80, 4), c.at(-80, -80):
        scenery.fence(c, 86)
    scenery.land(c, "M-1 80L161 91", scenery.GRASS)
    scenery.land(c, "M-1 90L161 101", "#dcc4a8")
    for n in range(6):
        c.fill(f"M{144 - n * 2 + n % 2 * 6} {101 + n * 3.2}h6l-2 3.2h-6Z", p.WHITE, opacity=0.85)
    scenery.streaks(c, (4, 76, 10, 26))
    with c.at(80, 90, 5):
        ground_shadow(c, 0, 20, 44)
        c.stroke("M-31 -6L-36 -42", p.COCOA, 0.9)
        cut(c, "M-36 -42L-54 -35L-34.5 -30Z", _RED)
        rooms.teddy(c, -25, -3, 0.8)
        c.stroke("M24 -6L15 -19", p.COCOA, 1.6)
        c.stroke(ellipse(14, -19, 2, 6, 25), p.INK, 1.5)
        with c.at(-5, -4, -4, 1.2):
            child(c, _RACER, ((9, -7), (16, -14)), None, "smile", 0, _goggles)
        with painted(c, "M-35 -9H36V12H-35Z", "#dba468"):
            c.stroke("M-35 -2H36M-35 5H36", p.WOOD, 0.6)
            c.fill(path("M-31 2H32").stroked(7).rough(0.25), _RED)
        _number(c, 0, 1)
        for x in (-23, 24):
            rooms.wheel(c, x, 12, 8.5, p.DUSK, p.CREAM)


def grand_prix(c: Canvas) -> None:
    scenery.sky(c, "#58a8d8", "#fde8c4", horizon=60)
    cut(c, "M-2 40H162V76H-2Z", "#84507c")
    shirts = (p.GOLD, p.SKY, p.CORAL, p.WHITE, p.MINT)
    for row in range(4):
        for n in range(21):
            c.stamp(
                _spectator,
                n * 8 + row % 2 * 4,
                46 + row * 7 + n * 7 % 3 * 0.6,
                8,
                shirts[(n * 3 + row) % 5],
                (FAIR, BROWN, HONEY)[(n + row) % 3],
            )
    for x in range(-4, 164, 12):
        c.fill(f"M{x} 26h12v11q-6 6 -12 0Z", p.CORAL if x % 24 == 8 else p.WHITE)
    c.fill(rect((0, 26, 160, 50)), vertical(26, 76, "#fde8d450", "#fde8d4c0"))
    rooms.bunting(c, -2, 162, 0, _RED, p.WHITE, p.GOLD)
    for n, (left, top, chance) in enumerate(scatter(26, (0, 6, 160, 40), 2)):
        c.fill(ellipse(left, top, 1.3, 0.6, 180 * chance), shirts[n % 5])
    scenery.land(c, "M-1 76H161", "#5c5470")
    c.fill(rect((0, 72, 160, 6)), p.WHITE)
    c.stroke("M0 75H170", _RED, 5, dash=(8, 16))
    c.stroke("M156 74L146 8", p.COCOA, 1.4)
    with c.at(146, 9, -8), painted(c, "M0 0Q-8 -3 -15 1T-30 1V21Q-22 25 -15 21T0 20Z", p.WHITE, 1):
        c.fill(
            union(rect((-30 + x * 5, -3 + y * 5, 5, 5)) for x in range(6) for y in range(6) if (x + y) % 2),
            p.INK,
        )
    c.fill(puff(6, 98, 11) | puff(20, 103, 7), p.CREAM, opacity=0.8)
    scenery.streaks(c, (0, 80, 20, 36), count=7)
    with c.at(82, 92, -3):
        ground_shadow(c, 2, 19, 60)
        c.stroke("M-18 -22Q-32 -36 -42 -30T-60 -34", p.TEAL, (3, 5, 1))
        rooms.teddy(c, -29, -9, 0.72)
        c.stroke(ellipse(10, -17, 2, 6, 25), p.INK, 1.5)
        with c.at(-9, -3, -4, 1.2):
            child(c, _RACER, ((9, -7), (16, -13)), None, "laugh", -3, _helmet)
        c.fill("M14 -11L16 -24Q26 -21 30 -11Z", "#cdeefab0")
        with painted(
            c,
            "M-60 -2Q-44 -17 -24 -14Q-20 -6 2 -7L12 -13C36 -14 58 -9 63 1Q64 10 52 11H-34Q-52 9 -60 -2Z",
            _RED,
            3,
        ):
            c.stroke("M-62 0H64", p.WHITE, 3)
            c.stroke("M18 -10Q38 -10 52 -5", p.WHITE, (0.3, 1.6, 0.3), opacity=0.7)
            c.fill(ellipse(64, 2, 5, 9), p.GOLD)
        _number(c, 2, 2)
        for x in (-32, 38):
            rooms.wheel(c, x, 7, 12.5, p.INK, p.CREAM)


def _spectator(c: Canvas, shirt: str, skin: str) -> None:
    c.fill(ellipse(0, 5, 3.2, 3.6), shirt)
    c.fill(circle(0, -0.7, 2.3), CHESTNUT)
    c.fill(circle(0, 0.2, 2), skin)


def _number(c: Canvas, x: float, y: float) -> None:
    c.fill(circle(x, y, 6.6), p.WHITE)
    c.fill(star(x, y, 5, 2.2), _RED)


def _goggles(c: Canvas) -> None:
    c.stroke("M-11 -6Q0 -10 11 -7", p.WOOD, 2)
    cut(c, dots([(-1.6, -8.4), (6, -8.4)], 3.6), p.CREAM)
    c.fill(dots([(-1.6, -8.4), (6, -8.4)], 2.4), p.SKY)


def _helmet(c: Canvas) -> None:
    solid(c, "M-12 5C-18 -20 16 -21 12 -4Q2 -7 -7 -4L-8 6Z", _RED, 1.4)
    _goggles(c)
