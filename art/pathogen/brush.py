"""Paper, ink lines, seals and borders."""

import math
import random
from collections.abc import Iterator

from tts_builder.drawing import Box, Canvas, Paint, Point, Shape, Texture, circle, line, rect

from .palette import INK, PAPER

# Every face uses these same few textures, because each is generated only once.
_TOOTH = Texture("paper", "#6b5533", 0.5)
_FIBRES = Texture("fibre", "#a08a5c", 6)
_WEAR = Texture("grain", PAPER, 0.5)


def paper_grain(canvas: Canvas, strength: float = 1) -> None:
    canvas.background(_TOOTH, opacity=0.1 * strength)
    canvas.background(_FIBRES, opacity=0.2 * strength)


def inked(canvas: Canvas, shape: Shape | str, fill: Paint, width: float = 0.45, ink: str = INK) -> None:
    canvas.fill(shape, fill)
    canvas.stroke(shape, ink, width)


def polar(radius: float, degrees: float) -> Point:
    """The point that lies clockwise from straight up."""
    return radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees))


def around(canvas: Canvas, count: int, radius: float = 0, start: float = 0) -> Iterator[int]:
    """Runs a loop's body `count` times, each time standing on a circle with its head outward."""
    for index in range(count):
        angle = start + 360 * index / count
        with canvas.at(*polar(radius, angle), rotate=angle):
            yield index


def spiral(x: float, y: float, radius: float, turns: float, start: float = 0) -> list[Point]:
    """From the rim to the centre, clockwise unless `turns` is negative."""
    steps = round(abs(turns) * 10)
    offsets = (
        polar(radius * (1 - 0.88 * n / steps), start + 360 * turns * n / steps) for n in range(steps + 1)
    )
    return [(x + dx, y + dy) for dx, dy in offsets]


def specks(canvas: Canvas, box: Box, colour: str, count: int, size: float, seed: int) -> None:
    """Ink flicked from the brush."""
    chance = random.Random(seed)
    for _ in range(count):
        x, y = box.x + chance.random() * box.width, box.y + chance.random() * box.height
        canvas.fill(circle(x, y, size * (0.3 + chance.random() ** 3)), colour)


def seal(canvas: Canvas, box: Box, words: str, colour: str) -> None:
    """A stone seal's worn print, read in columns."""
    side = min(box.width, box.height)
    stone = rect(box, side * 0.1).rough(side * 0.012, seed=len(words))
    canvas.fill(stone, colour)
    canvas.stroke(rect(box.inset(side * 0.08), side * 0.05), PAPER, side * 0.022)
    canvas.text(
        words, box.inset(side * 0.14), size=side * 0.72, min_size=side * 0.25,
        font="serif", bold=True, colour=PAPER, vertical=True, line_spacing=1.02,
    )  # fmt: skip
    canvas.fill(stone, _WEAR, opacity=0.3)


def fret_frame(canvas: Canvas, box: Box, colour: str, width: float, key: float) -> None:
    """A thin border with a square spiral of size `key` in each corner."""
    knot = [(0, 1.5), (0, 1), (1, 1), (1, 0), (1.5, 0)]
    curl = [(0, 1), (0, 0.66), (0.66, 0.66), (0.66, 0), (1, 0)]
    for (x, y), flip in zip(box.corners, ((1, 1), (-1, 1), (-1, -1), (1, -1)), strict=True):
        with canvas.at(x, y, scale=(flip[0] * key, flip[1] * key)):
            canvas.stroke(line(knot) | line(curl[1:4]) | rect((0, 0, 0.33, 0.33)), colour, width / key)
    for y in (box.y, box.bottom):
        canvas.fill(rect(Box.around(box.centre[0], y, box.width - 2 * key, width)), colour)
    for x in (box.x, box.right):
        canvas.fill(rect(Box.around(x, box.centre[1], width, box.height - 2 * key)), colour)


def outline(canvas: Canvas, box: Box, colour: str, width: float) -> None:
    """A rectangle's border. Four strips draw much faster than one stroke round a large area."""
    for y in (box.y, box.bottom):
        canvas.fill(rect(Box.around(box.centre[0], y, box.width + width, width)), colour)
    for x in (box.x, box.right):
        canvas.fill(rect(Box.around(x, box.centre[1], width, box.height + width)), colour)
