"""Small things that recur in the pictures. Each stands on the origin and is about ten units tall."""

import random

from tts_builder.drawing import Canvas, Linear, circle, curve, ellipse, fade, mix, rect

from .brush import inked, spiral
from .palette import BONE, DUSK, GHOST, INK, MOSS, NIGHT, OCHRE, PALE_INK, PAPER

_ROOF = "M-7 -.9 Q-4.6 -.9 -3.6 -4 L3.6 -4 Q4.6 -.9 7 -.9 Q6.2 .3 4.6 .2 L-4.6 .2 Q-6.2 .3 -7 -.9 Z"
FLAME = (
    "M0 0 C-4.4 0 -4.8 -4.4 -3 -7 C-2.8 -5.8 -2.2 -5.4 -1.8 -5.6 C-2.6 -9 1.6 -10 .2 -14 "
    "C3.4 -12 2.2 -9.2 2.2 -7.4 C3 -7.4 3.4 -8.2 3.4 -9 C5 -5.6 4.8 0 0 0 Z"
)


def roof(canvas: Canvas, colour: str = "#56595a", ink: str = INK) -> None:
    inked(canvas, _ROOF, colour, 0.35, ink)
    canvas.stroke(
        "M-2.2 -3.6 L-3 -.2 M-.7 -3.6 L-1 -.2 M.7 -3.6 L1 -.2 M2.2 -3.6 L3 -.2", fade(PAPER, 0.5), 0.25
    )
    canvas.stroke("M-4.6 -5 Q-4 -4 -3 -4 L3 -4 Q4 -4 4.6 -5", ink, 0.65)


def house(canvas: Canvas, thatched: bool = False) -> None:
    inked(canvas, rect((-4.3, -5, 8.6, 5)), "#fbf6e9", 0.4)
    canvas.fill("M-2.9 0 V-2.6 Q-1.8 -4 -.7 -2.6 V0 Z", INK)
    canvas.stroke("M.9 -3.4 H3 V-1.6 H.9 Z M1.95 -3.4 V-1.6", INK, 0.28)
    with canvas.at(0, -4.9):
        roof(canvas, OCHRE if thatched else "#56595a")


def pagoda(canvas: Canvas, storeys: int = 4) -> None:
    top = 0.0
    for storey in range(storeys):
        size = 0.72 * 0.86**storey
        with canvas.at(0, top, scale=size):
            inked(canvas, rect((-3.4, -4.4, 6.8, 4.4)), "#fbf6e9", 0.4)
            canvas.fill("M-1 0 V-2 Q0 -3.4 1 -2 V0 Z", INK)
            with canvas.at(0, -4, scale=(1, 0.6)):
                roof(canvas)
        top -= 6.3 * size
    canvas.stroke(f"M0 {top} v-3", INK, (0.6, 0.1))


def pine(canvas: Canvas) -> None:
    canvas.stroke("M0 0 C1.6 -3 -1.6 -5 .4 -10", INK, (1.2, 0.8, 0.3))
    for x, y, size in ((-2.4, -5, 0.9), (2.5, -6.8, 0.85), (0, -9.4, 1)):
        canvas.stroke(f"M0 {y + 1.4} L{x} {y}", INK, 0.35)
        with canvas.at(x, y, scale=size):
            canvas.fill(
                "M-3.4 .3 Q-2.6 -1.8 -1 -1.5 Q0 -2.8 1.2 -1.5 Q2.8 -1.7 3.4 .3 Q0 .9 -3.4 .3 Z", "#5d7a5e"
            )
            canvas.stroke("M-2.8 -.4 L0 .4 L2.8 -.4 M-1.5 -1.3 L0 .4 L1.5 -1.3 M0 .4 V-1.8", INK, 0.22)


def leafy_tree(canvas: Canvas, colour: str = MOSS) -> None:
    canvas.fill(
        circle(0, -7, 3.6) | circle(-2.2, -5.6, 2.3) | circle(2.3, -5.8, 2.3), colour, opacity=0.55, blur=0.3
    )
    canvas.stroke("M0 0 Q.6 -3 -.3 -8", INK, (0.9, 0.15))
    canvas.stroke("M.2 -3 Q1.6 -4 2.4 -6.4 M.1 -3.8 Q-1.6 -4.6 -2.3 -6.4", INK, (0.45, 0.1))
    chance = random.Random(3)
    for _ in range(14):
        x, y = chance.uniform(-3.4, 3.4), chance.uniform(-9.6, -4.8)
        canvas.fill(ellipse(x, y, 0.7, 0.42), mix(colour, INK, chance.uniform(0.1, 0.55)))


