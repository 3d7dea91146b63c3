"""The techniques that give every picture the same hand: cut paper, stitches, gouache and lettering."""

import random

from tts_builder.drawing import Box, Canvas, Face, Paint, Shape, Texture, fade, rect

from .palette import COCOA, CREAM, INK, WHITE

SHADE = fade(INK, 0.2)


def cut(canvas: Canvas, shape: Shape | str, paint: Paint, lift: float = 0.8) -> None:
    """A piece of paper that lies `lift` above what is under it."""
    with canvas.at(lift * 0.45, lift):
        canvas.fill(shape, SHADE)
    canvas.fill(shape, paint)


def stitch(canvas: Canvas, shape: Shape | str, colour: str, width: float = 0.7) -> None:
    canvas.stroke(shape, colour, width, dash=(width * 3.6, width * 3.4))


def patch(canvas: Canvas, box: Box, colour: str = CREAM, thread: str = COCOA, radius: float = 6) -> None:
    """A panel sewn onto the picture."""
    cut(canvas, rect(box, radius), colour, 1.2)
    stitch(canvas, rect(box.inset(2.6), radius - 1.5), fade(thread, 0.55))


def gouache(canvas: Canvas, size: float = 14, strength: float = 1) -> None:
    """Uneven paint and the tooth of the paper, over all that has been drawn."""
    canvas.background(Texture("blotches", WHITE, size), opacity=0.09 * strength)
    canvas.background(Texture("paper", COCOA, 0.4), opacity=0.11 * strength)


def binding(canvas: Canvas, colour: str, thread: str, width: float = 4.5) -> None:
    """The sewn edge of a mat."""
    box = canvas.box
    # Four strips cost far less than one mask as large as the mat.
    for strip in (
        (0, 0, box.width, width),
        (0, box.bottom - width, box.width, width),
        (0, 0, width, box.height),
        (box.right - width, 0, width, box.height),
    ):
        canvas.fill(rect(strip), colour)
    corners = box.inset(width / 2).corners
    for (x, y), (to_x, to_y) in zip(corners, [*corners[1:], corners[0]], strict=True):
        stitch(canvas, f"M{x} {y} L{to_x} {to_y}", thread, width / 5.5)


def both(face: Face, key: str, between: str = "  ") -> str:
    """A phrase in English and in Chinese."""
    return face.text(key, "en") + between + face.text(key, "zh-tw")


def heading(
    canvas: Canvas, words: str, box: Box, size: float, colour: str = INK, halo: str | None = None
) -> None:
    outline = (halo, size / 7) if halo else None
    canvas.text(
        words, box, size=size, font="serif", bold=True, colour=colour, outline=outline, line_spacing=1.15
    )


def scatter(box: Box, count: int, seed: int) -> list[tuple[float, float, int]]:
    """Points strewn over a box, the farthest first, each with a number from 0 to 11 to vary it by."""
    chance = random.Random(seed)
    across, down = chance.random(), chance.random()
    points = []
    for step in range(count):
        # These two steps never fall into rows or clumps.
        x = (across + step * 0.7548777 + chance.random() * 0.03) % 1
        y = (down + step * 0.5698403 + chance.random() * 0.03) % 1
        points.append((box.x + x * box.width, box.y + y * box.height, int(chance.random() * 12)))
    return sorted(points, key=lambda point: point[1])
