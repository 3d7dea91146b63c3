"""Fragment symbols, and the little diagrams that explain each action and each way to score."""

import math
from collections.abc import Callable

from tts_builder.drawing import (
    Box,
    Canvas,
    Point,
    circle,
    fade,
    line,
    mix,
    polygon,
    rect,
    regular_polygon,
    star,
)

from .outlines import outline
from .palette import BERRY, COCOA, CREAM, FRAGMENTS, GOLD, INK, KRAFT, MOSS, SAND, SKY, WHITE
from .paper import cut, heading

# Where one, two or three symbols lie in a hex of radius 1, and their radius.
_ARRANGED: dict[int, tuple[list[Point], float]] = {
    0: ([], 0),
    1: ([(0, 0)], 0.52),
    2: ([(-0.39, -0.12), (0.39, 0.12)], 0.39),
    3: ([(0, -0.43), (-0.39, 0.25), (0.39, 0.25)], 0.355),
}


def symbol(canvas: Canvas, colour: str, x: float, y: float, radius: float) -> None:
    canvas.stamp(_symbol, x, y, radius * 1.3, colour, radius)


def _symbol(canvas: Canvas, colour: str, radius: float) -> None:
    hue = FRAGMENTS[colour]
    shape = polygon(outline(hue.shape))
    with canvas.at(scale=radius):
        canvas.stroke(shape, hue.dark, 0.15)
        canvas.fill(shape, hue.main)
        with canvas.clip(shape):
            canvas.fill(circle(-0.55, -0.65, 1.05), WHITE, opacity=0.2)


def hexagon(canvas: Canvas, x: float, y: float, radius: float, colours: str = "", paper: str = WHITE) -> None:
    """A hex of the board, holding up to three fragments."""
    shape = regular_polygon(x, y, radius, 6)
    canvas.stroke(shape, KRAFT, radius / 7)
    canvas.fill(shape, paper)
    spots, size = _ARRANGED[len(colours)]
    for colour, (across, down) in zip(colours, spots, strict=True):
        symbol(canvas, colour, x + across * radius, y + down * radius, size * radius)


def arrow(
    canvas: Canvas, start: Point, end: Point, bend: float = 0, width: float = 1.4, colour: str = INK
) -> None:
    """`bend` bows it to the left, as a part of its length."""
    (x, y), (to_x, to_y) = start, end
    via_x, via_y = (x + to_x) / 2 + (to_y - y) * bend, (y + to_y) / 2 - (to_x - x) * bend
    canvas.stroke(f"M{x} {y} Q{via_x} {via_y} {to_x} {to_y}", colour, width)
    with canvas.at(to_x, to_y, math.degrees(math.atan2(to_y - via_y, to_x - via_x)), width):
        canvas.stroke("M-1.7 -1.6 L0.2 0 L-1.7 1.6", colour, 1)


def plus(canvas: Canvas, x: float, y: float, radius: float, colour: str = INK) -> None:
    canvas.stroke(f"M{x - radius} {y} h{2 * radius} M{x} {y - radius} v{2 * radius}", colour, radius * 0.55)


def points(canvas: Canvas, value: int | str, x: float, y: float, radius: float) -> None:
    """A rosette with a number of points on it."""
    cut(canvas, star(x, y, radius, radius * 0.86, 14), BERRY, radius / 14)
    canvas.stroke(circle(x, y, radius * 0.74), fade(CREAM, 0.6), radius / 20)
    heading(canvas, str(value), Box.around(x, y, radius * 1.45, radius * 1.7), radius * 1.2, WHITE)


def socket(canvas: Canvas, colour: str, x: float, y: float, radius: float, filled: bool = False) -> None:
    """A core memory slot. Its symbol is a pale hollow, so that an empty one never looks filled."""
    hue = FRAGMENTS[colour]
    canvas.fill(circle(x, y, radius), hue.main)
    canvas.fill(circle(x, y, radius * 0.82), WHITE if filled else mix(hue.light, WHITE, 0.35))
    if filled:
        symbol(canvas, colour, x, y, radius * 0.68)
        return
    with canvas.at(x, y, scale=radius * 0.56):
        shape = polygon(outline(hue.shape))
        canvas.fill(shape, WHITE)
        canvas.stroke(shape, mix(hue.main, hue.dark), 0.15)


def small_tile(canvas: Canvas, x: float, y: float, size: float, colours: str) -> None:
    """A cherished tile, `size` high, with its pattern."""
    box = Box.around(x, y, size * 0.82, size)
    cut(canvas, rect(box, size / 9), KRAFT, size / 24)
    canvas.fill(rect(box.inset(size / 28), size / 12), WHITE)
    picture = Box(box.x + size * 0.1, box.y + size * 0.1, size * 0.62, size * 0.36)
    canvas.fill(rect(picture, size / 20), SKY)
    canvas.fill(circle(picture.x + size * 0.44, picture.y + size * 0.13, size * 0.07), GOLD)
    canvas.fill(rect((picture.x, picture.bottom - size * 0.12, picture.width, size * 0.12), size / 20), MOSS)
    for index, colour in enumerate(colours):
        symbol(
            canvas, colour, x + (index - (len(colours) - 1) / 2) * size * 0.34, y + size * 0.22, size * 0.17
        )


