"""Moments with made-up friends: the snow bear, the robot and the guests at tea."""

from tts_builder.drawing import Canvas, circle, ellipse, path, rect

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
    scatter,
    solid,
    sparkles,
    vertical,
)
from .children import BLACK, BROWN, CHESTNUT, FAIR, GINGER, HONEY, Look, child

_SCULPTOR = Look(HONEY, BLACK, "pigtails", "#e04c48", p.NIGHT, "trousers", shoes=p.GOLD)
_INVENTOR = Look(BROWN, CHESTNUT, "curls", p.GOLD, p.PINE, "dungarees", glasses=True)
_HOSTESS = Look(FAIR, GINGER, "bun", p.ROSE, p.WHITE, "dress", p.WHITE, ribbon=p.TEAL)
_HEART = "M0 4C-8 -1 -4 -7 0 -3C4 -7 8 -1 0 4Z"


def snow_bear(c: Canvas) -> None:
    scenery.sky(c, "#78b0e4", "#b4d4f0", "#fbe4d4", horizon=84)
    scenery.land(c, "M-1 80Q50 68 100 80T161 74", "#dbe8f6", far=True)
    scenery.house(c, 12, 82, 1.2, p.CORAL, p.WHITE)
    for x, height in ((128, 30), (144, 46), (158, 34)):
        scenery.pine(c, x, 86, height, "#6a9fb0")
    _snowfield(c, "M-1 92Q80 82 161 92")
    _snowfall(c)
    ground_shadow(c, 106, 107, 28)
    solid(c, ellipse(105, 87, 22, 20).rough(0.3), p.WHITE, 3)
    cut(c, dots([(89, 104), (118, 105)], 6) | dots([(91, 45), (113, 44)], 5), p.WHITE)
    solid(c, circle(102, 57, 15.5).rough(0.25), p.WHITE, 2.4)
    cut(c, ellipse(98, 61, 6.4, 4.8), p.WHITE)
    c.fill(dots([(93, 54), (105, 54), (101, 86), (101, 94)], 1.4) | ellipse(97.5, 59.6, 2.4, 1.8), p.INK)
    c.stroke("M124 80L138 68M133 72.4L139 74M133 72.4L134 66", p.COCOA, 1.2)
    _scarf(c, 103, 71, 1)
    ground_shadow(c, 58, 110, 15)
    with c.at(58, 86, 8, 1.2):
        child(c, _SCULPTOR, ((-12, -4), (20, -13)), ((-5, 19), (7, 17)), "smile", -6, _bobble_hat)
    footprints = dots([(8 + n * 7, 114 - n * 0.8 - n % 2 * 3) for n in range(5)], 1.5)
    c.fill(footprints, "#b4c8e4")


def polar_bear(c: Canvas) -> None:
    scenery.sky(c, "#141c4a", "#1f4488", "#3f8fb8", horizon=92)
    for outline, colour, top in (
        ("M-5 62C30 44 60 70 100 52S150 56 165 44", "#b48cf0", 30),
        ("M-5 40C30 10 50 52 90 30S140 40 165 22", "#5cffc0", -2),
    ):
        c.fill(outline + "V-5H-5Z", vertical(top, top + 46, colour + "00", colour + "e8"), blur=1.6)
    scenery.stars(c, 70)
    scenery.peaks(c, 94, "#6f9fd0", (12, 62), (46, 74), (150, 66))
    _snowfield(c, "M-1 94Q80 86 161 96")
    _snowfall(c)
    ground_shadow(c, 100, 109, 48)
    fur = "#fbfaf4"
    solid(c, "M84 48C72 66 68 96 82 106Q108 111 136 106C154 92 140 56 120 42Z", fur, 4)
    for x, angle in ((82, -18), (132, 18)):
        _hind_paw(c, x, 101, angle, fur)
    solid(c, path("M128 66Q128 84 108 86").stroked((15, 12)), fur)
    c.stroke("M103 84h3M103 87.6h3", p.LILAC, 0.7)
    _scarf(c, 103, 54, 1.45)
    with c.at(98, 36, -12, 1.3):
        _bears_head(c, fur, p.WHITE)
    with c.at(60, 87, 12, 1.1):
        child(c, _SCULPTOR, ((10, -6), (18, -20)), ((-6, 19), (5, 17.6)), "bliss", 6, _bobble_hat)
    solid(c, path("M88 66Q82 86 62 87").stroked((16, 12)), fur)
    c.stroke("M57 85h3M57 88.6h3", p.LILAC, 0.7)


