"""The five aspirations: a child dressed as what they want to be."""

from collections.abc import Callable
from functools import partial

from tts_builder.drawing import Box, Canvas, Face, Linear, circle, ellipse, fade, mix, rect, star

from . import icons, scenery
from .animals import head
from .palette import (
    BERRY,
    BUTTER,
    COCOA,
    CORAL,
    CREAM,
    DUSK,
    FRAGMENTS,
    GOLD,
    INK,
    KRAFT,
    LILAC,
    MINT,
    MOSS,
    NIGHT,
    ORANGE,
    PEACH,
    PINE,
    ROSE,
    SEA,
    SKY,
    TEAL,
    WHITE,
    WOOD,
)
from .paper import both, cut, gouache, heading, scatter, stitch

# Each picture is drawn in these coordinates, with the child's face at the origin.
_VIEW = Box(-40, -30, 80, 60)
_SHOULDERS = "M-17 31 Q-17 12 0 11 Q17 12 17 31Z"


def aspiration(canvas: Canvas, face: Face) -> None:
    _front(canvas, face, str(face.row["value"]))


def _front(canvas: Canvas, face: Face, colour: str) -> None:
    hue = FRAGMENTS[colour]
    canvas.background(mix(hue.dark, hue.main, 0.3))
    picture = Box(4, 4, canvas.width - 8, (canvas.width - 8) * 0.75)
    with canvas.clip(rect(picture, 4)):
        with canvas.fit(_VIEW, picture):
            _PICTURES[colour](canvas)
        gouache(canvas, 8)
    canvas.stroke(rect(picture, 4), CREAM, 1.1)
    cut(canvas, circle(15, picture.bottom + 3, 11.5), CREAM)
    icons.symbol(canvas, colour, 15, picture.bottom + 3, 8.4)
    name = Box(28, picture.bottom + 1.5, picture.right - 28, 16)
    heading(canvas, both(face, f"art.aspiration.{colour}", "\n"), name, 6.6, WHITE)
    strip = Box(4, name.bottom + 1, picture.width, canvas.height - name.bottom - 5)
    cut(canvas, rect(strip, 4), CREAM)
    y, step = strip.centre[1], strip.width / 3
    icons.hexagon(canvas, strip.x + 8.5, y, 7.6, colour)
    icons.socket(canvas, colour, strip.x + step + 8, y, 7, filled=True)
    icons.small_tile(canvas, strip.x + 2 * step + 7.5, y, 16, colour)
    for index, value in enumerate((1, 2, 5)):
        icons.points(canvas, value, strip.x + index * step + 19.5, y, 5.8)


# A picture for the panel has no row to tell it its colour.
aspiration_blue = partial(_front, colour="b")
aspiration_green = partial(_front, colour="g")
aspiration_purple = partial(_front, colour="p")
aspiration_red = partial(_front, colour="r")
aspiration_yellow = partial(_front, colour="y")


def aspiration_back(canvas: Canvas, face: Face) -> None:
    scenery.sky(canvas, NIGHT, DUSK)
    for x, y, kind in scatter(canvas.box, 46, 30):
        canvas.stamp(scenery.twinkle, x, y, 3, 0.9 + kind % 3 * 0.6)
    with canvas.at(canvas.width / 2, 34):
        canvas.glow(0, 0, 44, LILAC, 0.5)
        with canvas.at(0, 3):
            scenery.cloud(canvas, 33, CREAM)
        heading(canvas, "?", Box.around(0, -1, 20, 28), 21, BERRY)
        cut(canvas, circle(-12, 20, 2.6) | circle(-17, 26, 1.6), CREAM, 0.4)
    with canvas.at(canvas.width / 2, 73):
        cut(canvas, rect((-32, -9, 28, 17), 6), WHITE)
        with canvas.at(-17, -2, -25, 0.62):
            _child(canvas, PEACH, COCOA, asleep=True)
        quilt = "M-45 8 Q-20 8 -8 1 Q14 -14 45 0 V36 H-45Z"
        cut(canvas, quilt, BERRY)
        canvas.stroke("M-45 8 Q-20 8 -8 1 Q14 -14 45 0", CREAM, 3)
    heading(canvas, both(face, "art.secret", "\n"), Box(6, 83, canvas.width - 12, 20), 7.5, WHITE)
    gouache(canvas, 8, 0.7)
    stitch(canvas, rect(canvas.box.inset(2.6), 6), GOLD, 0.5)


