"""The four soft toys that stand for the seats."""

from typing import NamedTuple

from tts_builder.drawing import Canvas, circle, ellipse, fade, mix, rect

from .palette import BERRY, BUTTER, COCOA, CORAL, CREAM, DUSK, GOLD, INK, ROSE, SEA, WHITE
from .paper import cut, stitch


class Toy(NamedTuple):
    fur: str
    belly: str
    clothes: str
    trim: str
    """The edge of the seat's mats."""
    thread: str
    """What shows on the trim."""


TOYS = {
    "rabbit": Toy("#fffaf2", "#f3e3df", CORAL, "#f7f3ec", DUSK),
    "bear": Toy("#96603a", "#e8c496", SEA, "#7a4c2c", CREAM),
    "frog": Toy("#35b3a6", "#d9f0d2", GOLD, "#1f8f88", CREAM),
    "cat": Toy("#f6a3c0", "#ffe9ec", DUSK, "#ee86ae", WHITE),
}


def head(canvas: Canvas, animal: str) -> None:
    """About 25 in radius round the origin, with the ears beyond."""
    toy = TOYS[animal]
    for side in (-1, 1):
        with canvas.at(scale=(side, 1)):
            _ear(canvas, animal)
    cut(canvas, ellipse(0, 0, 28 if animal == "frog" else 25.5, 19.5 if animal == "frog" else 22), toy.fur)
    features(canvas, animal)


def _ear(canvas: Canvas, animal: str) -> None:
    toy = TOYS[animal]
    if animal == "rabbit":
        cut(canvas, ellipse(12, -33, 7.5, 21, 11), toy.fur)
        canvas.fill(ellipse(12, -33, 3.6, 15, 11), mix(ROSE, WHITE, 0.25))
    elif animal == "bear":
        cut(canvas, circle(19, -17, 9.5), toy.fur)
        canvas.fill(circle(19.5, -17.5, 5), toy.belly)
    elif animal == "frog":
        cut(canvas, circle(14, -16, 10.5), toy.fur)
    else:
        cut(canvas, "M4 -19 Q14 -31 23 -32 Q27 -20 24 -6Z", toy.fur)
        canvas.fill("M11 -19 Q16 -25 20.5 -26.5 Q22.5 -20 21.5 -13Z", BERRY, opacity=0.55)


def features(canvas: Canvas, animal: str) -> None:
    """The face alone."""
    toy = TOYS[animal]
    eye_x, eye_y = (14, -16) if animal == "frog" else (10.5, -1)
    if animal == "bear":
        canvas.fill(ellipse(0, 8, 10, 8.5), toy.belly)
    for side in (-1, 1):
        with canvas.at(scale=(side, 1)):
            if animal == "frog":
                canvas.fill(circle(eye_x, eye_y, 6.6), WHITE)
                canvas.fill(circle(eye_x - 0.6, eye_y, 4.3), INK)
            canvas.fill(ellipse(eye_x, eye_y, 2.7, 3.3), INK)
            canvas.fill(circle(eye_x - 0.8 * side, eye_y - 1.2, 1), WHITE)
            canvas.fill(ellipse(17, 7, 4.6, 3.2), ROSE if animal == "frog" else CORAL, opacity=0.6)
            if animal == "cat":
                canvas.stroke("M21 3 l10 -2 M21 7 l10 2", fade(INK, 0.6), 0.7)
                canvas.stroke("M6 -20 l-1 6", fade(BERRY, 0.5), 2.2)
    if animal == "frog":
        canvas.fill("M-10 1 Q0 4 10 1 Q8 12 0 12 Q-8 12 -10 1Z", INK)
        canvas.fill(ellipse(0, 9.2, 4.6, 2.6), CORAL)
        return
    canvas.fill("M-3.2 3 Q0 1.6 3.2 3 Q2 6.8 0 6.8 Q-2 6.8 -3.2 3Z", INK if animal == "bear" else BERRY)
    canvas.stroke("M-5 9.6 Q-2 12.4 0 8.6 Q2 12.4 5 9.6 M0 6.5 V8.6", INK, 1)


def figure(canvas: Canvas, animal: str) -> None:
    """The whole toy, waving. It stands on the origin and is about 100 high without its ears."""
    toy = TOYS[animal]
    canvas.fill(ellipse(0, 0, 30, 5), fade(INK, 0.18))
    if animal == "cat":
        canvas.stroke("M-14 -14 C-40 -10 -30 -36 -40 -40", toy.fur, 7.5)
    if animal == "rabbit":
        cut(canvas, circle(-21, -16, 7), toy.fur)
    for side in (-1, 1):
        cut(canvas, rect((side * 10 - 6, -22, 12, 20), 5) | ellipse(side * 12, -4, 9.5, 5), toy.fur)
    cut(canvas, ellipse(-23, -37, 6, 15, 28), toy.fur)
    cut(canvas, ellipse(26, -54, 6, 16, 52), toy.fur)
    coat = "M-14 -58 H14 Q24 -38 24 -17 Q0 -9 -24 -17 Q-24 -38 -14 -58Z"
    cut(canvas, coat, toy.clothes)
    with canvas.clip(coat):
        _clothes(canvas, animal)
    with canvas.at(0, -75, -6):
        head(canvas, animal)
    if animal == "rabbit":
        cut(
            canvas,
            "M-17 -57 Q0 -49 18 -60 L19 -52 Q0 -41 -17 -49Z M-16 -50 L-7 -47 L-12 -26 L-22 -29Z",
            BUTTER,
        )


def _clothes(canvas: Canvas, animal: str) -> None:
    if animal == "rabbit":
        canvas.stroke("M-25 -30 l6 -5 6 5 6 -5 6 5 6 -5 6 5 6 -5 6 5", CREAM, 1.6)
        stitch(canvas, "M-25 -21 Q0 -13 25 -21", CREAM, 1)
    elif animal == "bear":
        canvas.fill("M-25 -60 H25 V-34 H13 V-46 H-13 V-34 H-25Z", BUTTER)
        canvas.stroke("M-9 -58 V-44 M9 -58 V-44", SEA, 4.5)
        canvas.fill(circle(-9, -43, 2) | circle(9, -43, 2), GOLD)
        stitch(canvas, "M-7 -35 H7 V-27 Q0 -20 -7 -27Z", CREAM)
    elif animal == "frog":
        canvas.stroke("M0 -56 V-10 M-18 -27 h9 M9 -27 h9", fade(COCOA, 0.6), 1)
        for y in (-46, -37, -28):
            canvas.fill(circle(3.6, y, 1.7), COCOA)
    else:
        for x, y in ((-14, -22), (0, -19), (14, -22), (-8, -32), (8, -32), (-17, -37), (0, -42), (17, -37)):
            canvas.fill(circle(x, y, 2), CREAM)
        canvas.fill(ellipse(-7, -52, 9, 6) | ellipse(7, -53, 9, 6), WHITE)
