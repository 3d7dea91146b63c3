"""Moments with great beasts: the dinosaur, the lion and the dragon."""

from tts_builder.drawing import Canvas, circle, ellipse, path, rect

from .. import palette as p
from . import rooms, scenery
from .brush import cut, darker, dots, ground_shadow, lighter, painted, puff, rays, ring, solid, union
from .children import BLACK, BROWN, CHESTNUT, HONEY, TAN, Look, child, crown

_EXPLORER = Look(TAN, CHESTNUT, "ponytail", p.ORANGE, p.COCOA)
_CUB = Look(BROWN, CHESTNUT, "crop", p.WHITE, p.SEA, "dungarees", shoes=p.CORAL)
_FLYER = Look(HONEY, BLACK, "crop", "#e04c48", p.NIGHT, stripes=p.CREAM, shoes=p.GOLD)


def toy_dinosaur(c: Canvas) -> None:
    rooms.room(c, "#bcdcae", "sprigs")
    rooms.window(c, 62, 9, p.CREAM)
    rooms.pinned_drawing(c, 24, 22, "M-8 7L-2 -2H2L8 7ZM0 -4V-8M-2 -4L-5 -7M2 -4L5 -7", p.CORAL)
    rooms.pot_plant(c, 143, 94, 1.7)
    for angle in (-40, -12, 18, 48):
        scenery.frond(c, 13, 82, 34, angle, p.PINE if abs(angle) > 30 else p.MOSS)
    cut(c, "M4 80H23L20 96H7Z", p.GOLD)
    rooms.rug(c, 80, 107, 62, "#6aa86a")
    ground_shadow(c, 106, 108, 24)
    c.stroke("M82 100Q70 114 58 108", p.CORAL, 0.6)
    with c.at(106, 101, scale=0.58):
        _sauropod(c)
    cut(c, rect((86, 100, 40, 3), 1), p.WOOD)
    for x in (93, 119):
        solid(c, circle(x, 105, 3.8), p.CORAL, 1)
        c.fill(circle(x, 105, 1.1), p.CREAM)
    ground_shadow(c, 46, 110, 15)
    _explorer(c, 45, 87, 6, 1.22, (19, -15))


def jungle_giant(c: Canvas) -> None:
    scenery.sky(c, "#6cc4b0", "#d6eeb0", "#fff0b4", horizon=85)
    rays(c, 30, 10, p.WHITE, 0.5)
    with c.at(84, -2):
        c.fill(puff(30, 37, 5) | puff(25, 29, 7) | puff(16, 19, 9), p.WHITE, opacity=0.7)
        cut(c, "M-10 92Q18 72 27 42H37Q48 74 84 92Z", "#a9a4b4")
        c.fill("M27 42H37L40 52Q36 49 35 58Q32 48 29 54Q28 49 24 52Z", p.CORAL)
    for x, y, radius in ((4, 86, 14), (62, 88, 12), (104, 80, 15), (150, 72, 20)):
        scenery.bush(c, x, y, radius, "#a2cc84")
    c.stroke("M157 100Q162 54 148 16", p.COCOA, (6, 3))
    for angle in (-115, -75, -35, 15, 70):
        scenery.frond(c, 148, 16, 30, angle, "#2f8058")
    scenery.land(c, "M-1 98Q60 90 161 98", "#6fa84e")
    ground_shadow(c, 106, 108, 36)
    with c.at(103, 108, scale=1.26):
        _sauropod(c)
    solid(c, "M14 120Q16 100 36 100Q58 99 62 120Z", "#9a9c8c")
    _explorer(c, 34, 82, 2, 1.02, (17, -25))
    for x, angle, length in ((-2, 8, 38), (0, 55, 26), (163, -24, 24), (160, -66, 26)):
        scenery.frond(c, x, 124, length, angle, "#1d5a44")
    scenery.flowers(c, 5, (66, 110, 58, 6), p.CORAL, p.BUTTER)


