"""The landscape of each board: a season for each toy. The toy stands at (x, y)."""

from collections.abc import Callable

from tts_builder.drawing import Box, Canvas, circle, ellipse, fade, mix, rect

from . import scenery
from .animals import figure
from .palette import (
    BERRY,
    BUTTER,
    COCOA,
    CORAL,
    CREAM,
    DUSK,
    GOLD,
    INK,
    LILAC,
    MINT,
    MOSS,
    ORANGE,
    PEACH,
    PINE,
    ROSE,
    SKY,
    TEAL,
    WHITE,
    WOOD,
)
from .paper import cut, scatter, stitch


def _band(canvas: Canvas, top: float, bottom: float) -> Box:
    return Box(0, top, canvas.width, bottom - top)


def _clouds(canvas: Canvas, colour: str, *clouds: tuple[float, float, float]) -> None:
    for x, y, size in clouds:
        canvas.stamp(scenery.cloud, x, y, 40, size, colour)


def _winter(canvas: Canvas, x: float, y: float) -> None:
    scenery.sky(canvas, "#54609f", "#93a0d2", "#f3d3d0")
    _clouds(canvas, "#c9cdea", (150, 30, 30), (320, 14, 18))
    scenery.hill(canvas, 172, 14, "#b4bde2", 1)
    for at_x, at_y, kind in scatter(_band(canvas, 184, 204), 26, 2):
        canvas.stamp(scenery.fir, at_x, at_y, 50, 30 + kind % 2 * 12, "#55799a", True)
    scenery.hill(canvas, 212, 10, "#d6dcf1", 3)
    canvas.stamp(scenery.cottage, 24, 220, 44, 38, BERRY, WHITE)
    canvas.stamp(scenery.fir, 392, 236, 60, 56, "#35626b", True)
    scenery.hill(canvas, 258, 7, "#c3cdea", 4)
    with canvas.at(122, 311):
        _snowman(canvas)
    with canvas.at(x, y, scale=1.12):
        figure(canvas, "rabbit")
    for at_x, at_y, kind in scatter(canvas.box, 260, 5):
        canvas.stamp(scenery.dot, at_x, at_y, 3, 0.7 + kind % 3 * 0.5, fade(WHITE, 0.85))


def _snowman(canvas: Canvas) -> None:
    canvas.stroke("M-10 -24 l-13 -9 M10 -24 l13 -8 M19 -29.5 l1 -6", COCOA, 1.3)
    cut(canvas, ellipse(0, -14, 17, 15), WHITE)
    cut(canvas, circle(0, -36, 11.5), WHITE)
    cut(canvas, "M-11 -42 Q-8 -56 3 -54 Q10 -51 10 -43Z", TEAL)
    cut(canvas, circle(0, -56, 3), BUTTER)
    canvas.fill("M-1 -36.5 L-11 -33 L-1 -33Z", ORANGE)
    for x, y in ((-5, -38.5), (3, -38.5), (-1, -20), (-1, -13)):
        canvas.fill(circle(x, y, 1.2), INK)


def _autumn(canvas: Canvas, x: float, y: float) -> None:
    scenery.sky(canvas, "#eda56c", PEACH, BUTTER)
    canvas.glow(148, 44, 70, WHITE, 0.6)
    cut(canvas, circle(148, 44, 24), "#fdeeb8", 0.4)
    _clouds(canvas, CREAM, (170, 24, 24), (118, 84, 20))
    scenery.hill(canvas, 170, 14, "#dd9a5b", 6)
    leaves = (CORAL, GOLD, "#c65f35", ORANGE)
    for at_x, at_y, kind in scatter(_band(canvas, 184, 208), 28, 7):
        canvas.stamp(scenery.tree, at_x, at_y, 56, 38 + kind % 2 * 12, leaves[kind % 4])
    scenery.hill(canvas, 214, 10, "#b9a04e", 8)
    canvas.stamp(scenery.tree, 16, 240, 100, 96, "#c65f35", BUTTER)
    canvas.stamp(scenery.tree, 392, 240, 70, 62, CORAL, BUTTER)
    scenery.hill(canvas, 256, 7, "#d5b25c", 9)
    for at_x, at_y, kind in scatter(canvas.box, 90, 10):
        canvas.stamp(scenery.leaf, at_x, at_y, 7, 4.5, leaves[kind % 4], kind * 47)
    with canvas.at(122, 310):
        _honey_pot(canvas)
    for at_x, at_y, size in ((16, 308, 20), (158, 313, 14), (328, 313, 16)):
        canvas.stamp(scenery.mushroom, at_x, at_y, 24, size)
    with canvas.at(x, y, scale=1.25):
        figure(canvas, "bear")


def _honey_pot(canvas: Canvas) -> None:
    cut(canvas, "M-11 -30 H11 C24 -18 19 0 10 0 H-10 C-19 0 -24 -18 -11 -30Z", WOOD)
    canvas.stroke("M-17 -11 Q0 -6 17 -11", CREAM, 3)
    cut(
        canvas,
        "M-14 -33 H14 Q16 -27 10 -26 Q10 -16 5 -19 Q3 -27 -2 -24 Q-6 -19 -8 -26 Q-17 -26 -14 -33Z",
        GOLD,
    )
    stitch(canvas, "M0 -37 C-14 -50 8 -56 2 -46 C-4 -40 -14 -56 -6 -64", fade(COCOA, 0.7), 0.6)
    with canvas.at(-4, -69, -25):
        canvas.fill(ellipse(-1, -5, 2.6, 4, -20) | ellipse(2, -5, 2.6, 4, 20), WHITE)
        cut(canvas, ellipse(0, 0, 6, 4.2), GOLD, 0.4)
        canvas.stroke("M-2.4 -3.2 v6.4 M1 -3.5 v7 M4 -1 v0.2", INK, 1.3)


