"""Moments when something made by hand grows: the sandcastle, the seedling and the painting."""

from tts_builder.drawing import Canvas, circle, ellipse, path, rect, star

from .. import palette as p
from . import rooms, scenery
from .brush import cut, dots, ground_shadow, painted, rays, solid, sparkles, vertical
from .children import BLACK, BLOND, BROWN, CHESTNUT, FAIR, HONEY, Look, Mood, child, crown

_BUILDER = Look(BROWN, BLACK, "bob", p.CORAL, p.WHITE, "dress", p.WHITE, p.SEA, p.GOLD)
_GARDENER = Look(FAIR, BLOND, "curls", p.ORANGE, "#3a78b8", "dungarees", shoes="#e03c3c")
_PAINTER = Look(HONEY, CHESTNUT, "bob", p.WHITE, p.TEAL, "dungarees", shoes=p.BERRY)


def sandcastle(c: Canvas) -> None:
    _shore(c, "#9fd4e4", "#fdf0c0")
    scenery.cloud(c, 74, 18, 0.8)
    scenery.birds(c, 112, 20)
    cut(c, "M146 60V46L154 58ZM140 61H156L153 64H143Z", p.WHITE)
    c.stroke("M20 96L14 30", p.WOOD, 1.4)
    with (
        c.at(15, 38, -8),
        painted(c, "M-28 4C-24 -20 24 -20 28 4q-7 -4 -14 0q-7 -4 -14 0q-7 -4 -14 0q-7 -4 -14 0Z", p.WHITE),
    ):
        c.fill("M0 -15Q-12 -10 -14 5H0ZM0 -15Q12 -10 14 5H30V-15Z", "#f9c623")
    sand = "#e6b866"
    ground_shadow(c, 106, 106, 34)
    c.stroke("M105 58V42", p.COCOA, 0.7)
    cut(c, "M105 42L116 46L105 50Z", p.CORAL)
    for x, top, half in ((105, 57, 9), (84, 75, 7), (126, 75, 7)):
        notch = f"h{half * 0.46}v3h{half * 0.31}v-3"
        bucketful = f"M{x - half - 3} 104L{x - half} {top}{notch}{notch}H{x + half}L{x + half + 3} 104Z"
        solid(c, path(bucketful).rough(0.18), sand)
        c.fill(rect((x - 1.5, top + 8, 3, 5), 1.5), p.WOOD)
    solid(c, path("M72 107Q80 98 91 96V86H119V96Q132 98 140 107Q106 111 72 107Z").rough(0.25), sand)
    c.fill("M100 107V99a5 5 0 0 1 10 0V107Z", p.WOOD)
    c.fill(dots([(95, 90), (101.6, 90), (108.4, 90), (115, 90)], 1.2), p.WHITE)
    cut(c, star(86, 103, 4, 1.8, rotate=20), p.CORAL)
    ground_shadow(c, 50, 111, 14)
    with c.at(50, 87, 7, 1.2):
        c.stroke("M15 -10L22 -16", p.BUTTER, 1.4)
        cut(c, ellipse(24, -18, 4, 2.6, -40), p.BUTTER)
        child(c, _BUILDER, ((-12, -4), (17, -12)), ((-4, 19), (6, 17.4)), "smile", 0)
    _crab(c, 146, 112)


def golden_castle(c: Canvas) -> None:
    _shore(c, "#ec9a5c", "#fde48c")
    rays(c, 105, 50, p.WHITE, 0.6)
    scenery.cloud(c, 26, 26, 0.9, p.CREAM, p.PEACH)
    scenery.birds(c, 44, 14)
    scenery.land(c, "M-1 118Q46 112 60 97Q66 91 76 91H138Q152 91 161 102", "#eeb862")
    for x, top, half in ((89, 42, 5), (122, 38, 5), (105, 28, 8)):
        _tower(c, x, top, half)
    battlements = "M76 96V66" + "h3.4v3h3v-3" * 9 + "V96Z"
    with painted(c, battlements, "#f9cf58"):
        c.stroke("M78 75H134M81 81H134M78 87H134", p.ORANGE, 0.5, dash=(4, 5))
    for x in (74, 137):
        _tower(c, x, 58, 7.5)
    cut(c, "M95 96V83a10 10 0 0 1 20 0V96Z", p.ORANGE)
    c.fill("M98 96V83a7 7 0 0 1 14 0V96Z", vertical(76, 98, p.BERRY, p.ORANGE, p.BUTTER))
    c.stroke("M101.5 77V84M105 76V84M108.5 77V84M98 81H112", p.COCOA, 0.6)
    for x, radius in ((66, 5), (86, 4), (124, 4), (146, 5)):
        scenery.bush(c, x, 95, radius, p.TEAL)
    cut(c, "M98 96H112Q102 112 70 121H26Q84 108 98 96Z", "#d9484c")
    with c.at(40, 90, 0, 1.1):
        cut(c, "M-4 -17Q-16 -6 -24 14Q-10 17 4 10Z", p.TEAL)
        c.stroke("M16 -12L20 -30", p.WOOD, 1.1)
        cut(c, star(20.4, -32, 4.4, 2), p.WHITE)
        child(c, _BUILDER, ((-12, -4), (17, -16)), ((-4, 19), (6, 18)), "laugh", -8, crown)
    _crab(c, 132, 112)
    with c.at(132, 113, scale=0.4):
        crown(c)
    sparkles(c, 9, (62, 8, 96, 56), p.WHITE)