def _explorer(c: Canvas, x: float, y: float, lean: float, scale: float, hand: tuple[float, float]) -> None:
    with c.at(x, y, lean, scale):
        scenery.leaf(c, *hand, 15, 40, "#3fa550")
        child(c, _EXPLORER, ((-11, -4), hand), ((-4, 19), (6, 17.5)), "laugh", -8, _sun_helmet)


def _sun_helmet(c: Canvas) -> None:
    with painted(c, "M-15 -4Q-13 -8 -11 -8C-11 -21 11 -21 11 -8Q14 -8 16 -5Q0 -8 -15 -4Z", p.SAND, 1):
        c.stroke("M-11 -9Q0 -11 11 -9", p.PINE, 2)


def _sauropod(c: Canvas) -> None:
    hide = "#2fa38e"
    cut(c, rect((-10, -16, 8, 15), 3) | rect((18, -16, 8, 15), 3), darker(hide))
    cut(
        c,
        dots([(-15.5, -62), (-12.5, -54), (-10, -46), (-4, -39), (5, -38), (14, -36), (22, -31)], 2.6),
        p.GOLD,
    )
    body = (
        "M-42 -62C-44 -69 -36 -69 -33 -71C-26 -78 -16 -71 -15 -62C-13 -52 -12 -40 -3 -38C14 -40 22 -33 27 -26"
        "Q35 -18 40 -32Q43 -10 21 -12L19 -2Q19 0 16 0H11Q9 0 9 -3V-9Q0 -7 -8 -10L-9 -2Q-9 0 -12 0H-17"
        "Q-19 0 -19 -3V-17C-28 -28 -23 -46 -26 -57Q-40 -55 -42 -62Z"
    )
    with painted(c, body, hide):
        c.stroke("M-28 -56C-24 -44 -29 -30 -20 -18", "#8fd8b4", (3, 9, 3))
        spots = circle(2, -31, 3) | circle(11, -29, 2.2) | circle(7, -23, 1.7) | circle(-7, -29, 1.8)
        c.fill(spots | circle(18, -24, 1.6) | circle(-17, -48, 1.3), darker(hide, 0.2))
        c.fill(dots([(x, -0.4) for x in (-17, -14.2, -11.4, 11, 13.8, 16.6)], 1.2), p.CREAM)
        c.fill(circle(-24, -62.5, 2.3), p.ROSE, blur=0.4)
    c.fill(ellipse(-28, -67, 1.3, 1.7) | circle(-39, -65, 0.5), p.INK)
    c.fill(circle(-28.4, -67.6, 0.5), p.WHITE)
    c.stroke("M-39 -60.6Q-33 -58.6 -29 -62", p.PINE, 0.6)


def paper_mane(c: Canvas) -> None:
    rooms.room(c, "#f8dc94", "stripes", "#cf9560")
    rooms.window(c, 10, 12, p.MOSS)
    rooms.shelf(c, 120, 24)
    rooms.rug(c, 74, 108, 64, p.ORANGE)
    ground_shadow(c, 108, 106, 26)
    with painted(c, rect((84, 86, 48, 20), 7), p.TEAL):
        c.stroke("M84 92Q108 96 132 92", p.MINT, 0.7, dash=(1.5, 1.5))
    with c.at(106, 89, scale=0.8):
        _feline_body(c, "#f2a04a", tabby=True)
        with c.at(-2, -39):
            cut(
                c,
                union(ellipse(x, y, 4.4, 6.5, 30 * n) for n, (x, y) in enumerate(ring(0, 0, 16, 12))),
                "#f9c623",
            )
            cut(c, "M-13 -4L-12 -18L-3 -10ZM13 -4L12 -18L3 -10Z", p.ORANGE)
            solid(c, ellipse(0, 0, 14, 11.5), "#f2a04a", 1.4)
            c.stroke("M0 -11V-6M-4 -11V-7.4M4 -11V-7.4", "#c9692c", 1.2)
            c.fill(dots([(-2.4, 4.6), (2.4, 4.6)], 3.2), p.CREAM)
            c.fill("M-1.8 2H1.8L0 4.2Z", p.BERRY)
            c.stroke("M-8.4 -1q2.4 2.4 5 0M3.4 -1q2.4 2.4 5 0M-3 6q2 1 3 -1.6q1 2.6 3 1.6", p.INK, 0.8)
            c.stroke("M-7 4L-18 2M-7 6L-17 8M7 4L18 2M7 6L17 8", p.WHITE, 0.5)
    ground_shadow(c, 54, 110, 15)
    with c.at(54, 86, 3, 1.22):
        child(c, _CUB, ((-16, -21), (17, -20)), ((-6, 18), (7, 17.6)), "laugh", 4, crown)
    rooms.crayons(c, 18, 108)
    rooms.ball(c, 146, 108, 5)