def willow(canvas: Canvas) -> None:
    canvas.fill(ellipse(0, -7, 5, 4), MOSS, opacity=0.45, blur=0.8)
    canvas.stroke("M0 0 C-1.6 -3 1.2 -6 0 -9.5", INK, (1.3, 0.4))
    for reach in (-5.4, -3.8, -2.2, 2, 3.6, 5.2):
        canvas.stroke(
            f"M0 -9 Q{reach} {-14 + abs(reach) * 0.3} {reach * 1.05} -2.6", "#4d6647", (0.2, 0.5, 0.1)
        )


def peak(canvas: Canvas) -> None:
    ridge = (
        "M-7 1 C-5.6 -2 -5.6 -6 -3.8 -6.6 C-3 -7 -2.6 -12 -.2 -12.4 "
        "C2 -12.6 2.2 -8.6 3.4 -7.8 C5.4 -7 5 -2 7 1"
    )
    canvas.fill(ridge, PAPER)
    canvas.fill(ridge, Linear((0, -12), (0, 0), ["#4f7268", fade(MOSS, 0.7), fade(OCHRE, 0.15)]))
    canvas.stroke(ridge, INK, (0.1, 0.7, 0.4, 0.6, 0.1))
    canvas.stroke(
        "M-3.6 -6.6 Q-2.4 -4 -3 -1 M.2 -11.6 Q1 -8 -.4 -4 M3.2 -7.6 Q2.2 -5 2.8 -1.6", INK, (0.4, 0)
    )


def crane(canvas: Canvas) -> None:
    """In flight, heading right."""
    canvas.stroke("M-2 .4 L-8 1.6 M-2 .6 L-7.6 2.5", INK, 0.22)
    for wing, tips in (
        ("M1 0 Q2.4 3.4 -1.4 6.6 L-3.6 5.4 Q-1.6 3 -2 0 Z", "M-1.4 6.6 L-3.6 5.4 L-2.4 2.6 Q-1 4 -1.4 6.6 Z"),
        ("M1.4 0 Q2.6 -4.6 -2.6 -8.4 L-4.6 -6 Q-2 -3.4 -2 0 Z", "M-2.6 -8.4 L-4.6 -6 L-2.6 -2.6 Z"),
    ):
        inked(canvas, wing, "#fffaf0", 0.2)
        canvas.fill(tips, INK)
    inked(canvas, ellipse(-0.4, 0.2, 3.1, 1.1, -8), "#fffaf0", 0.2)
    canvas.stroke("M2.2 -.2 Q4.6 -.2 6.4 -1.2 L8.8 -1.3", INK, (0.9, 0.5, 0.7, 0.05))
    canvas.fill(circle(6.4, -1.55, 0.35), "#c8372b")


def boat(canvas: Canvas) -> None:
    inked(canvas, "M-3.4 -1.4 Q-3.4 -4.4 -1.4 -4.4 H1.4 Q3 -4.4 3 -1.4 Z", OCHRE, 0.3)
    canvas.fill("M-9 -2.8 Q0 -.4 9 -2.4 Q6 .8 0 .8 Q-6 .8 -9 -2.8 Z", INK)
    canvas.fill("M4.8 -1.6 L5.6 -5 H4 L5.9 -6.4 L7.8 -5 H6.2 L6.8 -1.8 Z", INK)
    canvas.stroke("M5 -5.6 L11 2", INK, 0.25)


def cloud(canvas: Canvas, fill: str = PAPER, ink: str = PALE_INK) -> None:
    """A scroll of cloud about the origin, trailing to the right."""
    inked(canvas, "M2 -1 C7 -3 8 2 15 -.6 C11 4.6 7 1.6 4 3.4 Q0 5 -4 3 Z", fill, 0.4, ink)
    for x, y, radius, turns in (
        (-0.6, -2.4, 3.1, 1.5),
        (3.2, 0.4, 2.4, -1.4),
        (-4.4, 0.8, 2.7, 1.4),
        (-0.4, 2, 2.3, 1.3),
    ):
        inked(canvas, circle(x, y, radius), fill, 0.4, ink)
        canvas.stroke(curve(spiral(x, y, radius, turns, 200)), ink, (0.3, 0.45, 0.25))