def _shore(c: Canvas, *heavens: str) -> None:
    scenery.sky(c, *heavens, horizon=64)
    c.fill(rect((0, 63, 160, 30)), vertical(63, 86, "#4aa8c4", "#9fe0d4"))
    scenery.ripples(c, (0, 65, 160, 14), p.WHITE)
    tideline = "M-1 84Q20 78 44 83T100 83T161 82"
    c.stroke(tideline, p.WHITE, 4)
    scenery.land(c, tideline, "#f8dc9c")


def _tower(c: Canvas, x: float, top: float, half: float) -> None:
    solid(c, rect((x - half, top, 2 * half, 97 - top)), "#fbd868")
    peak, eaves = top - half * 2.3, half + 2.4
    roof = (
        f"M{x - eaves} {top + 1}Q{x - 2} {top - half} {x} {peak}"
        f"Q{x + 2} {top - half} {x + eaves} {top + 1}q{-eaves} 2 {-2 * eaves} 0Z"
    )
    c.stroke(f"M{x} {peak}v-6", p.COCOA, 0.5)
    c.fill(f"M{x} {peak - 6}l7 2l-7 2Z", p.WHITE)
    solid(c, roof, "#dd5448", 1.2)
    c.fill(rect((x - 1.7, top + 6, 3.4, 6.4), 1.7) | rect((x - 1.7, top + 19, 3.4, 6.4), 1.7), p.COCOA)


def _crab(c: Canvas, x: float, y: float) -> None:
    with c.at(x, y):
        c.stroke("M-4 1L-8 3M4 1L8 3M-3 2L-5 5M3 2L5 5M-4 -1L-7 -4M4 -1L7 -4", "#d9484c", 0.9)
        cut(c, ellipse(0, 0, 5.4, 3.6) | dots([(-7.4, -5), (7.4, -5)], 1.9), "#e85c4c")
        c.fill(dots([(-1.7, -0.8), (1.7, -0.8)], 0.65), p.INK)


def seedling(c: Canvas) -> None:
    scenery.garden(c, "#b0dcd4", "#f4f6d0")
    scenery.sun(c, 82, 16, 7)
    for x, top in ((138, 44), (151, 56)):
        c.stroke(f"M{x} 98Q{x + 2} 70 {x} {top}", p.PINE, 1.2)
        scenery.leaf(c, x + 1, top + 26, 12, -55, p.MOSS)
        cut(c, star(x, top, 10, 5.6, 12), "#f9c623")
        cut(c, circle(x, top, 4.4), p.COCOA)
    ground_shadow(c, 104, 110, 16)
    c.stroke("M104 92Q100 82 105 72", "#3fa550", 2)
    for y, angle, length in ((83, -70, 14), (79, 66, 17), (73, -14, 11)):
        scenery.leaf(c, 103.5, y, length, angle, "#3fa550")
    solid(c, "M93 94H115L112 110H96Z", "#d9784c")
    cut(c, rect((91, 90, 26, 5.4), 1), "#e68a58")
    ground_shadow(c, 48, 111, 15)
    with c.at(43, 87, 3, 1.22):
        with c.at(26, -19, 22):
            c.stroke(path("M4 3L13 -6") | circle(-5, -1, 3.6), p.CORAL, 1.6)
            solid(c, rect((-5, -5, 11, 11), 1.6) | ellipse(13.4, -6.4, 1.4, 3, -40), p.CORAL, 1)
        child(c, _GARDENER, ((-11, -3), (19, -20)), ((-4, 18.6), (6, 17.4)), "smile", 8)
    c.stroke("M95 62Q100 64 101 70M94 64Q97 68 97 74M95 60Q104 59 109 67", p.SEA, 0.7, dash=(1.2, 2.2))
    _snail(c, 130, 112)
    scenery.flowers(c, 3, (62, 110, 24, 6), p.WHITE, p.CORAL)
    scenery.near_leaves(c, 0)


