"""Moments by the water: the bathtub boat, and the goldfish."""

from dataclasses import replace

from tts_builder.drawing import Canvas, circle, ellipse, fade, path, rect, star

from .. import palette as p
from . import rooms, scenery
from .brush import cut, darker, dots, ground_shadow, lighter, painted, puff, scatter, solid, union, vertical
from .children import BLACK, BROWN, FAIR, GINGER, Look, child

_SAILOR = Look(FAIR, GINGER, "crop", p.WHITE, p.NIGHT, stripes="#2f6fbd")
_CORAL = (
    "M0 0V-12Q0 -16 2 -21M0 -5Q-8 -6 -8 -15M-7 -9Q-12 -9 -13 -13"
    "M0 -8Q8 -8 8 -17M7 -11Q12 -10 13 -14M0 -14L-4 -19"
)
_DIVER = Look(BROWN, BLACK, "puffs", p.GOLD, p.TEAL, stripes=p.WHITE, ribbon=p.ROSE)


def bathtub(c: Canvas) -> None:
    rooms.room(c, "#a9d6e5", "tiles", "#7fb1c9")
    cut(c, circle(136, 28, 14), p.WHITE)
    with c.clip(circle(136, 28, 11.5)):
        scenery.sky(c, "#7fc2e6", p.CREAM, horizon=44)
        scenery.cloud(c, 139, 30, 0.4)
    rooms.rug(c, 80, 109, 58, p.CORAL)
    ground_shadow(c, 80, 107, 46)
    c.stroke("M60 76V10", p.WOOD, 2)
    c.stroke("M38 20H80", p.COCOA, 1.2)
    with painted(c, "M41 19H77Q81 38 77 56Q58 52 39 57Q45 38 41 19Z", p.WHITE):
        c.stroke("M38 26H82M38 46Q58 43 82 46M38 50Q58 47 82 50", p.CORAL, 2.2)
    c.fill(rect((45, 16.5, 1.8, 6)) | rect((71, 16.5, 1.8, 6)), p.GOLD)
    cut(c, "M61 7H72Q77 7 77 13Q74 16 72 12H61Z", p.CORAL)
    c.stroke("M30 74V60Q30 54 36 56V59", "#c99a3c", 2.4)
    solid(c, union(puff(x, 72, size) for x, size in ((44, 7), (56, 10), (70, 7), (82, 6), (110, 7))), p.WHITE)
    with c.at(96, 76, 4, 1.15):
        _lookout(c, paper=True)
    c.stroke("M48 98Q47 105 42 106M110 98Q111 105 116 106", p.GOLD, 4)
    with painted(c, "M28 76H132C130 96 120 102 104 102H56C38 102 30 96 28 76Z", p.WHITE, 3):
        c.stroke("M28 88" + "q5 -4 10 0t10 0" * 6, p.SEA, 1.4)
    cut(c, rect((24, 73, 112, 5), 2.5), p.WHITE)
    cut(c, puff(68, 75, 6) | puff(75, 79, 4) | circle(73, 86, 1.6), p.WHITE)
    _duck(c, 128, 69, 0.8)
    scenery.bubbles(c, 15, (6, 14, 148, 50), 4.5)


def tall_ship(c: Canvas) -> None:
    scenery.sky(c, "#2f74c0", "#8fcbe8", "#ffe2ae", horizon=84)
    scenery.sun(c, 136, 28, 10)
    scenery.cloud(c, 17, 46, 1.1)
    scenery.cloud(c, 142, 62, 0.9, under=p.PEACH)
    scenery.birds(c, 8, 20)
    scenery.waves(c, 84, "#4aa3cc", 14)
    with c.at(80, 90, -5), c.at(-80, -90):
        c.stroke("M60 6L24 66M60 6L88 76M34 26L20 64M60 8L146 62", p.COCOA, 0.45)
        for x, top, size in ((35, 28, 0.62), (64, 8, 1)):
            with c.at(x, top, scale=size):
                _mast(c)
        with c.at(98, 74, 6, 1.05):
            _lookout(c, paper=False)
        c.stroke("M124 74L148 61", p.COCOA, (2.6, 1.2))
        with painted(
            c, "M18 63H42L46 73Q90 80 134 68C130 94 118 104 100 104H50C28 102 22 86 18 63Z", "#94562f", 3
        ):
            c.stroke("M18 73Q70 92 134 76", "#22447e", 8)
            c.stroke("M18 78Q70 97 134 81M18 64H42L46 74Q90 81 134 69", p.GOLD, 1.5)
            c.stroke("M18 84Q70 102 134 87M18 90Q70 107 134 93", p.COCOA, 0.5)
        for x, y in ((34, 77.5), (52, 81.4), (70, 83), (88, 82.8), (106, 81)):
            c.fill(circle(x, y, 2.5), p.GOLD)
            c.fill(circle(x, y, 1.5), p.CREAM)
    c.fill(puff(119, 96, 6) | puff(110, 99, 5) | puff(32, 101, 5) | dots([(127, 87), (122, 86)], 1), p.WHITE)
    scenery.waves(c, 101, "#2b80bd", 30, 8)
    _duck(c, 140, 99, 1.45)
    scenery.waves(c, 114, "#1c579e", 42, 22)


