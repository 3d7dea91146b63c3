"""The black squares, 54 units across about the origin. Like the white ones, they have no right way up."""

import math

from tts_builder.drawing import Box, Canvas, circle, curve, fade, mix, rect

from . import motifs
from .brush import around, inked, polar, specks, spiral
from .palette import BONE, DUSK, GHOST, GOLD, NIGHT, PALE_GOLD

_SKY = Box(-23, -23, 46, 46)
_MIST = mix(GHOST, NIGHT, 0.55)
_DIM_GOLD = mix(GOLD, NIGHT, 0.25)


def flames(canvas: Canvas) -> None:
    specks(canvas, _SKY, _MIST, 22, 0.5, 1)
    for _ in around(canvas, 3, start=15):
        canvas.stroke("M-21 -9 A23 23 0 0 1 15 -17", _MIST, (0, 1.1, 0))
        with canvas.at(6, -8, rotate=-58, scale=1.4):
            motifs.spirit_flame(canvas)


def serpent_bones(canvas: Canvas) -> None:
    canvas.glow(0, 0, 30, BONE, 0.1)
    joints = 34
    for joint in range(joints):
        share = joint / joints
        angle = 22 + 520 * share**1.2
        rib = 0.25 + 0.9 * math.sin(math.pi * (0.2 + 0.8 * share))
        with canvas.at(*polar(20 - 13.5 * share, angle), rotate=angle):
            canvas.fill(rect((-1.1, -0.7, 2.2, 1.4), 0.6), BONE)
            canvas.stroke(
                f"M{2 * rib} {-4 * rib} Q{-2 * rib} 0 {2 * rib} {4 * rib}",
                BONE,
                (0.1, 0.75, 0.1),
                opacity=0.8,
            )
    with canvas.at(5, -18, rotate=-4):
        canvas.stroke("M-1 -2 Q2 -6 7 -6.4 M-1 2 Q2 5 6 4.4", BONE, (1.2, 0.1))
        canvas.fill("M1 0 C1 -5 -5 -4.4 -7 -2.4 L-12 -1.6 Q-13.4 0 -12 1.6 L-7 2.4 C-5 4.4 1 5 1 0 Z", BONE)
        canvas.fill("M-6 -1 L-2.6 -2.9 L-2.2 -.9 Z M-6 1 L-2.6 2.9 L-2.2 .9 Z", NIGHT)
        canvas.fill(circle(-11, -0.7, 0.35) | circle(-11, 0.7, 0.35), NIGHT)


def moon(canvas: Canvas) -> None:
    specks(canvas, _SKY, _DIM_GOLD, 26, 0.4, 2)
    canvas.glow(0, 0, 20, PALE_GOLD, 0.22)
    canvas.fill(circle(0, 0, 8.5) - circle(3, -2.4, 7.4), mix(PALE_GOLD, NIGHT, 0.15))
    for _ in around(canvas, 3, 16, start=-25):
        with canvas.at(-2, 0, rotate=14, scale=1.12):
            motifs.cloud(canvas, DUSK, _DIM_GOLD)


def spider_lily(canvas: Canvas) -> None:
    ember = "#b9805c"
    canvas.glow(0, 0, 26, ember, 0.2)
    for _ in around(canvas, 6, start=10):
        canvas.stroke("M0 0 V-8", _MIST, 0.7)
        with canvas.at(0, -8):
            for reach in (-9, -5, 0.5, 5, 9):
                tip = -15.5 + abs(reach) * 0.36
                canvas.stroke(f"M0 0 Q{reach * 0.2} -9 {reach} {tip}", _DIM_GOLD, 0.2)
                canvas.fill(circle(reach, tip, 0.45), PALE_GOLD)
            for side in (1, -1):
                with canvas.at(scale=(side, 1)):
                    canvas.stroke("M0 0 C0 -7 3 -10 4.2 -7.4 Q4.4 -6 3.2 -6.2", ember, (0.3, 1.3, 0.2))
                    canvas.stroke("M0 0 C2 -5 6 -5 5 -2 Q4.4 -1.2 3.6 -2", ember, (0.3, 1.1, 0.2))
    canvas.fill(circle(0, 0, 1.4), PALE_GOLD)


def river_lanterns(canvas: Canvas) -> None:
    for _ in around(canvas, 7):
        canvas.stroke(curve(spiral(0, 0, 25, 0.7)), _MIST, (0, 0.9, 0.3, 0), opacity=0.8)
    for x, y, size in ((-9, -9, 1.15), (13, 1, 0.9), (-5, 14, 0.75)):
        with canvas.at(x, y, rotate=x * 3, scale=size):
            canvas.glow(0, 0, 14, GOLD, 0.4)
            for ring, colour in ((1, "#8d7468"), (0.68, "#d1ad8a")):
                for _ in around(canvas, 8, start=70 * (1 - ring)):
                    with canvas.at(scale=ring):
                        inked(canvas, "M0 0 Q-3.6 -4.4 0 -7.6 Q3.6 -4.4 0 0 Z", colour, 0.3, NIGHT)
            canvas.fill(circle(0, 0, 1.7), "#fff2c4")


def graveyard(canvas: Canvas) -> None:
    canvas.glow(0, 0, 32, GHOST, 0.24)
    ring = (motifs.ghost_gate, motifs.gravestone, motifs.dead_tree, motifs.gravestone)
    for index in around(canvas, 8, 10.4, start=40):
        with canvas.at(scale=1.12):
            ring[index % 4](canvas)
    canvas.fill(circle(0, 0, 10.8), NIGHT)
    canvas.stroke(circle(0, 0, 10.8), BONE, (0.3, 0.8, 0.3, 0.7, 0.3))
    for angle in (5, 95):
        with canvas.at(rotate=angle, scale=1.5):
            motifs.bone(canvas)
    with canvas.at(rotate=50):
        canvas.fill(circle(0, -0.4, 5.2), NIGHT)
        with canvas.at(0, 4.2, scale=0.88):
            motifs.skull(canvas)


def bats(canvas: Canvas) -> None:
    canvas.glow(0, 0, 28, GOLD, 0.14)
    canvas.stroke(circle(0, 0, 23), fade(BONE, 0.35), (0, 0.7, 0), dash=(22, 7))
    for _ in around(canvas, 5, 13.4):
        motifs.bat(canvas, mix(BONE, NIGHT, 0.15))
    inked(canvas, circle(0, 0, 7), DUSK, 0.6, _DIM_GOLD)
    inked(canvas, rect((-2, -2, 4, 4)), NIGHT, 0.6, _DIM_GOLD)
    for _ in around(canvas, 4, 4.4):
        canvas.stroke("M-1.2 -.6 H1.2 M-1.2 .6 H1.2", _DIM_GOLD, 0.4)


PICTURES = (flames, serpent_bones, moon, spider_lily, graveyard, river_lanterns, bats)