def lion(c: Canvas) -> None:
    scenery.sky(c, "#ee8f4a", "#fbc85c", "#fdeaa6", horizon=88)
    scenery.sun(c, 44, 50, 24, "#fff3c0")
    scenery.peaks(c, 90, "#dd9668", (150, 62), snow=p.PEACH)
    scenery.land(c, "M-1 86Q70 82 161 88", "#e2b04e", far=True)
    c.stroke("M14 88Q16 74 8 64M15 76Q20 70 25 64", "#9a5a3a", (2, 1))
    c.fill(ellipse(10, 62, 15, 3.4) | ellipse(23, 64, 10, 2.4), "#a8783a")
    scenery.birds(c, 14, 22, p.COCOA)
    with painted(c, "M14 121L26 107L18 103Q70 96 150 100L161 108V121Z", "#ad6c44", 3):
        c.fill("M18 103Q70 96 150 100L154 108Q80 112 26 107Z", "#d99a5c")
    ground_shadow(c, 106, 105, 30)
    with c.at(104, 106, scale=1.42):
        _feline_body(c, "#f0b44c", tabby=False)
        with c.at(-2, -46):
            _lions_head(c)
    with c.at(54, 84, 3, 1.08):
        cut(c, "M-4 -17Q-16 -8 -22 10Q-10 13 4 8Z", "#c93f3f")
        child(c, _CUB, ((-16, -21), (18, -18)), ((-6, 18), (7, 17.6)), "bliss", 4, crown)
    for x, angle in ((2, 12), (10, 35), (158, -12), (150, -30)):
        scenery.frond(c, x, 124, 24, angle, "#7d5a2c")


def _feline_body(c: Canvas, fur: str, tabby: bool) -> None:
    c.stroke("M16 -3C34 -2 24 -20 31 -27", darker(fur, 0.1), 4.4 if tabby else 2.4)
    if not tabby:
        cut(c, "M30 -25C24 -30 31 -34 35 -37C36 -31 37 -25 30 -25Z", "#a84a26")
    with painted(c, "M-12 -36C-17 -22 -14 -10 -13 0H18C28 -12 16 -28 8 -36Z", fur):
        c.fill(ellipse(-3, -19, 6, 11), lighter(fur, 0.55))
        if tabby:
            c.stroke("M11 -22l8 -3M13 -16l9 -2M14 -10l9 0", "#c9692c", (0.4, 2.4))
    cut(c, ellipse(15, -2, 6, 2.8), fur)
    for x in (-9, 2):
        cut(c, path(f"M{x} -19V-4").stroked((7, 6)) | ellipse(x - 0.6, -2, 4.8, 3), fur)
        c.stroke(f"M{x - 2.4} -2v2M{x + 0.6} -2v2", darker(fur, 0.4), 0.4)