def _child(canvas: Canvas, skin: str, hair: str, asleep: bool = False) -> None:
    cut(canvas, ellipse(0, -2.5, 13, 12.5), hair, 0.4)
    canvas.fill(ellipse(0, 1, 11.5, 11) | circle(-11.5, 2, 2.2) | circle(11.5, 2, 2.2), skin)
    canvas.fill("M-12 0 C-14 -16 14 -16 12 0 Q7 -2 3 -7 Q-3 -2 -12 0Z", hair)
    for x in (-4.6, 4.6):
        if asleep:
            canvas.stroke(f"M{x - 2} 2 q2 2 4 0", INK, 0.9)
        else:
            canvas.fill(ellipse(x, 2, 1.2, 1.55), INK)
            canvas.fill(circle(x - 0.35, 1.4, 0.42), WHITE)
        canvas.fill(ellipse(x * 1.65, 5.4, 2.2, 1.5), CORAL, opacity=0.5)
    canvas.fill(circle(0, 7, 1) if asleep else "M-2.8 6 Q0 6.8 2.8 6 Q2.2 9.4 0 9.4 Q-2.2 9.4 -2.8 6Z", BERRY)


def _backdrop(canvas: Canvas, *colours: str) -> None:
    canvas.background(Linear((0, _VIEW.y), (0, _VIEW.bottom), colours))


def _diver(canvas: Canvas) -> None:
    _backdrop(canvas, "#7fcbe6", "#1f62a8")
    canvas.fill("M-24 -30 h9 l-14 60 h-18Z M4 -30 h10 l14 60 h-22Z", WHITE, opacity=0.13)
    for x, top, colour in ((-35, 0, TEAL), (-29, 10, MINT), (30, 12, MINT), (36, 2, TEAL)):
        canvas.stroke(f"M{x} 31 C{x - 7} 22 {x + 6} {top + 10} {x} {top}", colour, (3.4, 2.6, 0.4))
    for x, y, size, colour in ((-28, -16, 1, ORANGE), (-23, 0, 0.6, BUTTER), (29, -5, -0.85, ROSE)):
        with canvas.at(x, y, scale=(size, abs(size))):
            cut(canvas, "M8 0 Q1 -8 -5 -1 L-10 -5 V5 L-5 1 Q1 8 8 0Z", colour, 0.5)
            canvas.stroke("M0 -3.4 Q-2 0 0 3.4", WHITE, 1.2)
            canvas.fill(circle(4, -0.8, 0.8), INK)
    for x, y, size in ((20, -14, 1.4), (24, -20, 2.2), (20, -26, 1.7), (30, -25, 1.1)):
        canvas.stroke(circle(x, y, size), WHITE, 0.5)
    cut(canvas, _SHOULDERS, ORANGE)
    cut(canvas, rect((-12, 13, 24, 7), 3) | circle(0, -1, 18) | rect((-4, -22, 8, 5), 1), GOLD)
    canvas.fill(circle(0, -1, 14), SKY)
    with canvas.clip(circle(0, -1, 14)), canvas.at(0, 0, scale=0.95):
        _child(canvas, "#c98d62", INK)
    canvas.stroke(circle(0, -1, 16), WOOD, 1.2, dash=(0.05, 6.2))
    canvas.stroke("M-10.5 -6 Q-8 -11 -3 -12.5", fade(WHITE, 0.8), 1.2)


def _ranger(canvas: Canvas) -> None:
    _backdrop(canvas, BUTTER, MINT)
    cut(canvas, "M-41 8 L-22 -18 L-6 2 L16 -24 L41 6 V31 H-41Z", "#a5c9a6")
    cut(canvas, "M-41 16 Q0 6 41 16 V31 H-41Z", MOSS)
    for x, y, size in ((-35, 20, 42), (-24, 24, 30), (35, 22, 46)):
        with canvas.at(x, y):
            scenery.fir(canvas, size, PINE)
    cut(canvas, _SHOULDERS, KRAFT)
    cut(canvas, "M-9 11 H9 L1 20 L4 27 H-4 L-1 20Z", FRAGMENTS["g"].dark, 0.4)
    canvas.fill(star(-10, 23, 3, 1.5), BUTTER)
    canvas.stroke("M-12 3 Q-17 9 -15 16 M12 3 Q17 9 15 16", "#b5532f", 4.4)
    _child(canvas, PEACH, "#b5532f")
    cut(canvas, ellipse(0, -8.5, 21, 4) | rect((-11, -21, 22, 13), 5), WOOD)
    canvas.stroke("M-10.4 -11 Q0 -9.6 10.4 -11", PINE, 2.4)
    with canvas.at(15, -15):
        cut(canvas, "M-3 -5 Q-1 -10 3 -6 L9 -5 L5 -1 Q2 4 -2 2 Q-5 0 -3 -5Z", CORAL, 0.4)
        canvas.fill("M-3.2 -5.6 l-3 1.4 l2.8 1Z", GOLD)
        canvas.fill(circle(-1, -5, 0.6), INK)
    with canvas.at(25, 28):
        scenery.mushroom(canvas, 11)