def _mast(c: Canvas) -> None:
    c.stroke("M0 -3V76", p.COCOA, (1.4, 2.6))
    cut(c, "M0 -4Q6 -7 10 -4T21 -4Q15 2 10 0T0 1Z", p.CORAL)
    solid(c, "M-12 5H12Q19 14 16 24Q2 19 -13 24Q-8 14 -12 5Z", p.WHITE)
    with painted(c, "M-18 26H17Q27 42 20 59Q0 51 -19 59Q-11 42 -18 26Z", p.WHITE, 3):
        c.stroke("M-20 32Q2 29 26 32M-20 46Q2 41 26 46M-20 51Q2 45 26 51", p.CORAL, 2.4)
    c.stroke("M-14 5H14M-20 26H19", p.COCOA, 1.2)


def _lookout(c: Canvas, paper: bool) -> None:
    look = _SAILOR if paper else replace(_SAILOR, outfit="trousers", top="#c93f3f", stripes=None)
    with c.at(8, -25, -10):
        cut(c, "M0 -1.8L19 -2.8V2.8L0 1.8Z", p.KRAFT if paper else p.GOLD)
        c.stroke("M18.5 -2.8V2.8M8 -2V2", p.WOOD, 1.2)
    child(c, look, ((-11, -4), (16, -24)), None, "laugh", -4, _paper_hat if paper else _captains_hat)


def _paper_hat(c: Canvas) -> None:
    cut(c, "M-12 -8L-1 -23L12 -9Z", p.WHITE)
    c.stroke("M-4 -15H3M-6 -12.6H6", p.LILAC, 0.6)
    cut(c, "M-15 -10L15 -11L11 -6L-11 -5Z", p.CREAM)


def _captains_hat(c: Canvas) -> None:
    hat = "M-17 -7Q-10 -10 -8 -17Q0 -23 8 -17Q10 -11 17 -9Q12 -4 0 -7Q-11 -3 -17 -7Z"
    c.stroke("M-5 -16Q-10 -25 -18 -20", p.WHITE, (1, 4.5, 0.4))
    cut(c, hat, p.NIGHT)
    c.fill(star(0, -13, 3, 1.4) | path(hat).stroked(0.7), p.GOLD)


def _duck(c: Canvas, x: float, y: float, scale: float) -> None:
    with c.at(x, y, -6, scale):
        cut(c, "M7 -9Q13 -10 13 -7.5Q11 -5 7 -6Z", p.ORANGE)
        solid(c, circle(4, -8, 4.8) | ellipse(0, 0, 9, 5.6) | ellipse(-8, -2.5, 4, 2, 55), "#fbd03c", 1.2)
        c.stroke("M-5 -1Q-2 4 3 0", p.ORANGE, (0.2, 1, 0.2))
        c.fill(circle(5.4, -9, 0.85), p.INK)


def goldfish_bowl(c: Canvas) -> None:
    rooms.room(c, "#b4d3ee", "stripes")
    rooms.window(c, 8, 12, p.SEA)
    rooms.shelf(c, 120, 22)
    rooms.pinned_drawing(c, 86, 17, "M-7 0Q0 -7 4 0L8 -4V4L4 0Q0 7 -7 0M-3 -1v.1", p.ORANGE)
    rooms.rug(c, 82, 107, 66, p.TEAL)
    ground_shadow(c, 112, 106, 22)
    c.stroke("M99 84L95 106M125 84L129 106M97 97H127", p.COCOA, 2.6)
    cut(c, rect((88, 81, 48, 4.5), 2), p.WOOD)
    with c.clip("M99 40H125C142 54 136 76 122 81H102C88 76 82 54 99 40Z"):
        c.background(fade(p.WHITE, 0.5))
        c.fill("M84 49Q98 46 112 49T140 48V82H84Z", vertical(48, 80, "#86d3e6", "#3f9fcc"))
        _kelp(c, 126, 80, 22, p.PINE)
        c.fill(dots([(x, 80 - x % 3) for x in range(100, 128, 4)], 2.6), p.SAND)
        _goldfish(c, 108, 62, 0.42)
        scenery.bubbles(c, 3, (96, 49, 6, 8), 1.6)
        c.stroke("M96 50Q89 60 95 71", fade(p.WHITE, 0.8), (0.3, 2, 0.3))
    c.stroke(ellipse(112, 40, 14, 1.8), p.WHITE, 1.3)
    ground_shadow(c, 54, 109, 18)
    with c.at(60, 84, 10, 1.28):
        child(
            c,
            replace(_DIVER, shoes=p.CORAL),
            ((-15, -8), (20, -17)),
            ((-5, 18.4), (7, 16.6)),
            "wonder",
            -10,
            _mask,
        )