def _summer(canvas: Canvas, x: float, y: float) -> None:
    scenery.sky(canvas, "#7fbfd0", SKY, "#eaf4d8")
    with canvas.at(236, 190):
        scenery.rainbow(canvas, 196)
    _clouds(canvas, WHITE, (140, 26, 30), (20, 140, 24))
    scenery.hill(canvas, 176, 12, "#97c48c", 11)
    for at_x, at_y, kind in scatter(_band(canvas, 186, 204), 20, 12):
        canvas.stamp(scenery.tree, at_x, at_y, 44, 30 + kind % 2 * 8, (MOSS, "#4f8f68")[kind % 2])
    scenery.hill(canvas, 212, 3, "#78bfc4", 13)
    scenery.hill(canvas, 246, 4, "#4c9db3", 14)
    for at_x, at_y, kind in scatter(_band(canvas, 222, 314), 30, 15):
        canvas.stamp(scenery.lily_pad, at_x, at_y, 16, 9 + kind % 2 * 4, (MINT, "#8cc487")[kind % 2])
    for at_x, at_y, _ in scatter(_band(canvas, 0, 230), 110, 16):
        canvas.stamp(_raindrop, at_x, at_y, 5)
    for at_x, size, lean in ((10, 84, 2), (20, 62, 9), (388, 66, -5), (396, 84, 1)):
        canvas.stamp(scenery.reed, at_x, 268, 90, size, lean)
    canvas.stamp(scenery.paper_boat, 132, 306, 30, 22)
    with canvas.at(x, y - 3):
        scenery.lily_pad(canvas, 46, "#a5d490")
    canvas.stamp(scenery.flower, x - 38, y - 2, 10, 9, ROSE)
    with canvas.at(x, y - 4, scale=1.15):
        with canvas.at(35, -64, -34):
            _umbrella(canvas)
        figure(canvas, "frog")


def _raindrop(canvas: Canvas) -> None:
    canvas.stroke("M1 -3 L-1 3", fade(WHITE, 0.7), (0.2, 1.2))


def _umbrella(canvas: Canvas) -> None:
    canvas.stroke("M0 -72 V8 q0 6 5 5", COCOA, 1.8)
    cut(canvas, "M-38 -44 C-34 -78 34 -78 38 -44 Q26 -52 13 -44 Q0 -52 -13 -44 Q-26 -52 -38 -44Z", CORAL)
    canvas.fill("M0 -69.5 Q13 -62 13 -44 Q0 -52 -13 -44 Q-13 -62 0 -69.5Z", CREAM)


def _spring(canvas: Canvas, x: float, y: float) -> None:
    scenery.sky(canvas, "#cdb4de", "#f8d3da", CREAM)
    _clouds(canvas, WHITE, (128, 84, 22), (350, 16, 20))
    scenery.hill(canvas, 172, 14, "#c4d8a8", 17)
    blossom = (ROSE, "#f7c3d0", mix(ROSE, LILAC))
    for at_x, at_y, kind in scatter(_band(canvas, 186, 208), 24, 18):
        canvas.stamp(scenery.tree, at_x, at_y, 54, 36 + kind % 2 * 12, blossom[kind % 3], WHITE)
    scenery.hill(canvas, 214, 10, "#a2c78c", 19)
    canvas.stamp(scenery.cottage, 24, 226, 44, 38, CREAM, BERRY)
    canvas.stamp(scenery.tree, 392, 240, 70, 62, ROSE, WHITE)
    scenery.hill(canvas, 256, 7, "#7fb277", 20)
    for at_x, at_y, kind in scatter(_band(canvas, 232, 316), 110, 21):
        if kind % 3:
            canvas.stamp(scenery.flower, at_x, at_y, 5, 2.6 + kind % 2, (WHITE, BUTTER, "#f7c3d0")[kind // 4])
        else:
            canvas.stamp(scenery.grass, at_x, at_y, 9, 7, fade(PINE, 0.5))
    canvas.stroke("M215 0 Q170 28 108 22", COCOA, (5, 1.2))
    canvas.stroke("M178 16 Q160 40 138 50", COCOA, (2.6, 0.8))
    for at_x, at_y, kind in scatter(Box(108, 6, 72, 46), 22, 22):
        canvas.stamp(scenery.flower, at_x, at_y, 9, 5 + kind % 3, (WHITE, ROSE)[kind % 2], BERRY)
    for at_x, at_y, kind in scatter(_band(canvas, 0, 220), 70, 23):
        canvas.stamp(scenery.dot, at_x, at_y, 3, 1 + kind % 2 * 0.6, fade(WHITE, 0.8))
    canvas.stroke(f"M{x + 44} {y - 78} C{x + 70} {y - 50} {x + 30} {y - 10} 122 301", BERRY, 1)
    with canvas.at(126, 297):
        _yarn(canvas)
    with canvas.at(x, y, scale=1.22):
        figure(canvas, "cat")


def _yarn(canvas: Canvas) -> None:
    cut(canvas, circle(0, 0, 15), BERRY)
    with canvas.clip(circle(0, 0, 15)):
        for radius in range(12, 32, 4):
            canvas.stroke(circle(-14, -14, radius), ROSE, 0.9)
        canvas.fill(rect((-16, 2, 18, 16), 8), mix(BERRY, DUSK, 0.15))
        canvas.stroke("M-13 3 L2 14 M-9 2 L2 10 M-13 7 L-3 15", ROSE, 0.9)


LANDSCAPES: dict[str, Callable[[Canvas, float, float], None]] = {
    "rabbit": _winter,
    "bear": _autumn,
    "frog": _summer,
    "cat": _spring,
}