def _pouch(canvas: Canvas) -> None:
    cut(
        canvas, "M-5 -7 L-9 -14 Q-4 -12 0 -15 Q4 -12 9 -14 L5 -7 C17 3 15 14 0 14 C-15 14 -17 3 -5 -7Z", BERRY
    )
    canvas.stroke("M-6 -7 H6", GOLD, 2)
    heading(canvas, "?", Box.around(0, 4, 14, 18), 13, WHITE)


# Each diagram is drawn round the origin, within 80 by 40.


def _combine(canvas: Canvas) -> None:
    hexagon(canvas, -24, 0, 17, "by")
    arrow(canvas, (-5, 0), (5, 0))
    hexagon(canvas, 24, 0, 17)
    for index, colour in enumerate(FRAGMENTS):
        angle = math.radians(72 * index)
        symbol(canvas, colour, 24 + 9.6 * math.sin(angle), -9.6 * math.cos(angle), 3.6)
    heading(canvas, "1", Box.around(24, 0, 10, 14), 11)


def _speculate(canvas: Canvas) -> None:
    with canvas.at(-24, 1, -8, 1.1):
        _pouch(canvas)
    hexagon(canvas, 24, 0, 17, "g")
    arrow(canvas, (-10, -8), (13, -6), 0.35)


def _nudge(canvas: Canvas) -> None:
    hexagon(canvas, -16.5, 0, 18)
    hexagon(canvas, 16.5, 0, 18, "r")
    with canvas.at(-16.5, 0, scale=8.5):
        canvas.stroke(polygon(outline("heart")), FRAGMENTS["r"].main, 0.11, dash=(0.2, 0.22))
    arrow(canvas, (-12, -10), (9, -10), 0.35)


def _swap(canvas: Canvas) -> None:
    hexagon(canvas, -16.5, 0, 18, "p")
    hexagon(canvas, 16.5, 0, 18, "y")
    arrow(canvas, (-10, -10), (10, -10), 0.35)
    arrow(canvas, (10, 11), (-10, 11), 0.35)


def _take(canvas: Canvas) -> None:
    for x, colours in ((-27, "r"), (0, "bb"), (27, "gpy")):
        hexagon(canvas, x, 0, 14, colours)


def _rewire(canvas: Canvas) -> None:
    for x, outward in ((-21, True), (21, False)):
        hexagon(canvas, x, 0, 10, "b")
        for angle in (-60, 60, 180):
            with canvas.at(x, 0, angle):
                near, far = (8.0, 0.0), (19.0, 0.0)
                arrow(canvas, *((near, far) if outward else (far, (10.0, 0.0))))


def _tile_actions(canvas: Canvas) -> None:
    plus(canvas, -13, -11, 3.5)
    symbol(canvas, "b", 2, -11, 8)
    symbol(canvas, "b", -25, 10, 8)
    arrow(canvas, (-14, 10), (-4, 10))
    symbol(canvas, "g", 8, 10, 8)
    symbol(canvas, "p", 26, 10, 8)


def _moment(canvas: Canvas) -> None:
    small_tile(canvas, -23, 0, 35, "ry")
    canvas.stroke("M-4 -2.5 h8 M-4 2.5 h8", INK, 1.5)
    hexagon(canvas, 23, 0, 16, "ry")


def _thread(canvas: Canvas) -> None:
    spots = [(-17.5, 7.5), (-8.8, -7.5), (8.8, -7.5), (17.5, 7.5)]
    for x, y in spots:
        hexagon(canvas, x, y, 9.6)
    canvas.stroke(line([(-33, 7.5), *spots, (33, 7.5)]), FRAGMENTS["r"].main, 1.4)
    for x, y in spots:
        symbol(canvas, "r", x, y, 5)
    for x in (-33, 33):
        socket(canvas, "r", x, 7.5, 7)


def _core(canvas: Canvas) -> None:
    cut(canvas, rect((-36, -13, 72, 26), 13), mix(SAND, COCOA, 0.25))
    for x, colour in ((-23, "b"), (0, "y"), (23, "g")):
        socket(canvas, colour, x, 0, 11, filled=True)


def _aspiration(canvas: Canvas) -> None:
    hexagon(canvas, -28, 0, 14, "p")
    socket(canvas, "p", 0, 0, 12, filled=True)
    small_tile(canvas, 28, 0, 30, "p")


DIAGRAMS: dict[str, Callable[[Canvas], None]] = {
    "combine": _combine,
    "speculate": _speculate,
    "nudge": _nudge,
    "swap": _swap,
    "take": _take,
    "rewire": _rewire,
    "tile": _tile_actions,
    "moment": _moment,
    "thread": _thread,
    "core": _core,
    "bank": _swap,
    "aspiration": _aspiration,
}


def diagram(canvas: Canvas, name: str, box: Box) -> None:
    with canvas.fit((-41, -21, 82, 42), box):
        DIAGRAMS[name](canvas)
