"""The title, 疫途, written stroke by stroke with a brush."""

import random

from tts_builder.drawing import Box, Canvas, fade, path

from .brush import specks
from .palette import INK, PAPER

# Each character is 100 units square. A stroke is its path and the brush's widths along it.
_PLAGUE = (
    ("M50 3 Q56 7 58 13", (2, 9, 7)),
    ("M29 24 Q60 22 88 17", (7, 5.5, 6, 9)),
    ("M28 23 C31 55 26 79 6 96", (9, 7, 8.5, 0.6)),
    ("M8 34 Q14 38 16 45", (2, 9, 7)),
    ("M5 68 Q14 63 27 54", (10, 6, 1)),
    ("M50 33 Q51 47 39 56", (7, 6, 0.8)),
    ("M51 33 L71 30 L68 45 Q68 52 77 51 L90 49", (3, 7.5, 5, 6, 8)),
    ("M45 63 L75 59 Q66 87 31 97", (5, 5, 8, 6, 0.6)),
    ("M46 67 Q63 87 84 93 L101 94", (1.5, 5, 8, 12, 0.6)),
)
_ROAD = (
    ("M61 4 Q52 27 30 41", (9, 7, 0.6)),
    ("M61 12 Q74 28 87 33 L102 35", (2, 5, 10.5, 0.6)),
    ("M49 38 L71 35", (6, 5, 7)),
    ("M37 53 Q60 50 85 48", (7, 5, 8)),
    ("M60 38 Q62 60 60 77 L50 71", (5, 6.5, 7, 8, 0.8)),
    ("M46 60 Q44 67 36 73", (7.5, 6, 1)),
    ("M72 58 Q80 62 84 69", (2, 8, 8)),
    ("M13 13 Q20 16 22 23", (2, 9, 7)),
    ("M6 44 L21 40 L15 53 Q28 66 15 79", (6, 7, 4, 6.5, 3)),
    ("M5 82 Q18 76 34 84 Q60 96 84 92 L104 88", (6, 4.5, 7, 10, 13, 0.6)),
)
_BOTH = Box(0, -2, 212, 102)


def title(canvas: Canvas, box: Box) -> None:
    chance = random.Random(2)
    with canvas.fit(_BOTH, box):
        specks(canvas, _BOTH, INK, 16, 0.9, 6)
        for left, strokes in ((0, _PLAGUE), (108, _ROAD)):
            with canvas.at(left, 0):
                for data, widths in strokes:
                    canvas.fill(path(data).rough(0.22, 2).stroked([1.15 * width for width in widths]), INK)
                    _dry_streaks(canvas, data, chance)


def _dry_streaks(canvas: Canvas, data: str, chance: random.Random) -> None:
    """The paper that shows where a fast brush runs out of ink."""
    for _ in range(3):
        with canvas.at(chance.uniform(-2, 2), chance.uniform(-2, 2)):
            dash = (0, chance.uniform(12, 30), chance.uniform(8, 22), 6)
            canvas.stroke(data, fade(PAPER, 0.55), (0.05, 0.5, 0.05), dash=dash)