def spirit_flame(canvas: Canvas, colour: str = GHOST) -> None:
    canvas.glow(0, -5, 12, colour, 0.35)
    canvas.fill(FLAME, Linear((0, 0), (0, -14), [colour, mix(colour, NIGHT, 0.45)]))
    with canvas.at(0, -0.7, scale=0.62):
        canvas.fill(FLAME, mix(colour, PAPER, 0.7))
    canvas.fill(ellipse(-1.1, -3.3, 0.45, 0.75) | ellipse(1.1, -3.3, 0.45, 0.75), NIGHT)


def skull(canvas: Canvas) -> None:
    canvas.fill(
        "M-2.4 0 L-2.6 -2.2 C-6 -3.4 -5.4 -10 0 -10 C5.4 -10 6 -3.4 2.6 -2.2 L2.4 0 Q0 .7 -2.4 0 Z", BONE
    )
    canvas.fill(ellipse(-1.9, -5, 1.35, 1.15, 20) | ellipse(1.9, -5, 1.35, 1.15, -20), NIGHT)
    canvas.fill("M0 -4 L.7 -2.5 H-.7 Z", NIGHT)
    canvas.stroke("M-1.2 -1.4 V.2 M0 -1.4 V.4 M1.2 -1.4 V.2 M1 -10 L1.6 -8.4 L.8 -7.6", NIGHT, 0.28)


def bone(canvas: Canvas) -> None:
    """Lying across the origin."""
    shape = rect((-4, -0.55, 8, 1.1))
    for x in (-4.2, 4.2):
        shape = shape | circle(x, -0.65, 0.9) | circle(x, 0.65, 0.9)
    canvas.fill(shape, BONE)


def dead_tree(canvas: Canvas, colour: str = BONE) -> None:
    canvas.stroke("M0 0 C-1.4 -4 1.8 -6 0 -12", colour, (1.4, 0.8, 0.05))
    canvas.stroke(
        "M0 -4 L-2.6 -6 L-3 -8.4 L-4.8 -9.6 M.4 -6.4 L2.8 -7.6 L3.2 -10 L4.6 -11", colour, (0.7, 0.05)
    )
    canvas.stroke("M-2.6 -6 L-5 -6.2 M2.8 -7.6 L5 -7.4 M.4 -9 L-1.8 -11", colour, (0.4, 0.05))


def ghost_gate(canvas: Canvas) -> None:
    canvas.fill(rect((-3, -7.4, 6, 7.4)), Linear((0, 0), (0, -8), [fade(GHOST, 0.85), fade(GHOST, 0.05)]))
    canvas.stroke("M-3.2 0 V-8 M3.2 0 V-8 M-4.6 -6.4 H4.6", BONE, 0.75)
    with canvas.at(0, -8, scale=(0.95, 0.7)):
        roof(canvas, DUSK, BONE)


def gravestone(canvas: Canvas) -> None:
    inked(canvas, "M-2 0 V-5 Q0 -7.4 2 -5 V0 Z", "#454b52", 0.35, BONE)
    canvas.stroke("M0 -4.8 V-1.2", BONE, 0.5, dash=(0.5, 0.9))


def bat(canvas: Canvas, colour: str) -> None:
    for side in (1, -1):
        with canvas.at(scale=(side, 1)):
            wing = "M0 -4.4 Q2.6 -4 4.2 -7 Q8.6 -6 9.6 -1 Q7.8 -3 6.4 -1 Q5 -2.8 3.6 -.6 Q2 -2 0 .8 Z"
            inked(canvas, wing, DUSK, 0.35, colour)
            canvas.stroke("M4.2 -7 Q6 -4.6 6.4 -1 M4.2 -7 Q4.2 -4 3.6 -.6", colour, 0.25)
    canvas.fill("M0 1 Q-2 -2.6 -1.2 -4.6 L-1.5 -7.2 L0 -6 L1.5 -7.2 L1.2 -4.6 Q2 -2.6 0 1 Z", colour)
    canvas.fill(circle(-0.55, -5, 0.28) | circle(0.55, -5, 0.28), NIGHT)