def _hind_paw(c: Canvas, x: float, y: float, angle: float, fur: str) -> None:
    with c.at(x, y, angle):
        solid(c, ellipse(0, 0, 8, 9.6), fur, 1.4)
        c.fill(ellipse(0, 2.6, 4, 3.6) | dots([(-4, -3.4), (0, -5.2), (4, -3.4)], 1.4), "#d9a8ac")


def _snowfield(c: Canvas, outline: str) -> None:
    c.fill(outline + "V121H-1Z", vertical(86, 122, p.WHITE, "#c4d8f0"))


def _snowfall(c: Canvas) -> None:
    for x, y, chance in scatter(36, (0, 0, 160, 110), 8):
        c.fill(circle(x, y, 0.4 + 0.7 * chance), p.WHITE, opacity=0.85)


def _scarf(c: Canvas, x: float, y: float, scale: float) -> None:
    with (
        c.at(x, y, -4, scale),
        painted(c, path("M-13 0Q0 5 13 -1M9 2Q14 8 13 16").stroked(5.4), "#2f7fd6", 1),
    ):
        c.stroke("M-9 -4V8M-3 -4V8M3 -4V8M8 8H18M8 13H18", p.WHITE, 1.4)


def _bobble_hat(c: Canvas) -> None:
    cut(c, puff(-2, -19, 4), p.WHITE)
    solid(c, "M-11 -6C-12 -21 11 -21 11 -6Z", p.GOLD, 1.2)
    cut(c, path("M-10.5 -6Q0 -9 10.5 -6.6").stroked(4), p.WHITE)


def _bears_head(c: Canvas, fur: str, muzzle: str) -> None:
    cut(c, dots([(-10, -11), (11, -11)], 4.6), fur)
    c.fill(dots([(-10, -11), (11, -11)], 2.4), darker(fur, 0.25))
    solid(c, "M0 -13C11 -13 16 -4 16 3C16 11 7 14 0 14C-8 14 -16 11 -16 3C-16 -4 -11 -13 0 -13Z", fur)
    cut(c, ellipse(-3, 5.6, 7, 5.8), muzzle)
    c.fill(dots([(-12, 4), (9, 4.6)], 2.5), p.ROSE, opacity=0.7, blur=0.6)
    c.fill("M-7 2Q-3.6 .4 -.2 2Q-.6 5 -3.6 5.4Q-6.6 5 -7 2Z", p.INK)
    c.stroke("M-3.6 5V7.4M-7 7.4Q-3.4 10.4 .6 7.2M-10.4 -2q1.8 -2.4 3.6 0M3 -2q2 -2.4 4 0", p.INK, 0.75)


def box_robot(c: Canvas) -> None:
    rooms.room(c, "#a8cce4", "boards")
    rooms.window(c, 10, 10, p.GOLD)
    rooms.pinned_drawing(c, 144, 24, "M-4 -6H4V0H-4ZM-2 -3h.1M2 -3h.1M0 -6V-8M-3 0V7M3 0V7M-7 3H7", p.SEA)
    rooms.rug(c, 82, 108, 64, "#4a88c0")
    ground_shadow(c, 106, 108, 22)
    c.stroke("M92 74Q82 76 80 64M122 74Q132 78 131 90", "#8f9cb0", 4.4)
    c.stroke("M92 74Q82 76 80 64M122 74Q132 78 131 90", p.WHITE, 1, dash=(0.1, 2.4))
    cut(c, ellipse(80, 61, 3.4, 4.4) | circle(83.6, 62, 1.6) | ellipse(131, 93, 3.4, 4.4), p.CORAL)
    for x in (95, 110):
        solid(c, rect((x, 93, 10, 15), 1.5), "#c4cedc", 1)
        c.fill(rect((x, 98, 10, 5)), p.CORAL)
    rooms.carton(c, 90, 66, 34, 29)
    c.stroke("M106 44L108 33", p.DUSK, 0.8)
    cut(c, circle(108, 32, 2.4), p.CORAL)
    with c.at(106, 55, -5):
        rooms.carton(c, -14, -11, 28, 22)
        cut(c, circle(-7, -1, 3.8) | circle(3, -1, 3), p.WHITE)
        c.fill(dots([(-7, -1), (3, -1)], 1.4), p.NIGHT)
        c.stroke("M-8 5.5Q-2 9 4 5.5", p.SEA, 1)
    with c.at(104, 82, scale=1.4):
        c.fill(_HEART, p.CORAL)
    ground_shadow(c, 52, 111, 15)
    with c.at(52, 87, 4, 1.22):
        c.stroke("M16 -14L21 -7", p.WOOD, 1.4)
        c.stroke("M21 -7L24 -3", p.CORAL, (2.6, 0.5))
        child(c, _INVENTOR, ((-8, -3), (17, -12)), ((-4, 18), (6, 17.5)), "smile", -4)
    rooms.crayons(c, 18, 110)
    rooms.blocks(c, 140, 108)


