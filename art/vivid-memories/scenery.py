"""Things that recur in the landscapes. Each motif is drawn round the origin, or stands on it."""

import math
import random

from tts_builder.drawing import Canvas, Linear, Paint, circle, curve, ellipse, fade, mix, polygon, rect, star

from .palette import BUTTER, COCOA, CORAL, CREAM, GOLD, INK, LILAC, MINT, PINE, ROSE, SKY, WHITE
from .paper import SHADE, cut


def sky(canvas: Canvas, *colours: str) -> None:
    canvas.background(Linear((0, 0), (0, canvas.height * 0.8), colours))


def hill(canvas: Canvas, y: float, swell: float, colour: str, seed: int) -> None:
    """Torn paper from a rolling edge at about `y` down to the foot of the picture."""
    chance = random.Random(seed)
    phase, pace = chance.random() * math.tau, 1 / (42 + chance.random() * 26)
    edge = [
        (x, y + swell * (0.7 * math.sin(x * pace + phase) + 0.3 * math.sin(x * pace * 2.3)) + chance.random())
        for x in range(-5, int(canvas.width) + 10, 5)
    ]
    foot = y + swell + 3
    shape = polygon([*edge, (edge[-1][0], foot + 1), (-5, foot + 1)])
    with canvas.at(0, -1.1):
        canvas.fill(shape, fade(mix(colour, WHITE, 0.55), 0.8))
    canvas.fill(shape, colour)
    canvas.fill(rect((0, foot, canvas.width, max(1, canvas.height - foot))), colour)


def cloud(canvas: Canvas, size: float, paint: Paint = WHITE) -> None:
    with canvas.at(scale=size / 20):
        puffs = circle(-9, 0, 6.5) | circle(0, -4, 9) | circle(10, 0, 6.5) | rect((-20, 0, 40, 7), 3.5)
        cut(canvas, puffs, paint, 0.5)


def fir(canvas: Canvas, size: float, colour: str, snow: bool = False) -> None:
    with canvas.at(scale=size / 40):
        canvas.fill(rect((-1.8, -6, 3.6, 6)), COCOA)
        for foot, half in ((-4, 13), (-13, 10.5), (-22, 7.5)):
            cut(canvas, f"M0 {foot - 18} L{half} {foot} Q0 {foot + 3} {-half} {foot}Z", colour, 0.7)
            if snow:
                canvas.stroke(
                    f"M{1 - half} {foot - 0.5} Q0 {foot + 2} {half - 1} {foot - 0.5}", WHITE, (0.5, 2, 0.5)
                )


def tree(canvas: Canvas, size: float, colour: str, fruit: str | None = None) -> None:
    with canvas.at(scale=size / 40):
        cut(
            canvas,
            curve([(0, -40), (11, -34), (14, -21), (7, -11), (-7, -11), (-14, -21), (-11, -34)], True),
            colour,
        )
        canvas.fill(ellipse(-4, -30, 7, 6), WHITE, opacity=0.14)
        canvas.stroke("M0 0 V-28", COCOA, (2.8, 0.7))
        canvas.stroke("M0 -14 L6 -22 M0 -19 L-5 -25", COCOA, 0.9)
        for x, y in ((-8, -19), (6, -30), (9, -18), (-5, -33), (-10, -27)) if fruit else ():
            canvas.fill(circle(x, y, 1.4), fruit or colour)


def leaf(canvas: Canvas, size: float, colour: str, angle: float) -> None:
    with canvas.at(rotate=angle, scale=size / 10):
        cut(canvas, "M0 -10 Q9 -1 0 7 Q-9 -1 0 -10Z", colour)
        canvas.stroke("M0 -5 V10", fade(COCOA, 0.6), 0.8)


def flower(canvas: Canvas, size: float, colour: str, heart: str = GOLD) -> None:
    for petal in range(5):
        with canvas.at(rotate=72 * petal + size * 9):
            canvas.fill(ellipse(0, -size * 0.56, size * 0.38, size * 0.44), colour)
    canvas.fill(circle(0, 0, size * 0.27), heart)


def grass(canvas: Canvas, size: float, colour: str) -> None:
    with canvas.at(scale=size / 10):
        for blade in ("M-1 0 Q-2 -5 -6 -7", "M0 0 Q0 -6 -1 -10", "M1 0 Q2 -5 6 -8"):
            canvas.stroke(blade, colour, (1.6, 0.2))


