"""The white squares, 54 units across about the origin.

A tile can lie in any quarter turn, so most are seen from above or stand round a ring, as on an old map.
"""

import math
import random

from tts_builder.drawing import Canvas, circle, curve, ellipse, fade, mix, path, rect

from . import motifs
from .brush import around, inked, polar
from .palette import BLOSSOM, INK, MOSS, OCHRE, PALE_INK, PAPER, WATER


def village(canvas: Canvas) -> None:
    canvas.glow(0, 0, 30, OCHRE, 0.3)
    for index in around(canvas, 5, 11, start=36):
        motifs.leafy_tree(canvas, BLOSSOM if index in (1, 3) else MOSS)
    for index in around(canvas, 5, 11.4):
        with canvas.at(scale=1.08):
            motifs.house(canvas, thatched=index in (1, 4))
    canvas.fill(circle(0, 0, 11.4), mix(PAPER, OCHRE, 0.3))
    canvas.stroke(circle(0, 0, 11.4), INK, (0.3, 0.9, 0.4, 0.8, 0.3))
    for _ in around(canvas, 5, 5):
        canvas.stroke("M0 -.6 V-5.4", fade(PALE_INK, 0.6), 1.1, dash=(0.4, 1.7))
    inked(canvas, circle(0, 0, 3.8), PAPER)
    inked(canvas, circle(0, 0, 2.4), WATER, 0.3)


def terraces(canvas: Canvas) -> None:
    def rim(radius: float, angle: float) -> tuple[float, float]:
        turn = math.radians(angle)
        return polar(radius * (1 + 0.09 * math.sin(3 * turn + radius / 9) + 0.05 * math.sin(5 * turn)), angle)

    for radius, colour in ((22, MOSS), (17.6, WATER), (13.2, OCHRE), (8.6, MOSS)):
        field = curve([rim(radius, angle) for angle in range(0, 360, 18)], closed=True)
        canvas.fill(field, mix(PAPER, colour, 0.5))
        canvas.stroke(field, INK, (0.2, 0.65, 0.25, 0.55, 0.2), opacity=0.85)
        for angle in range(0, 360, round(250 / radius)):
            with canvas.at(*rim(radius - 3.2, angle), rotate=angle):
                if radius > 9 and (angle + radius * 9) % 120 > 14:
                    canvas.stroke("M-.7 -1.6 L0 0 L.7 -1.6 M0 0 V-2", "#56683f", 0.24)
    for index in around(canvas, 2, 0.4, start=20):
        with canvas.at(scale=0.72):
            motifs.leafy_tree(canvas) if index else motifs.house(canvas, thatched=True)


def bridge(canvas: Canvas) -> None:
    with canvas.at(rotate=-38):
        river = "M-34 0 C-18 -9 -8 -1 0 0 S18 9 34 0"
        canvas.stroke(river, WATER, (1, 13, 15, 13, 1), opacity=0.75, blur=0.4)
        for half in around(canvas, 2):
            canvas.stroke("M-30 -4.6 C-18 -14 -8 -8.4 0 -7.4 S16 -.4 29 -1.6", INK, (0, 0.8, 0.3, 0.6, 0))
            canvas.stroke(
                "M-24 -4 q2 -1.6 4 -.8 t4 -.4 M-14 -6.4 q2 -.8 4 .4 t3.6 .8", PAPER, (0.1, 0.6, 0.1)
            )
            with canvas.at(13, -3.6, rotate=14, scale=1.12):
                motifs.willow(canvas)
            with canvas.at(-10, -10.2, rotate=8, scale=0.95):
                motifs.house(canvas, thatched=bool(half))
            canvas.stroke("M0 -12 Q1.6 -17 -.6 -23", fade(PALE_INK, 0.6), 1.2, dash=(0.4, 1.9))
        with canvas.at(15, 4.4, rotate=8):
            inked(canvas, "M-5.4 0 Q0 -3.4 5.4 0 Q0 3.4 -5.4 0 Z", OCHRE, 0.35)
            inked(canvas, rect((-1.8, -1.7, 3, 3.4), 0.5), PALE_INK, 0.3)
        inked(canvas, "M-2.8 -10.5 Q-5 0 -2.8 10.5 H2.8 Q5 0 2.8 -10.5 Z", "#e6d2a6")
        for y in (-9, -7.6, -5.8, -3.6, -1.2, 1.2, 3.6, 5.8, 7.6, 9):
            canvas.stroke(f"M-3.2 {y} Q0 {y * 1.1} 3.2 {y}", INK, 0.22)
        canvas.stroke("M-2.8 -10.5 Q-5 0 -2.8 10.5 M2.8 -10.5 Q5 0 2.8 10.5", "#7a4a30", 1)


