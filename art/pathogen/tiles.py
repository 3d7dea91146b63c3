"""The map tiles, drawn from faces.csv."""

from tts_builder.drawing import Box, Canvas, Face, Radial, fade, rect

from . import human_world, underworld
from .brush import outline, paper_grain
from .palette import DUSK, GOLD, INK, LACQUER, NIGHT, OLD_PAPER, PAPER

SQUARE = Box(-27, -27, 54, 54)


def tile_side_a(canvas: Canvas, face: Face) -> None:
    _tile(canvas, face, "a")


def tile_side_b(canvas: Canvas, face: Face) -> None:
    _tile(canvas, face, "b")


def lone_square(canvas: Canvas, face: Face) -> None:
    with canvas.fit(SQUARE, canvas.box):
        square(canvas, str(face.row["value"]), 2)


def square(canvas: Canvas, colour: str, number: int) -> None:
    white = colour == "w"
    pictures = human_world.PICTURES if white else underworld.PICTURES
    ground = [(0.6, PAPER), (1, OLD_PAPER)] if white else [(0, DUSK), (0.75, NIGHT)]
    with canvas.clip(rect(SQUARE)):
        canvas.background(Radial((0, 0), 42, ground))
        with canvas.clip(rect(SQUARE.inset(1.7))), canvas.group(0.78), canvas.at(scale=0.96):
            pictures[number % len(pictures)](canvas)
        paper_grain(canvas, 1 if white else 0.6)
        outline(canvas, SQUARE.inset(1.7), fade(INK, 0.3) if white else fade(GOLD, 0.4), 0.25)
        outline(canvas, SQUARE, "#5a4c3b", 0.9)


def _tile(canvas: Canvas, face: Face, side: str) -> None:
    number = int(face.row["value"])
    rows = (row for row in face.data["faces"] if row["tile"] == number and side in row["side"].lower())
    colours = [letter for row in rows for letter in row["squares"].lower() if letter in "wb"]
    canvas.background(LACQUER)
    next_picture = {"w": number * 3 + (side == "b"), "b": number * 5 + (side == "b")}
    for frame, colour in zip(face.grid("square").values(), colours, strict=False):
        next_picture[colour] += 1
        with canvas.fit(SQUARE, frame.box):
            canvas.stamp(square, 0, 0, SQUARE.right, colour, next_picture[colour] % len(human_world.PICTURES))
    # A tile holds one settlement a side, so its edge must stand out from the edges of squares.
    outline(canvas, canvas.box, LACQUER, 3.2)
    outline(canvas, canvas.box.inset(1.2), GOLD, 0.9)
