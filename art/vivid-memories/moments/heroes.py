"""Moments of daring: the cape, and the hobby horse."""

from tts_builder.drawing import Canvas, circle, ellipse, path, rect, star

from .. import palette as p
from . import rooms, scenery
from .brush import cut, darker, dots, ground_shadow, painted, rays, solid, sparkle, sparkles
from .children import BLACK, BLOND, FAIR, TAN, Look, child, crown

_HERO = Look(TAN, BLACK, "ponytail", "#4a8fd0", "#4a8fd0", "trousers", shoes="#e03c3c", ribbon=p.GOLD)
_RIDER = Look(FAIR, BLOND, "long", "#9a62d0", p.WHITE, "dress", p.CREAM, p.BERRY)


def blanket_cape(c: Canvas) -> None:
    rooms.room(c, "#f8c4b0", "sprigs")
    rooms.window(c, 116, 10, p.CREAM)
    rooms.bunting(c, -2, 62, 4, p.CORAL, p.GOLD, p.TEAL)
    ground_shadow(c, 62, 110, 56)
    solid(c, "M6 110V72Q12 62 18 72V110Z", p.WOOD, 1)
    solid(c, rect((16, 88, 94, 16), 4), p.WHITE)
    solid(c, ellipse(30, 85, 13, 6, 8), p.CREAM, 1.4)
    with painted(c, "M44 87Q76 91 108 86V107Q76 110 44 107Z", p.TEAL):
        c.fill(dots([(50 + n * 6.5, 95 + n % 2 * 7) for n in range(9)], 1.4), p.MINT)
    solid(c, "M106 110V84Q110 78 114 84V110Z", p.WOOD, 1)
    rooms.teddy(c, 30, 89, 0.75)
    for x, y, width, height in ((122, 88, 15, 22), (138, 78, 16, 30)):
        rooms.carton(c, x, y, width, height)
        c.stroke(
            f"M{x + 3} {y + 8}h3v4h-3ZM{x + 8} {y + 8}h3v4h-3ZM{x + 5} {y + height - 1}v-6h4v6", p.BERRY, 0.6
        )
    with c.at(78, 60, 14, 1.2):
        with painted(c, "M2 -18C-14 -24 -26 -10 -42 -15Q-36 -4 -38 8C-24 14 -12 -2 2 -8Z", "#e04c48"):
            c.stroke(
                "M-10 -24V12M-20 -24V12M-30 -24V12M0 -14Q-20 -10 -42 -7M0 -9Q-20 0 -42 2",
                p.CREAM,
                2,
                opacity=0.5,
            )
        child(c, _HERO, ((-13, -7), (17, -26)), ((-9, 15), (8, 12)), "laugh", -14)
        c.fill(dots([(-0.5, -15), (2.5, -15)], 1.7), "#e04c48")


def over_the_town(c: Canvas) -> None:
    scenery.sky(c, "#8a3a78", "#ea6660", "#fdcb80", horizon=100)
    rays(c, 122, 84, p.BUTTER, 0.5)
    scenery.sun(c, 122, 84, 15)
    scenery.cloud(c, 22, 18, 0.8, p.ROSE, "#e8808a")
    scenery.cloud(c, 146, 54, 0.6, p.PEACH, "#f59a7a")
    scenery.skyline(c, 104, 26, "#d4707a", 4, lit=False)
    scenery.skyline(c, 116, 26, "#94466e", 9)
    cut(c, "M136 121V84H134L143 68L152 84H150V121Z", "#5e3060")
    c.fill(circle(143, 91, 4.6), p.BUTTER)
    c.stroke("M143 88V91l2 1.4", p.INK, 0.7)
    for x, y in ((6, 124), (36, 128), (66, 125), (96, 129), (120, 126)):
        scenery.house(c, x, y, 0.9, "#6e3a68", "#3c2450")
    scenery.streaks(c, (2, 52, 22, 30))
    with c.at(74, 58, 60, 1.35):
        with painted(
            c, "M2 -19C-16 -22 -16 -4 -25 6S-26 26 -32 34Q-20 31 -14 38C-8 22 0 10 2 -8Z", "#e02f38", 2.4
        ):
            c.stroke("M-6 -14Q-14 8 -24 28M-4 -4Q-8 14 -15 30", darker("#e02f38"), (0.2, 1.4, 0.2))
        child(c, _HERO, ((-6, 0), (14, -28)), ((-2, 19), (5, 17)), "laugh", -48, _domino_mask)
        c.fill(star(2, -9, 3.8, 1.8), p.BUTTER)
    scenery.birds(c, 126, 22)


def _domino_mask(c: Canvas) -> None:
    mask = ellipse(-2.6, 0.4, 4.6, 3.3, 10) | ellipse(6.4, 0.4, 4.2, 3.3, -10)
    c.fill(mask - ellipse(-2, 0.8, 2.1, 2.1) - ellipse(5.8, 0.8, 2, 2.1), "#e02f38")


