"""The card on each board that shows what core memories score, and when."""

from tts_builder.drawing import Box, Canvas, Face, circle, line

from .palette import BACKING, BERRY, CREAM, SAND
from .paper import both, gouache, heading, patch


def legend(canvas: Canvas, face: Face) -> None:
    canvas.background(CREAM)
    for top, language in ((1, "en"), (15, "zh-tw")):
        words = face.text(f"art.legend.{face.row['scoring']}", language)
        heading(canvas, words, Box(3, top, canvas.width - 6, 15), 11.5)
    for size, slot in enumerate(face.grid("points").values(), 1):
        _group(canvas, size, slot.x - 16, slot.y)
        if face.row["points"] != "other":
            heading(canvas, str(face.row["points"]).split("-")[size - 1], Box(*slot.box), 15, BERRY)
    gouache(canvas, strength=0.6)


def legend_space(canvas: Canvas, face: Face) -> None:
    """What a board shows until a game's card covers it: both choices, for those who play by hand."""
    box = Box(*face.slots["legend"].box).inset(1)
    patch(canvas, box)
    heading(canvas, both(face, "source.core"), Box(box.x + 5, box.y + 5, box.width - 10, 18), 12)
    for size, (points, left) in enumerate((("1", 18), ("4", 60), ("18 / 8", 110)), 1):
        _group(canvas, size, box.x + left, box.y + 34)
        heading(canvas, points, Box(box.x + left + 7, box.y + 25, 8 + 7 * len(points), 18), 14, BERRY)


def _group(canvas: Canvas, size: int, right: float, y: float) -> None:
    dots = [(right - 8.5 * index, y) for index in range(size)]
    canvas.stroke(line([(right + 0.01, y), dots[-1]]), BACKING, 10)
    for dot in dots:
        canvas.fill(circle(*dot, 3.4), SAND)
