"""The two sides of a moment tile: a game of pretend, and a snapshot of the day when it comes true."""

from tts_builder.drawing import Box, Canvas, Face, fade, mix, rect

from . import icons
from .cells import letters
from .moments import draw_moment
from .palette import BUTTER, COCOA, CREAM, FRAGMENTS, GOLD, KRAFT, SAND, WHITE
from .paper import both, cut, heading, stitch

_POINTS_BY_PATTERN_LENGTH = {2: 4, 3: 6}
_PATTERN_PAPER = mix(BUTTER, WHITE, 0.55)


def moment_action(canvas: Canvas, face: Face) -> None:
    colour = letters(face.row["colour"])
    hue = FRAGMENTS[colour]
    canvas.background(mix(hue.dark, hue.main, 0.3))
    _picture(canvas, face, come_true=False)
    strip = Box(*face.slots["caption"].box)
    y = strip.centre[1]
    cut(canvas, rect(strip, 5), CREAM)
    icons.plus(canvas, strip.x + 6, y, 2.8)
    icons.symbol(canvas, colour, strip.x + 18, y, 7)
    icons.arrow(canvas, (strip.x + 28, y), (strip.x + 38, y), width=1.3)
    for index, half in enumerate(sorted(letters(face.row["split"]))):
        icons.symbol(canvas, half, strip.x + 50 + 17 * index, y, 7)
    _pattern(canvas, face)


def moment_scoring(canvas: Canvas, face: Face) -> None:
    canvas.background(WHITE)
    _picture(canvas, face, come_true=True)
    heading(canvas, both(face, f"moment.{_number(face)}", "\n"), Box(*face.slots["caption"].box), 7.6)
    _pattern(canvas, face)


def _pattern(canvas: Canvas, face: Face) -> None:
    """It is the same on both sides, because texts name a tile by it."""
    strip, pattern = Box(*face.slots["pattern"].box), sorted(letters(face.row["pattern"]))
    y, half, width = strip.centre[1], strip.height / 2 - 0.5, 58
    ends = f"M{strip.x + 0.5} {y} l4 {-half} h{width - 8} l4 {half} l-4 {half} h{8 - width}Z"
    canvas.stroke(ends, KRAFT, 1.2)
    canvas.fill(ends, _PATTERN_PAPER)
    for index, colour in enumerate(pattern):
        icons.symbol(canvas, colour, strip.x + width / 2 + (index - (len(pattern) - 1) / 2) * 16.5, y, 7)
    icons.points(canvas, _POINTS_BY_PATTERN_LENGTH[len(pattern)], strip.right - 9, y, 9.6)


def _number(face: Face) -> int:
    """A box with more than twenty tiles reuses the pictures."""
    return (int(face.row["tile"]) - 1) % 20 + 1


def _picture(canvas: Canvas, face: Face, come_true: bool) -> None:
    picture = Box(*face.slots["picture"].box)
    with canvas.clip(rect(picture, 4)):
        draw_moment(canvas, picture, _number(face), come_true)
    canvas.stroke(rect(picture, 4), GOLD if come_true else CREAM, 1.1)
    stitch(canvas, rect(canvas.box.inset(1.9), 6), fade(COCOA if come_true else SAND, 0.7), 0.4)