def coral_reef(c: Canvas) -> None:
    x: float
    scenery.sky(c, "#62d0dc", "#2489c4", "#1b3f86", horizon=120)
    for x in (20, 55, 95, 135):
        c.fill(f"M{x} -5h12L{x - 4} 110h-26Z", vertical(0, 100, "#eaffff60", "#eaffff00"), blur=1.2)
    scenery.land(c, "M-1 84Q14 66 30 90T76 98T120 96T161 78", "#2464a4")
    for x, y, _ in scatter(12, (60, 6, 48, 16), 2):
        c.fill(f"M{x} {y}q3 -2.4 6 0l2 -1.4v2.8l-2 -1.4q-3 2.4 -6 0Z", "#d6f6f4", opacity=0.7)
    for x, height, colour in ((5, 76, "#1f8a7c"), (14, 52, "#3fb08a"), (154, 64, "#1f8a7c")):
        _kelp(c, x, 118, height, colour)
    scenery.land(c, "M-1 110Q40 102 80 111T161 106", "#dcc592")
    _goldfish(c, 112, 58, 1.45)
    with c.at(46, 66, 52, 1.15):
        for x, y, angle in ((-5, 18, 15), (7, 17, -20)):
            with c.at(x, y, angle):
                cut(c, "M-2.4 -1H2.4L6 13Q3 11 0 13Q-3 11 -6 13Z", p.CORAL)
        cut(c, rect((-12.5, -18, 7, 17), 3.5), "#d5dee8")
        child(
            c, replace(_DIVER, shoes=p.CORAL), ((-2, -3), (19, -23)), ((-5, 18), (7, 17)), "laugh", -40, _mask
        )
    for x, y, scale, colour in (
        (26, 118, 1.2, p.ROSE),
        (46, 122, 0.8, p.ORANGE),
        (136, 121, 1.25, p.CORAL),
        (116, 122, 0.7, p.LILAC),
    ):
        with c.at(x, y, scale=scale):
            cut(c, path(_CORAL).stroked(3), colour)
    cut(c, star(82, 113, 5.5, 2.4, rotate=15), p.CORAL)
    scenery.bubbles(c, 10, (30, 4, 28, 34))


def _mask(c: Canvas) -> None:
    c.stroke("M-6 6Q-13 7 -13 0V-16", p.CORAL, 1.8)
    c.stroke("M-10.5 -.5H-6", p.TEAL, 2)
    glass = "M-3 -3.4H8Q11 -3 11 1Q10 5 5 3.6Q2 1.6 -1 3.6Q-6.4 5 -6.4 0Q-6 -3.4 -3 -3.4Z"
    c.fill(glass, "#d6f6ff28")
    c.stroke(glass, p.WHITE, 1)


def _kelp(c: Canvas, x: float, y: float, height: float, colour: str) -> None:
    with c.at(x, y, scale=height / 40):
        c.stroke("M0 0Q-4 -8 0 -16T0 -30Q-2 -35 1 -40M2 0Q8 -6 5 -13T8 -26", colour, (1.5, 3.4, 0.2))


def _goldfish(c: Canvas, x: float, y: float, scale: float) -> None:
    fin = "#ffb56b"
    with c.at(x, y, scale=scale):
        with painted(
            c, "M10 0C18 -16 28 -22 34 -19Q28 -12 31 -6Q24 0 31 7Q27 14 32 23C22 23 16 12 10 0Z", fin, 1
        ):
            c.stroke("M12 0Q20 -12 30 -17M12 0L29 -6M12 0L29 7M12 0Q20 14 28 20", p.CREAM, 0.5)
        cut(c, "M-9 -12Q-2 -27 13 -20Q8 -14 10 -7ZM0 11Q4 21 12 20L8 8Z", fin)
        with painted(c, "M-21 1C-17 -19 8 -19 16 0C8 18 -16 18 -21 1Z", "#f57f2a", 2.5):
            c.fill(ellipse(-6, 13, 17, 7), p.BUTTER, blur=2)
            scales = ((-3, -9), (-2, -3), (3, -7), (4, -1), (8, -4), (3, 5), (9, 2))
            c.stroke("".join(f"M{left} {top}q3 2 0 4.4" for left, top in scales), lighter(fin), 0.6)
        cut(c, "M-7 5Q1 4 2 13Q-5 14 -7 5Z", fin)
        c.fill(circle(-12.5, -3, 3.4), p.WHITE)
        c.fill(circle(-13.2, -3, 2.1), p.INK)
        c.fill(circle(-13.8, -3.8, 0.7), p.WHITE)
        c.stroke("M-20 3Q-17 6 -14 4", darker(p.CORAL, 0.5), 0.7)