def giant_robot(c: Canvas) -> None:
    scenery.sky(c, "#1c2c6c", "#3670b8", "#9fd8e4", horizon=112)
    scenery.stars(c, 60)
    scenery.moon(c, 20, 20, 9)
    scenery.skyline(c, 112, 36, "#5590c4", 2)
    steel, joint = "#b8daee", "#2c3c74"
    c.stroke("M96 96V124M122 96V124M86 64Q72 92 50 86M132 64Q150 68 146 46", joint, 9)
    c.stroke("M96 96V124M122 96V124M86 64Q72 92 50 86M132 64Q150 68 146 46", steel, 2.4, dash=(0.1, 4.4))
    solid(c, path("M146 42L139 35M146 42L145 31M146 42L152 34").stroked(4) | circle(146, 42, 6), p.CORAL, 1.2)
    with painted(
        c, "M84 54H134Q138 54 137 60L131 98Q130 102 126 102H92Q88 102 87 98L81 60Q80 54 84 54Z", steel, 3
    ):
        c.fill(rect((80, 92, 60, 5)), p.GOLD)
        c.fill(dots([(87, 60), (131, 60), (91, 87), (127, 87)], 1.1), joint)
    solid(c, dots([(82, 62), (136, 62)], 7), p.CORAL, 1.4)
    cut(c, circle(108, 74, 12), p.NIGHT)
    c.glow(108, 74, 22, "#ff8a7a", 0.9)
    with c.at(108, 75, scale=1.7):
        c.fill(_HEART, "#ffe0c4")
    with c.at(106, 35, -7):
        c.stroke("M0 -16V-25", joint, 1.4)
        c.glow(0, -26, 10, p.BUTTER)
        c.fill(circle(0, -26, 3), p.BUTTER)
        cut(c, rect((-25, -6, 50, 12), 3), p.CORAL)
        solid(c, rect((-21, -17, 42, 35), 9), steel, 2.4)
        cut(c, rect((-17, -11, 32, 23), 7), p.NIGHT)
        for x in (-9, 6):
            c.glow(x, -2, 9, "#7cf4f0", 0.8)
            c.fill(ellipse(x, -2, 3, 4), "#dcfffa")
        c.stroke("M-6 6Q-1.5 9.6 3 6", "#7cf4f0", 1.3)
    solid(c, path("M54 86Q40 91 27 85M52 84L55 78").stroked((8, 5)), p.CORAL, 1.4)
    with c.at(40, 66, 0, 0.95):
        child(c, _INVENTOR, ((-16, -21), (17, -21)), ((-4, 17), (5, 18)), "laugh", -4)
    scenery.skyline(c, 130, 22, "#1c2450", 7)


def tea_party(c: Canvas) -> None:
    scenery.garden(c, "#b4dcc8", "#f6f4d4")
    rooms.bunting(c, -2, 162, 22, p.ROSE, p.BUTTER, p.TEAL, p.WHITE)
    for x, top in ((110, 94), (134, 98)):
        ground_shadow(c, x + 7, 109, 10)
        cut(c, rect((x, top, 15, 109 - top), 1), p.CORAL if top < 96 else p.SEA)
    rooms.teddy(c, 117, 95, 1.5)
    rooms.teddy(c, 142, 99, 1.05, p.CREAM, rabbit=True)
    _tea_table(c)
    scenery.near_leaves(c, 0)
    scenery.flowers(c, 4, (100, 112, 56, 4), p.WHITE, p.ROSE)