def _astronaut(canvas: Canvas) -> None:
    _backdrop(canvas, "#33226a", "#8a5cc0")
    for x, y, kind in scatter(_VIEW, 34, 31):
        canvas.stamp(scenery.twinkle, x, y, 3, 0.8 + kind % 3 * 0.6)
    with canvas.at(-27, -16, -20):
        cut(canvas, circle(0, 0, 7), ROSE, 0.4)
        canvas.stroke("M-6.6 -2 C-22 5 22 5 6.6 -2", BUTTER, 1.4)
    cut(canvas, ellipse(0, 42, 62, 22), LILAC)
    canvas.fill(ellipse(-28, 27, 5, 1.5) | ellipse(22, 27.5, 3, 1), DUSK, opacity=0.35)
    with canvas.at(29, 24, 5, 0.36):
        scenery.rocket(canvas)
    cut(canvas, _SHOULDERS, WHITE)
    canvas.fill(rect((-7, 21, 14, 8), 1.5), DUSK)
    for x, colour in ((-3.8, CORAL), (0, GOLD), (3.8, MINT)):
        canvas.fill(circle(x, 25, 1.3), colour)
    cut(canvas, circle(0, -1, 17.5) | rect((-20, -6, 40, 10), 3), WHITE)
    canvas.fill(ellipse(0, 0, 14.5, 13.5), NIGHT)
    with canvas.clip(ellipse(0, 0, 14.5, 13.5)), canvas.at(0, 1, scale=0.92):
        _child(canvas, "#f3cfa4", "#4a3340")
    canvas.stroke("M-11 -4 Q-9 -10 -3 -11.5", fade(WHITE, 0.7), 1.2)


def _doctor(canvas: Canvas) -> None:
    _backdrop(canvas, "#fde3d8", "#f3a59a")
    for x, y, size in ((-31, -20, 4), (-31, -3, 2.8), (28, -19, 5), (35, -6, 2.6), (17, -25, 2.2)):
        icons.symbol(canvas, "r", x, y, size)
    with canvas.at(-6, 0):
        cut(canvas, circle(-12, -11, 6) | circle(12, -11, 6), INK, 0.4)
        cut(canvas, _SHOULDERS, WHITE)
        canvas.fill("M-6 11 H6 L0 24Z", CORAL)
        canvas.stroke("M-7 13 C-12 27 2 30 1 22 M7 13 Q11 19 10 23", INK, 0.9)
        cut(canvas, circle(10, 25, 2.6), SEA, 0.3)
        _child(canvas, "#9a6442", INK)
        canvas.stroke("M-11.5 -7 Q0 -12.5 11.5 -7", WHITE, 2)
        cut(canvas, circle(3, -11, 4), SKY, 0.4)
        canvas.fill(circle(3, -11, 1.3), WHITE)
    cut(canvas, ellipse(25, 29, 10, 9), "#96603a")
    with canvas.at(25, 14, 8, 0.44):
        head(canvas, "bear")
        canvas.stroke("M-16 -15 Q6 -14 22 -7", WHITE, 7)


def _performer(canvas: Canvas) -> None:
    _backdrop(canvas, "#d98f1f", GOLD)
    canvas.fill("M-6 -31 H6 L34 31 H-34Z", BUTTER)
    canvas.glow(0, 0, 36, WHITE, 0.7)
    for side in (-1, 1):
        with canvas.at(scale=(side, 1)):
            cut(canvas, "M14 -31 Q20 -6 35 4 Q30 18 32 31 H41 V-31Z", BERRY)
            canvas.stroke("M23 -30 Q27 -10 37 2 M32 -30 Q33 -12 39 0 M37 7 Q35 20 37 30", fade(INK, 0.3), 0.9)
            canvas.stroke("M34.5 4 L41 2", GOLD, 2)
    for x, y in ((-21, -2), (22, 10)):
        canvas.stroke(f"M{x} {y} v-7 q1 2.4 3.4 2.8", INK, 0.8)
        canvas.fill(ellipse(x - 1.5, y, 1.9, 1.4, -20), INK)
    cut(canvas, _SHOULDERS, DUSK)
    cut(canvas, "M-6 12 L6 18 V12 L-6 18Z", GOLD, 0.3)
    _child(canvas, "#f0bf96", "#7a4a22")
    with canvas.at(-4, -12, -16):
        cut(canvas, "M-7 1 L-9 -9 L-4 -5 L0 -11 L4 -5 L9 -9 L7 1Z", FRAGMENTS["y"].main, 0.5)
    with canvas.at(-7, 27, -22):
        cut(canvas, rect((4, -1.5, 24, 3)) | rect((26, -2.4, 6, 4.8), 1), COCOA, 0.4)
        cut(canvas, circle(-5, 0, 8) | circle(4, 0, 6), ORANGE, 0.5)
        canvas.fill(circle(1, 0, 2.5), INK)
        canvas.stroke("M-7 -0.7 H27 M-7 0.7 H27", CREAM, 0.3)
        canvas.fill(circle(19, 1, 2.6) | circle(-7, -4, 2.6), "#f0bf96")


_PICTURES: dict[str, Callable[[Canvas], None]] = {
    "b": _diver,
    "g": _ranger,
    "p": _astronaut,
    "r": _doctor,
    "y": _performer,
}