def hobby_horse(c: Canvas) -> None:
    scenery.garden(c, "#cbb8e8", "#fbe6e0")
    scenery.tree(c, 16, 92, 1.55, "#c596d6", p.WHITE)
    ground_shadow(c, 72, 110, 30)
    c.stroke("M46 102L106 64", p.WOOD, 2.4)
    cut(c, "M52 96L32 102L36 105L33 109L39 109L39 114L54 101Z", p.GOLD)
    with c.at(108, 56):
        for x, y, colour in ((-3, -13, p.ROSE), (-7, -8, p.BERRY), (-9, -2, p.ROSE), (-10, 4, p.BERRY)):
            c.stroke(f"M{x + 3} {y}q-5 -4 -9 2", colour, 2.6)
        cut(c, "M3 -11L12 -29L9 -9Z", p.GOLD)
        with painted(c, "M-9 12C-10 -4 -6 -12 -2 -13L-2 -19L3 -13Q12 -10 20 -2C24 6 14 8 5 2L3 13Z", p.WHITE):
            c.stroke("M-10 6L6 8M-10 1L5 3", p.LILAC, 2.2)
            c.fill(circle(21, 2, 6.5), p.LILAC)
        c.fill(circle(6, -5.5, 1.8), p.INK)
        c.stroke("M-9 12L3 13", p.BERRY, 1.6)
    with c.at(72, 85, 4, 1.22):
        child(c, _RIDER, ((-16, -21), (16, -13)), ((-9, 17), (11, 12)), "bliss", -4)
    scenery.flowers(c, 10, (104, 96, 54, 20), "#9a62d0", p.WHITE)
    scenery.near_leaves(c, 0)


def unicorn(c: Canvas) -> None:
    scenery.sky(c, "#34246e", "#8654b4", "#f4aec0", horizon=104)
    scenery.stars(c, 60)
    for n, colour in enumerate((p.ROSE, p.BUTTER, p.MINT, p.SKY)):
        c.stroke(circle(76, 112, 88 - 4.5 * n), colour, 4.6, opacity=0.45, blur=0.6)
    scenery.land(c, "M-1 96Q30 84 70 98T161 90", "#9468b8", far=True)
    for x, height in ((6, 44), (20, 30), (142, 28), (154, 42)):
        scenery.pine(c, x, 106, height, "#523a8c")
    scenery.land(c, "M-1 108Q70 98 161 110", "#48357e")
    c.glow(82, 74, 66, "#ffe6fa", 0.5)
    sparkles(c, 10, (8, 84, 130, 22), p.WHITE)
    with c.at(76, 77, -8):
        _steed(c)
        with c.at(-4, -14, 4, 0.98):
            child(c, _RIDER, ((-16, -21), (17, -11)), ((3, 16), (6, 12)), "laugh", -4, crown)
    scenery.flowers(c, 12, (0, 110, 160, 8), p.ROSE, p.SKY)


def _steed(c: Canvas) -> None:
    for drop, colour in ((8, p.SKY), (4, "#b06ad8"), (0, p.ROSE)):
        c.stroke(f"M-25 -7C-40 {-22 + drop} -42 {4 + drop} -60 {-8 + drop * 1.6}", colour, (3, 8, 0.4))
    legs = (
        ("M-14 4Q-14 16 -22 18L-27 28", (-27.6, 29), "#d9cdea"),
        ("M18 2Q30 4 37 2L46 10", (47, 11), "#d9cdea"),
        ("M-20 2Q-24 13 -33 13L-43 19", (-44, 19.6), p.WHITE),
        ("M16 4Q26 13 32 12L30 23", (29.8, 24), p.WHITE),
    )
    for leg, (hoof_x, hoof_y), colour in legs:
        cut(c, path(leg).stroked((13, 5.4, 4.4)), colour)
        cut(c, circle(hoof_x, hoof_y, 2.9), p.GOLD)
    for x, y, colour in ((21, -19, p.SKY), (24, -27, "#b06ad8"), (28, -35, p.ROSE), (35, -41, "#b06ad8")):
        c.stroke(f"M{x + 4} {y}q-9 -5 -13 2t-8 2", colour, (4, 7, 0.4))
    cut(c, "M38 -40L52 -59L44 -37Z", p.GOLD)
    c.stroke("M41 -43l4 1M44 -47l3 1M47 -51l2 .6", p.WHITE, 0.5)
    body = (
        "M-28 -2C-28 -16 -12 -13 0 -12C16 -11 20 -26 28 -37L29 -47L35 -41Q44 -41 48 -33L55 -25"
        "C58 -18 50 -15 46 -19Q39 -20 37 -23C32 -14 32 2 22 9C10 15 -8 12 -14 10Q-28 10 -28 -2Z"
    )
    with painted(c, body, p.WHITE):
        c.fill(circle(55, -20, 6.5) | circle(40, -26, 2.6), p.ROSE, opacity=0.6, blur=0.6)
        c.fill(star(-19, -3, 3.4, 1.5), p.LILAC)
    c.stroke("M38.6 -32q2.4 3 5.2 .4M39.6 -31l-1.2 1.4M52.4 -23.6v.3", p.INK, 0.8)
    c.stroke("M33 -41Q41 -44 44 -36", p.ROSE, (2, 4, 0.4))
    sparkle(c, 52, -59, 4.5, p.WHITE)