def forest_feast(c: Canvas) -> None:
    scenery.sky(c, "#1c4a48", "#3f8a64", "#b8d47c", horizon=96)
    for x, width, colour in (
        (30, 6, "#3f8462"),
        (62, 8, "#4a9068"),
        (88, 5, "#3f8462"),
        (5, 15, "#24483c"),
        (155, 14, "#24483c"),
    ):
        c.stroke(
            f"M{x} 100Q{x + 3} 50 {x - 1} 0M{x + 1} 44Q{x + 10} 34 {x + 14} 10", colour, (width, width * 0.5)
        )
    for left, _, chance in scatter(9, (0, 0, 160, 1), 1):
        c.fill(puff(left, 8 * chance - 3, 16), "#173c38" if chance > 0.5 else "#21584a")
    scenery.land(c, "M-1 92Q80 84 161 92", "#568f4c")
    c.glow(80, 74, 70, p.BUTTER, 0.6)
    c.stroke("M0 14Q50 34 104 12", p.INK, 0.4)
    for x, y, colour in ((16, 24, p.BUTTER), (39, 28, p.PEACH), (63, 28, p.BUTTER), (85, 23, p.PEACH)):
        c.glow(x, y, 13, p.GOLD, 0.8)
        c.fill(ellipse(x, y, 3.6, 4.2), colour)
    sparkles(c, 9, (4, 34, 90, 26))
    fur = "#a4683c"
    ground_shadow(c, 120, 109, 30)
    with painted(c, "M102 52C90 70 90 96 98 106Q120 111 140 106C152 92 144 62 130 50Z", fur, 3):
        c.fill(ellipse(114, 88, 14, 18), lighter(fur, 0.35))
    with c.at(114, 42, -8, 1.2):
        _bears_head(c, fur, p.SAND)
    c.fill("M114 61L106 57V66L122 56V65Z", p.BERRY)
    solid(c, path("M134 68Q132 84 117 79").stroked((13, 10)), fur)
    _cup(c, 109, 80, 1.2)
    _hind_paw(c, 104, 104, -16, fur)
    _hind_paw(c, 129, 104, 14, fur)
    _hare(c)
    _tea_table(c)
    cut(c, rect((64, 78, 14, 7), 2), p.PEACH)
    c.fill(dots([(66, 79), (69.4, 79.4), (72.8, 79.4), (76, 79)], 2), p.WHITE)
    c.fill(circle(67, 76.4, 1.5), "#e03c3c")
    scenery.toadstool(c, 12, 116, 1.2)
    scenery.toadstool(c, 23, 119, 0.7)
    scenery.frond(c, 0, 112, 30, 14, "#1d5a44")


def _hare(c: Canvas) -> None:
    with c.at(148, 116):
        cut(c, ellipse(-2, -36, 2.8, 9, -8) | ellipse(5, -35, 2.8, 9, 20), p.CREAM)
        c.fill(ellipse(-2, -36, 1.2, 6, -8) | ellipse(5, -35, 1.2, 6, 20), p.ROSE)
        solid(c, ellipse(1, -9, 8.5, 10) | ellipse(-5, -1, 6, 2.2) | circle(10, -4, 3), p.CREAM)
        solid(c, ellipse(-1, -23, 7.6, 6.4), p.CREAM, 1)
        c.fill(dots([(-5.4, -24), (0.4, -24)], 0.95), p.INK)
        c.fill("M-4 -22h2.6l-1.3 1.6ZM-1 -16L-5 -18V-14L3 -18V-14Z", p.BERRY)


def _tea_table(c: Canvas) -> None:
    ground_shadow(c, 64, 110, 38)
    with c.at(42, 87, 5, 1.18):
        with c.at(25, -17, 24):
            c.stroke(path("M3 1Q7 1 8 -3") | circle(-5, 0, 2.6), p.TEAL, 1.4)
            solid(c, ellipse(0, 0, 5.4, 4.6) | circle(0, -5, 1.2), p.TEAL, 1)
            c.fill(circle(0, 0, 1.6), p.CREAM)
        child(c, _HOSTESS, ((-10, -4), (18.5, -18)), ((-3, 18), (5, 17.6)), "smile", 4)
    c.stroke("M83 71Q85 74 85 79", p.WOOD, 0.7)
    c.stroke("M68 98L66 110M94 98L96 110", p.COCOA, 2.4)
    with painted(
        c, "M62 85H100L104 101q-4 4 -8 0q-4 4 -8 0q-3.5 4 -7 0q-3.5 4 -7 0q-4 4 -8 0q-4 4 -8 0Z", p.WHITE, 1.2
    ):
        c.stroke(
            "M67 84L64 104M76 84L75 104M86 84L87 104M95 84L98 104M58 90H104M58 97H104",
            p.MOSS,
            3,
            opacity=0.45,
        )
    _cup(c, 85, 85, 1)


def _cup(c: Canvas, x: float, y: float, scale: float) -> None:
    with c.at(x, y, scale=scale):
        c.stroke(circle(4, -3.6, 1.6), p.WHITE, 0.8)
        cut(c, "M-4 -6H4Q4 -1 2 -1L5 -.6V0H-5V-.6L-2 -1Q-4 -1 -4 -6Z", p.WHITE)
        c.stroke("M-3.4 -4.4H3.4", p.CORAL, 0.8)
