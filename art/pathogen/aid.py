"""The player aid: a turn in four rows, each with a small diagram 40 units square."""

from collections.abc import Sequence

from tts_builder.drawing import (
    Box,
    Canvas,
    Face,
    Point,
    circle,
    fade,
    line,
    mix,
    polygon,
    rect,
    regular_polygon,
)

from . import motifs
from .brush import fret_frame, inked, outline, paper_grain
from .palette import BLUE, DARK_SIDE, GOLD, INK, JADE, LACQUER, NIGHT, PALE_GOLD, PAPER, RED, SIDE
from .tokens import emblem_outline, lodestone_rim

_DIAGRAM = Box(-20, -20, 40, 40)


def player_aid(canvas: Canvas, face: Face) -> None:
    language = str(face.row["value"])
    canvas.background(PAPER)
    fret_frame(canvas, canvas.box.inset(3.5), DARK_SIDE["red"], 0.6, 5)
    heading = Box(*face.slots["heading"].box)
    words = face.text("art.aid.heading", language)
    canvas.text(words, heading, size=13, font="serif", bold=True, colour=INK, letter_spacing=0.12)
    for side in (1, -1):
        with canvas.at(heading.centre[0] + 56 * side, heading.centre[1], scale=(1.2 * side, 1.2)):
            motifs.cloud(canvas)
    diagrams = {"compass": _compass, "pawn": _walk, "marks": _marks, "win": _winning_line}
    for step, frame in face.grid("step").items():
        row = Box(*frame.box)
        canvas.stroke(line([(row.x, row.y), (row.right, row.y)]), fade(INK, 0.5), (0.1, 0.7, 0.1))
        with canvas.fit(_DIAGRAM, Box(row.x, row.y, row.height, row.height).inset(2)):
            diagrams[step](canvas)
        column = Box(row.x + row.height + 4, row.y + 1.5, row.width - row.height - 4, row.height - 3)
        title = face.text(f"art.aid.{step}-title", language)
        canvas.text(
            title,
            column._replace(height=10),
            size=9,
            font="serif",
            bold=True,
            colour=DARK_SIDE["red"],
            align="left",
        )
        canvas.text(
            face.text(f"art.aid.{step}", language),
            Box(column.x, column.y + 10.5, column.width, column.height - 10.5),
            size=7.8, min_size=7, font="serif", bold=True, align="left", valign="top", line_spacing=1.2,
        )  # fmt: skip
    paper_grain(canvas)


def _arrow(canvas: Canvas, points: Sequence[Point], heading: float) -> None:
    head = regular_polygon(*points[-1], 2.8, 3, heading)
    canvas.stroke(line(points) | head, INK, 2.4)
    canvas.fill(line(points).stroked(1.4) | head, PALE_GOLD)


def _token(canvas: Canvas, side: str, x: float, y: float, radius: float) -> None:
    with canvas.at(x, y):
        inked(canvas, emblem_outline(side, radius), SIDE[side], radius * 0.16, PAPER)


def _squares(canvas: Canvas, rows: Sequence[str]) -> None:
    size = _DIAGRAM.width / len(rows)
    for row, colours in enumerate(rows):
        for column, colour in enumerate(colours):
            box = (_DIAGRAM.x + size * column, _DIAGRAM.y + size * row, size, size)
            inked(canvas, rect(box), "#fffaf0" if colour == "w" else NIGHT, 0.3, "#8a7c66")
    outline(canvas, _DIAGRAM, LACQUER, 0.7)


def _compass(canvas: Canvas) -> None:
    for x in range(-2, 3):
        for y in range(-2, 3):
            if abs(x * y) < 4:
                colour = (BLUE, JADE, "#94291f")[max(abs(x), abs(y))]
                inked(canvas, rect(Box.around(8 * x, 8 * y, 7.4, 7.4), 1), mix(colour, PAPER, 0.2), 0.3, GOLD)
    _arrow(canvas, [(-8, -8), (0, -8), (0, 0.6)], 180)
    for side, across, down in (("blue", -8, -8), ("red", 0, 8.4)):
        with canvas.at(across, down, scale=0.26):
            inked(canvas, polygon(lodestone_rim(side)), SIDE[side], 2.6, PAPER)


def _walk(canvas: Canvas) -> None:
    """The route of the compass diagram, walked by a pawn of the white squares."""
    _squares(canvas, ("wbwb", "bwww", "wbbw", "bwwb"))
    _arrow(canvas, [(-15, -15), (5, -15), (5, 14)], 180)
    for y in (-15, -5):
        inked(canvas, circle(5, y, 1.9), PALE_GOLD, 0.5)
    inked(canvas, "M-18.4 -11 Q-16 -13.4 -16 -16 H-14 Q-14 -13.4 -11.6 -11 Z", RED, 0.4)
    inked(canvas, circle(-15, -17, 2), RED, 0.4)


def _marks(canvas: Canvas) -> None:
    for index, x in enumerate((-15, -5, 5, 15)):
        _token(canvas, "red", x, -13, 5)
        _token(canvas, "blue", 8 * index - 16, -2, 4)
    _token(canvas, "blue", 16, -2, 4)
    canvas.text("6 →", (-21, 6, 22, 13), size=11, font="serif", bold=True, colour=INK)
    with canvas.at(11, 19, scale=1.25):
        motifs.house(canvas)


def _winning_line(canvas: Canvas) -> None:
    _squares(canvas, ("bwbw", "wbww", "wwbw", "bwwb"))
    chain = [(-15, 5), (-5, 5), (-5, -5), (5, -5), (15, -5)]
    canvas.stroke(line([(-20, 5), *chain, (20, -5)]), GOLD, 2.6)
    for x, y in chain:
        _token(canvas, "blue", x, y, 3.6)