def _lions_head(c: Canvas) -> None:
    for radius, colour, start in ((17, "#a84a26", 0), (12.5, "#d9722e", 12)):
        for n, (x, y) in enumerate(ring(0, 2, radius - 6, 14, start)):
            with c.at(x, y, start + n * 360 / 14):
                cut(c, "M-6 4C-9 -6 -2 -9 3 -15C2 -8 9 -4 6 4Z", colour)
    cut(c, dots([(-10, -9), (10, -9)], 4), "#f0b44c")
    c.fill(dots([(-10, -9), (10, -9)], 2.1), "#a84a26")
    solid(
        c, "M0 -11C9 -11 13 -5 12 3C11 10 6 14 0 14C-6 14 -11 10 -12 3C-13 -5 -9 -11 0 -11Z", "#f6c260", 1.4
    )
    c.fill("M-1.8 -4H1.8L3.4 4H-3.4Z", p.ORANGE, opacity=0.45, blur=0.4)
    c.fill(dots([(-3, 7.6), (3, 7.6), (0, 10.4)], 3.6), p.CREAM)
    c.fill("M-3.4 3.4Q0 2.2 3.4 3.4Q2.4 6 0 6.8Q-2.4 6 -3.4 3.4Z", p.COCOA)
    c.stroke(
        "M-4.6 8.6Q-1.6 11.4 0 7Q1.6 11.4 4.6 8.6M-7.6 -4.4q2 -1.4 4 -.4M7.6 -4.4q-2 -1.4 -4 -.4",
        p.COCOA,
        0.6,
    )
    c.fill(ellipse(-5.4, -0.8, 1.3, 1.7) | ellipse(5.4, -0.8, 1.3, 1.7), p.INK)
    c.fill(dots([(-5.8, -1.4), (5, -1.4)], 0.45), p.WHITE)


def kite(c: Canvas) -> None:
    scenery.sky(c, "#9fd6dc", "#dff1dc", "#fdf3cf")
    scenery.cloud(c, 28, 20, 0.9)
    scenery.cloud(c, 143, 66, 0.7)
    scenery.land(c, "M-1 88Q40 76 90 88T161 80", "#a4cf9c", far=True)
    scenery.house(c, 118, 94, 0.5, p.CREAM, p.CORAL)
    scenery.tree(c, 140, 96, 0.5)
    scenery.tree(c, 106, 96, 0.35, p.PINE)
    scenery.land(c, "M-1 100Q40 92 90 104T161 104", scenery.GRASS)
    c.stroke("M64 66Q96 62 122 32", p.COCOA, 0.45)
    c.stroke("M106 50C96 62 88 44 80 36S62 44 54 34", p.CORAL, 0.7)
    for x, y, angle in ((98, 54, 0), (87, 44, 50), (74, 34, -10), (61, 39, 10)):
        with c.at(x, y, angle):
            cut(c, "M-2.4 -4H2.4L-2.4 4H2.4Z", p.GOLD if x % 2 else p.CORAL)
    with c.at(124, 28, 38):
        cut(c, "M-6 -15L-13 -25L-11 -10ZM6 -15L13 -25L11 -10Z", p.GOLD)
        with painted(c, "M0 -22L20 -4L0 29L-20 -4Z", "#3fa550"):
            c.fill("M0 -22V29L20 -4H-20Z", p.MINT, opacity=0.35)
            c.fill(dots([(-6.5, -6), (6.5, -6)], 4), p.WHITE)
            c.fill(dots([(-6, -5.4), (7, -5.4)], 2), p.INK)
            c.fill("M-9 4Q0 8 9 4Q0 21 -9 4Z", p.BERRY)
            c.fill("M-7 4.6l2 4l2 -3ZM7 4.6l-2 4l-2 -3Z", p.WHITE)
    ground_shadow(c, 42, 108, 16)
    with c.at(43, 85, 6, 1.18):
        child(c, _FLYER, ((-14, -7), (17, -18)), ((-12, 14), (10, 16)), "laugh", -12)
    scenery.grass(c, (0, 106, 160, 14), p.MOSS)
    scenery.flowers(c, 7, (70, 106, 62, 10), p.WHITE, p.BUTTER)
    scenery.near_leaves(c, 160)