def twinkle(canvas: Canvas, size: float, colour: str = BUTTER) -> None:
    canvas.fill(star(0, 0, size, size * 0.33, 4), colour)


def dot(canvas: Canvas, size: float, colour: str) -> None:
    canvas.fill(circle(0, 0, size), colour)


def mushroom(canvas: Canvas, size: float) -> None:
    with canvas.at(scale=size / 14):
        cut(canvas, "M-2 -8 H2 L3 0 Q0 1 -3 0Z", CREAM, 0.4)
        cut(canvas, "M-8 -6 C-7 -16 7 -16 8 -6 Q0 -4 -8 -6Z", CORAL, 0.5)
        canvas.fill(circle(-3.5, -8.5, 1.3) | circle(1, -11, 1.1) | circle(4, -7.8, 1), CREAM)


def cottage(canvas: Canvas, size: float, wall: str, roof: str) -> None:
    with canvas.at(scale=size / 30):
        canvas.fill(rect((5, -29, 4, 10)), mix(wall, INK, 0.3))
        cut(canvas, rect((-12, -16, 24, 16)), wall)
        cut(canvas, "M-16 -14 L0 -30 L16 -14 Q0 -16 -16 -14Z", roof)
        canvas.fill(rect((-8, -11, 7, 7), 1), BUTTER)
        canvas.stroke("M-4.5 -11 v7 M-8 -7.5 h7", COCOA, 0.6)
        canvas.fill("M3 0 V-8 Q6 -13 9 -8 V0Z", COCOA)


def rainbow(canvas: Canvas, radius: float) -> None:
    for band, colour in enumerate((ROSE, BUTTER, MINT, SKY, LILAC)):
        reach = radius * (1 - band * 0.09)
        canvas.stroke(f"M{-reach} 0 A{reach} {reach} 0 0 1 {reach} 0", colour, radius * 0.095)


def lily_pad(canvas: Canvas, size: float, colour: str) -> None:
    with canvas.at(scale=(size / 10, size / 24)):
        pad = circle(0, 0, 10) - polygon([(0, 0), (11, 4), (7, 10)])
        with canvas.at(0, 1.5):
            canvas.fill(pad, SHADE)
        canvas.fill(pad, colour)
        canvas.stroke("M0 0 L-7 -4 M0 0 L-6 5 M0 0 L5 -6", fade(PINE, 0.4), 0.4)


def reed(canvas: Canvas, size: float, lean: float) -> None:
    with canvas.at(rotate=lean, scale=size / 40):
        canvas.stroke("M0 0 V-40", PINE, (1.3, 0.5))
        canvas.stroke("M0 -25 V-35", COCOA, 3.4)
        canvas.stroke("M0 0 Q2 -16 9 -25", PINE, (1.2, 2.2, 0))


def paper_boat(canvas: Canvas, size: float) -> None:
    with canvas.at(scale=size / 16):
        cut(canvas, "M-8 -6 L0 -18 L8 -6Z", CREAM, 0.4)
        cut(canvas, "M-16 -9 L0 -6 L16 -9 L9 0 H-9Z", WHITE, 0.5)
        canvas.fill("M0 -18 L8 -7.5 L0 -6Z M0 -6 L16 -9 L9 0Z", fade(INK, 0.1))


def rocket(canvas: Canvas) -> None:
    """It is 100 high, and stands on its fins."""
    cut(canvas, "M-13 -36 Q-30 -24 -28 0 L-10 -14 H10 L28 0 Q30 -24 13 -36Z", CORAL)
    cut(canvas, "M-9 -15 H9 L11 -7 H-11Z", GOLD)
    body = "M0 -100 C24 -78 21 -40 12 -14 H-12 C-21 -40 -24 -78 0 -100Z"
    cut(canvas, body, CREAM)
    with canvas.clip(body):
        canvas.fill(ellipse(0, -96, 26, 20), CORAL)
        canvas.fill(ellipse(22, -52, 13, 52), fade(INK, 0.12))
        canvas.stroke("M-20 -25 Q0 -20 20 -25", CORAL, 3)
    cut(canvas, circle(0, -58, 10), GOLD)
    canvas.fill(circle(0, -58, 7), SKY)
    canvas.stroke("M-4 -59 Q-3 -62 0 -62.5", WHITE, 1.3)