def beanstalk(c: Canvas) -> None:
    scenery.sky(c, "#3f9cc0", "#a8e0d4", "#f8f4c0", horizon=110)
    rays(c, 30, 22, p.WHITE, 0.55)
    for x, top in ((20, 18), (40, 20), (30, 11)):
        cut(c, rect((x - 4, top, 8, 22)), p.CREAM)
        cut(c, f"M{x - 5.4} {top}L{x} {top - 9}L{x + 5.4} {top}Z", p.GOLD)
        c.fill(rect((x - 1, top + 3, 2, 4), 1), p.DUSK)
    scenery.cloud(c, 30, 37, 1.1)
    scenery.land(c, "M-1 106Q40 98 80 106T161 102", "#9fcc84", far=True)
    for x, y in ((14, 112), (30, 116)):
        scenery.house(c, x, y, 0.34, p.CREAM, p.CORAL)
    scenery.tree(c, 46, 115, 0.26, p.PINE)
    scenery.cloud(c, 142, 88, 1)
    for x, y, length, angle in (
        (110, 104, 42, 72),
        (112, 58, 40, 62),
        (104, 30, 34, -62),
        (112, 20, 32, 55),
        (102, 112, 26, -80),
    ):
        scenery.leaf(c, x, y, length, angle, "#3fa550")
    for stem, colour in (
        ("M114 126C90 96 126 78 108 50S116 14 104 -6", "#23784a"),
        ("M98 126C128 98 90 76 110 50S98 16 114 -6", "#5cb84e"),
    ):
        solid(c, path(stem).stroked((15, 11, 7)), colour)
    c.stroke(
        "M116 76C134 80 140 64 132 64S130 73 134 70M102 44C86 50 80 36 87 35S90 43 86 41",
        "#23784a",
        (1.8, 0.6),
    )
    with c.at(104, 88, -88, (0.62, 1)):
        scenery.leaf(c, 0, 0, 58, 0, "#4fb455")
    with c.at(78, 66, 6, 1.08):
        child(c, _GARDENER, ((-17, -20), (21, -14)), ((-4, 19), (8, 16)), "laugh", -8)
    _snail(c, 134, 92)
    for x, y in ((122, 56), (127, 55)):
        cut(c, path(f"M{x} {y}q3 8 -1 16").stroked((1, 4, 0.6)), "#b4dc6c")


def _snail(c: Canvas, x: float, y: float) -> None:
    with c.at(x, y):
        cut(
            c,
            path("M7 1H-5Q-7 0 -7 -4").stroked((1, 3, 3)) | path("M-7 -5l-2 -3M-7 -5l1.4 -3").stroked(0.5),
            p.CREAM,
        )
        solid(c, circle(0.6, -3.4, 4.4), p.ORANGE, 1)
        c.stroke("M.6 -3.4q1.6 0 1 1.4q-3 1.4 -3.4 -1.6q1.6 -4 5 -.8", p.COCOA, 0.5)


def easel(c: Canvas) -> None:
    rooms.room(c, "#f6c8b8", "boards")
    rooms.window(c, 10, 10, p.CORAL)
    rooms.pinned_drawing(
        c,
        144,
        20,
        "M-3 0a3 3 0 1 0 6 0a3 3 0 1 0 -6 0M0 -5V-8M0 5V8M5 0H8M-5 0H-8M4 4l2 2M-4 -4l-2 -2",
        p.GOLD,
    )
    _easel(c)
    with c.at(104, 58):
        c.stroke("M6 3Q14 4 17 12M6 4Q10 8 10 14M6 2Q14 0 18 4", p.ORANGE, (2.4, 1))
        c.fill(
            (ellipse(0, 1, 9, 6) | circle(-8, -6, 4.6) | path("M-3 -2Q0 -16 12 -15Q10 -4 4 0Z")).rough(0.3),
            "#e03c3c",
        )
        c.fill("M-12 -8L-17 -5L-12 -4Z", p.GOLD)
        c.stroke("M-9 -7v.1M-2 7V12M2 7V12", p.INK, 1)
    _painter(c, 56, "smile")
    _paint_pots(c)