def dragon(c: Canvas) -> None:
    scenery.sky(c, "#2c8f92", "#a6dcc0", "#fdeeb4", horizon=105)
    scenery.sun(c, 24, 24, 10)
    for x, top, colour in (
        (14, 72, "#7dbba4"),
        (58, 90, "#7dbba4"),
        (126, 80, "#7dbba4"),
        (150, 68, "#4f9a88"),
    ):
        cut(c, f"M{x - 22} {top + 56}q12 -30 14 -48q8 -16 15 0q3 18 15 48Z", colour)
        scenery.pine(c, x, top + 2, 9, darker(colour))
    scenery.cloud_bank(c, 103, p.WHITE, p.MINT, 3)
    spine = path("M122 36C100 38 116 82 88 84C68 85 66 66 48 68C32 70 36 94 20 90C10 87 10 72 14 62")
    girth = (14, 18, 16, 11, 2)
    cut(c, "M14 68C2 62 8 52 6 46Q14 50 14 54Q17 48 22 47C20 54 25 62 14 68Z", p.CORAL)
    for x, y, angle in (
        (108, 38, -50),
        (102, 48, -75),
        (100, 59, -80),
        (96, 69, -55),
        (52, 62, 5),
        (42, 64, -30),
        (35, 71, -55),
        (30, 80, -55),
    ):
        with c.at(x, y, angle):
            cut(c, "M-4.6 4Q-4 -4 -5 -7Q3 -5 4.6 4Z", p.CORAL)
    for x, y in ((104, 78), (46, 74)):
        with c.at(x, y):
            cut(c, path("M0 0Q2 11 11 10").stroked((7, 4)), "#2a8548")
            c.stroke("M12 10l4 -2M12 10l4.4 1.4M12 11l2 3.4", p.GOLD, (2, 0.5))
    with painted(c, spine.stroked(girth), "#3fa550"):
        with c.at(3.6, 6):
            c.stroke(spine, p.BUTTER, (7, 8, 7, 4, 1))
        with c.at(-1, -2):
            c.stroke(spine, "#8fd07c", 2, dash=(0.5, 4.5))
    with c.at(126, 33, -6):
        _dragons_head(c)
    with c.at(72, 69, 6, 0.98):
        child(c, _FLYER, ((-16, -22), (17, -12)), ((2, 14), (9, 8)), "bliss", -8)
    scenery.birds(c, 56, 16)


def _dragons_head(c: Canvas) -> None:
    c.stroke("M-3 -9Q-6 -20 -16 -24M-7 -17L-5 -25M3 -10Q3 -19 -1 -23", p.GOLD, (3, 1.4))
    cut(c, "M-4 -11L-21 -12L-15 -6L-24 -1L-15 2L-20 10L-9 8L-8 17L2 9Z", p.CORAL)
    cut(c, "M-2 6H22Q20 16 6 14Z", p.BUTTER)
    c.fill("M4 5H22Q16 13 6 10Z", p.BERRY)
    solid(
        c,
        "M-11 0C-11 -14 6 -15 10 -6Q15 -4 19 -7C28 -9 29 5 21 6Q10 7 4 5Q2 12 -4 10Q-11 8 -11 0Z",
        "#4fb85e",
        1.5,
    )
    c.fill("M15 6l1.6 3l1.4 -3ZM9 6l1.4 2.6l1.4 -2.4Z", p.WHITE)
    c.fill(ellipse(2, -4, 3.4, 3.8), p.WHITE)
    c.fill(ellipse(2.6, -3.8, 2, 2.5) | circle(22, -3, 0.9), p.INK)
    c.fill(circle(2, -4.8, 0.7), p.WHITE)
    c.fill(circle(-2, 3.4, 2.6), p.ROSE, blur=0.5)
    c.stroke("M19 1C30 10 22 20 14 22S8 32 16 31M24 -6C30 -14 20 -16 24 -23", p.BUTTER, (1.2, 0.3))
