"""The table's patchwork quilt, and the picture of the save."""

import random

from tts_builder.drawing import Box, Canvas, Face, Texture, circle, fade, mix, polygon, rect, star

from . import icons, scenery
from .animals import TOYS, figure
from .palette import BERRY, BUTTER, CORAL, CREAM, DUSK, FRAGMENTS, GOLD, INK, LILAC, NIGHT, SEA, TEAL, WHITE
from .paper import binding, both, gouache, heading, scatter, stitch

# Dimmed, so that the boards and pieces stand out.
_CLOTHS = [mix(colour, "#3a2f4d", 0.56) for colour in (BERRY, TEAL, GOLD, LILAC, CORAL, SEA)]
_COLUMNS, _ROWS = 22, 13


def quilt(canvas: Canvas, face: Face) -> None:
    canvas.background(NIGHT)
    chance = random.Random(50)
    width, height = canvas.width / _COLUMNS, canvas.height / _ROWS
    for row in range(_ROWS):
        for column in range(_COLUMNS):
            cloth = (column + 2 * row + row // 3) % len(_CLOTHS)
            pattern = (cloth + 3 * int(chance.random() * 2)) % 6
            x, y = (column + 0.5) * width, (row + 0.5) * height
            canvas.stamp(_square, x, y, width / 2 + 1, width, _CLOTHS[cloth], pattern)
    binding(canvas, mix(BERRY, INK, 0.45), fade(CREAM, 0.6), 7)


def _square(canvas: Canvas, side: float, cloth: str, pattern: int) -> None:
    box = Box.around(0, 0, side + 2, side + 2)
    light, half = mix(cloth, CREAM, 0.17), side / 2
    canvas.background(cloth)
    if pattern == 0:
        for column in range(-3, 4):
            for row in range(-3, 4):
                canvas.stamp(scenery.dot, column * 16 + row % 2 * 8, row * 14, 4, 3, light)
    elif pattern == 1:
        for at in range(-44, 44, 16):
            canvas.fill(rect((at, -half, 8, side)) | rect((-half, at, side, 8)), fade(light, 0.6))
    elif pattern == 2:
        canvas.fill(star(0, 0, half * 0.8, half * 0.44, 8), light)
        canvas.fill(circle(0, 0, half * 0.2), cloth)
    elif pattern == 3:
        for turn in range(0, 360, 90):
            with canvas.at(rotate=turn):
                canvas.fill(polygon([(0, 0), (0, -half), (half, -half)]), light)
    elif pattern == 4:
        for x, y, _ in scatter(box.inset(8), 13, 51):
            canvas.stamp(scenery.flower, x, y, 8, 7, light, cloth)
    else:
        for at in range(-48, 48, 14):
            canvas.stroke(f"M-48 {at}" + " q6 8 12 0 t12 0" * 4, light, 2.6)
    canvas.background(Texture("paper", INK, 0.7), opacity=0.22)
    canvas.stroke(rect(box.inset(1)), fade(NIGHT, 0.6), 5, blur=2.5)
    stitch(canvas, rect(box.inset(6), 2), fade(CREAM, 0.38), 0.9)


def thumbnail(canvas: Canvas, face: Face) -> None:
    scenery.sky(canvas, NIGHT, DUSK, "#e9a08a")
    for x, y, kind in scatter(Box(0, 0, 100, 60), 36, 52):
        canvas.stamp(scenery.twinkle, x, y, 3, 0.7 + kind % 3 * 0.5)
    heading(canvas, face.text("title", "en").replace(" ", "\n"), Box(5, 2, 90, 38), 16.5, CREAM)
    for index, colour in enumerate(FRAGMENTS):
        x, y = 16 + 17 * index, 46 + abs(index - 2) ** 2 * 0.9
        canvas.glow(x, y, 13, BUTTER, 0.55)
        icons.symbol(canvas, colour, x, y, 6)
    scenery.hill(canvas, 82, 2, "#6f9e77", 53)
    for index, animal in enumerate(sorted(TOYS, key=("bear", "rabbit", "frog", "cat").index)):
        with canvas.at(16 + 22.5 * index, 91, scale=0.29):
            figure(canvas, animal)
    canvas.fill(rect((0, 92, 100, 8)), BERRY)
    canvas.text(both(face, "art.tagline"), (4, 92, 92, 8), size=5, colour=WHITE, bold=True)
    gouache(canvas, 8, 0.6)