def firebird(c: Canvas) -> None:
    scenery.sky(c, "#481c4c", "#9c2c50", "#f08a50", horizon=112)
    scenery.stars(c, 70)
    rays(c, 104, 44, p.GOLD, 0.55)
    c.glow(104, 44, 62, p.GOLD, 0.8)
    scenery.land(c, "M-1 100Q80 92 161 100", "#7c3450")
    with c.at(104, 110, scale=0.62), c.at(-104, -110):
        _easel(c)
    sparkles(c, 12, (56, 50, 100, 46))
    c.glow(104, 78, 28, p.BUTTER, 0.8)
    plumes = (
        ("M106 52C118 76 150 60 146 88", p.ORANGE),
        ("M106 52C108 78 134 76 126 98", "#e03c3c"),
        ("M104 52C112 68 96 70 102 82", p.GOLD),
    )
    for plume, colour in plumes:
        cut(c, path(plume).stroked((3, 4, 9, 0.4)), colour)
        c.stroke(plume, p.BUTTER, (0.3, 0.6, 2.6, 0.2))
    _wing(c, 108, 46, 6, 1)
    _wing(c, 100, 47, -6, -1)
    c.stroke("M99 17Q99 9 106 6M100 18Q105 11 112 13M98 17Q94 11 97 5", p.BUTTER, (0.6, 2.6, 0.3))
    cut(c, "M93 20Q88 21 86 25L94 25Z", p.CREAM)
    body = "M92 22C92 12 107 12 106 24C105 34 116 40 112 60C96 60 90 46 97 30Q92 28 92 22Z"
    c.fill(body, p.BUTTER, blur=1.6)
    with painted(c, body, "#e8403c", 1.5):
        c.fill(ellipse(98, 47, 5.5, 12, -14), p.GOLD, blur=1)
        c.stroke("M97 40q2 2.4 4 0M96 45q2 2.4 4 0q2 2.4 4 0M99 50q2 2.4 4 0", p.CREAM, 0.5)
    c.fill(circle(100.5, 24.6, 2), p.PEACH, blur=0.4)
    c.fill(ellipse(97.6, 20.6, 1.5, 1.9), p.INK)
    c.fill(circle(97.1, 19.9, 0.55), p.WHITE)
    c.stroke("M64 58Q74 80 92 76", p.BUTTER, 0.9, dash=(0.1, 2.4))
    _painter(c, 32, "wonder")
    _paint_pots(c)


def _wing(c: Canvas, x: float, y: float, turn: float, side: int) -> None:
    with c.at(x, y, turn, (side, 1)):
        for length, colour in ((48, "#d92c3c"), (35, p.ORANGE), (21, "#f9c623")):
            for n in range(5):
                with c.at(0, 0, 106 - 13 * n, length / 40 * (0.68 + 0.09 * n)):
                    cut(c, "M0 0C-7 -12 -2 -28 -9 -41C6 -34 8 -14 0 0Z", colour)


def _easel(c: Canvas) -> None:
    ground_shadow(c, 104, 109, 26)
    c.stroke("M101 28L86 109M107 28L122 109M104 30V102", p.WOOD, 2.6)
    cut(c, rect((82, 36, 45, 42), 0.6), p.WHITE)
    cut(c, rect((79, 77, 51, 3.6), 1) | rect((98, 33, 12, 5), 1), p.COCOA)


def _painter(c: Canvas, x: float, mood: Mood) -> None:
    ground_shadow(c, x, 111, 15)
    with c.at(x, 87, 2, 1.22):
        c.stroke("M15 -15L22 -22", p.COCOA, 1.2)
        c.stroke("M22 -22L25.5 -25", "#e03c3c", (1.6, 2.6, 0.3))
        child(c, _PAINTER, ((-13, -7), (17, -17)), ((-4, 18), (6, 17.8)), mood, -8, _beret)
        cut(c, ellipse(-15, -9, 7, 3.6, -10), p.SAND)
        for left, top, colour in ((-19, -8.6, "#e03c3c"), (-15.4, -10, p.GOLD), (-11.6, -9.8, p.SEA)):
            c.fill(circle(left, top, 1.3), colour)


def _beret(c: Canvas) -> None:
    solid(c, ellipse(-2, -11, 12.6, 5, -12) | ellipse(-3, -16, 1, 2), "#d93c44", 1.2)


def _paint_pots(c: Canvas) -> None:
    for x, y, colour in ((136, 110, "#e03c3c"), (148, 114, p.GOLD)):
        c.fill(ellipse(x - 4, y + 0.6, 8, 1.8), colour)
        cut(c, rect((x - 4, y - 9, 8, 9), 1), p.CREAM)
        c.fill(f"M{x - 4} {y - 9}h8v3q-2 -1 -3 2q-1 2 -2 -1q-2 -2 -3 0Z", colour)