def carp_pond(canvas: Canvas) -> None:
    canvas.fill(circle(0, 0, 20), WATER, opacity=0.45, blur=2.2)
    canvas.stroke(circle(0, 0, 21.5), fade(PALE_INK, 0.6), (0, 0.6, 0), dash=(26, 8))
    for index in around(canvas, 2, start=25):
        colour = "#4b4a46" if index else "#dc9a4e"
        for fin in ("M4 -12 Q3 -18 -2 -17.6 Q0 -14 1 -12 Z", "M4 -8 Q3.4 -2.6 -1 -3.4 Q0 -6 1 -8 Z"):
            canvas.fill(fin, colour, opacity=0.5)
        canvas.fill(
            "M-11 -2 Q-17.6 1 -16.6 7.4 Q-13.4 5 -12.2 3 Q-10.4 6 -7.4 6.6 Q-8 1.6 -11 -2 Z",
            colour,
            opacity=0.6,
        )
        body = "M10.6 -7.6 C9 -14.6 -9.6 -18 -11.8 0 C-7 -9.6 2 -5.6 7 -5.6 Q10 -5.6 10.6 -7.6 Z"
        inked(canvas, body, "#fbf6e9", 0.35)
        with canvas.clip(body):
            canvas.fill(circle(6, -11, 3) | ellipse(-2, -11, 4, 4.6) | circle(-9.6, -6, 2.4), colour)
        canvas.stroke("M2 -10 Q-5 -11.6 -9 -6", INK, (0, 0.5, 0))
        canvas.fill(circle(8.4, -9.2, 0.45) | circle(7.6, -6.5, 0.45), INK)
    for x, y, radius in ((16, -15, 6.4), (-16.5, 15.5, 5.8), (-19, -16, 3.2), (19.5, 16, 3.4)):
        with canvas.at(x, y):
            inked(canvas, circle(0, 0, radius).rough(0.25, 2.4), mix(MOSS, PAPER, 0.15), 0.35)
            for _ in around(canvas, 7, 0.5):
                canvas.stroke(f"M0 0 V{1.4 - radius}", "#56683f", (0.35, 0))


def plum_branch(canvas: Canvas) -> None:
    canvas.fill(circle(3, -2, 17), OCHRE, opacity=0.26, blur=0.4)
    for limb, widths in (
        ("M-29 24 L-15 15 L-11 6 L-1 2 L5 -8 L15 -12 L21 -21", (3.6, 2.4, 1.4, 0.2)),
        ("M-11 6 L-14 -4 L-10 -12 L-12 -21", (1.6, 0.9, 0.15)),
        ("M-1 2 L8 6 L13 13 L22 15", (1.5, 0.9, 0.15)),
        ("M5 -8 L2 -15 L3 -21 M8 6 L16 2 L21 3 M-15 15 L-6 17 L-1 21 M-14 -4 L-21 -8", (0.8, 0.1)),
    ):
        canvas.stroke(path(limb).rough(0.22, 2), "#3d3630", widths)
    chance = random.Random(5)
    for x, y in (
        (-13, -5),
        (-10, -14),
        (4, -9),
        (14, -13),
        (2, -17),
        (9, 5),
        (14, 13),
        (-5, 16),
        (-5, 3),
        (18, 2),
    ):
        with canvas.at(x, y, rotate=chance.uniform(0, 72), scale=chance.uniform(0.8, 1.25)):
            for _ in around(canvas, 5, 1.55):
                inked(canvas, circle(0, 0, 1.25), mix(BLOSSOM, PAPER, 0.2), 0.16, "#8d554f")
            canvas.fill(circle(0, 0, 0.8), "#f6e3a8")
    for x, y in ((-12, -21), (20, -19), (21, 15), (-20, -8), (-1, 21), (-16, 11), (9, -11)):
        canvas.fill(circle(x, y, 0.95), "#c2776f")


def bamboo(canvas: Canvas) -> None:
    chance = random.Random(8)
    canvas.glow(0, 0, 32, MOSS, 0.25)
    for shift, lean, colour, width in (
        (-9, 34, "#aab79b", 1.5),
        (10, 52, "#94a686", 1.8),
        (0, 43, "#46583f", 2.4),
    ):
        with canvas.at(shift, shift * 0.6, rotate=lean):
            for joint in range(-36, 36, 12):
                canvas.stroke(
                    f"M0 {joint + 1.3} V{joint + 10.7}", colour, (width * 1.15, width * 0.8, width * 1.15)
                )
                canvas.stroke(f"M{-width} {joint + 11.6} q{width} .9 {2 * width} 0", mix(colour, INK), 0.4)
            for joint, angle in ((-12, -70), (0, 75), (12, -95)):
                x, y = polar(5, angle)
                canvas.stroke(f"M0 {joint} l{x} {y}", colour, 0.35)
                for spread in (-42, -4, 36):
                    with canvas.at(
                        x, joint + y, angle + spread + chance.uniform(-8, 8), chance.uniform(0.8, 1.15)
                    ):
                        canvas.fill("M0 0 C-2 -3 -1 -7 .4 -11.5 C1 -7 1.7 -3 0 0 Z", colour)


def mountain_temple(canvas: Canvas) -> None:
    """A painting for a round fan."""
    with canvas.clip(circle(0, 0, 22)):
        canvas.fill(circle(11, -11, 4), BLOSSOM)
        for x, y, size, opacity in ((15, 8, 1.1, 0.4), (-16, 6, 1.3, 0.45), (-5, 8, 2, 1), (9, 17, 1.15, 1)):
            with canvas.group(opacity), canvas.at(x, y, scale=size):
                motifs.peak(canvas)
        with canvas.at(9, 4.6, scale=0.8):
            motifs.pagoda(canvas)
        canvas.stroke("M-24 12 Q-12 9 -2 14 T22 18", WATER, (2, 7, 2), opacity=0.6, blur=0.8)
        with canvas.at(-9, 18, scale=1.2):
            motifs.pine(canvas)
    canvas.stroke(circle(0, 0, 22.2), INK, (1.5, 0.6, 1.1, 0.3, 0.1), opacity=0.85)


PICTURES = (village, plum_branch, bridge, terraces, carp_pond, mountain_temple, bamboo)
