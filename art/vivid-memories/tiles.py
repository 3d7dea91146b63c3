"""The two sides of a moment tile: a game of pretend, and a snapshot of the day when it comes true."""

from tts_builder.drawing import Box, Canvas, Face, fade, mix, rect

from . import icons
from .cells import letters
from .moments import draw_moment
from .palette import BUTTER, COCOA, CREAM, FRAGMENTS, GOLD, INK, KRAFT, SAND, WHITE
from .paper import both, cut, heading, stitch

_POINTS_BY_PATTERN_LENGTH = {2: 4, 3: 6}
_PATTERN_PAPER = mix(BUTTER, WHITE, 0.55)


def moment_action(canvas: Canvas, face: Face) -> None:
    colour = letters(face.row["colour"])
    hue = FRAGMENTS[colour]
    canvas.background(mix(hue.dark, hue.main, 0.3))
    _picture(canvas, face, come_true=False)
    strip = Box(*face.slots["strip"].box)
    y = strip.centre[1]
    cut(canvas, rect((strip.x, strip.y, 60, strip.height), 5), CREAM)
    icons.symbol(canvas, colour, strip.x + 13, y + 1.6, 8.4)
    canvas.fill(rect(Box.around(strip.x + 3.6, strip.y + 3, 7, 7), 3.5), INK)
    icons.plus(canvas, strip.x + 3.6, strip.y + 3, 1.9, WHITE)
    icons.arrow(canvas, (strip.x + 23.5, y), (strip.x + 28.5, y), width=1.1)
    for index, half in enumerate(sorted(letters(face.row["split"]))):
        icons.symbol(canvas, half, strip.x + 37.5 + 13.6 * index, y, 6.4)
    icons.hexagon(canvas, strip.right - 13, y - 0.6, 14.2, _pattern(face), _PATTERN_PAPER)


def moment_scoring(canvas: Canvas, face: Face) -> None:
    canvas.background(WHITE)
    _picture(canvas, face, come_true=True)
    strip = Box(*face.slots["strip"].box)
    pattern, y = _pattern(face), strip.centre[1]
    half, width = strip.height / 2 - 1, 61
    ends = f"M{strip.x + 0.5} {y} l6 {-half} h{width - 12} l6 {half} l-6 {half} h{12 - width}Z"
    canvas.stroke(ends, KRAFT, 1.6)
    canvas.fill(ends, _PATTERN_PAPER)
    for index, colour in enumerate(pattern):
        icons.symbol(canvas, colour, strip.x + width / 2 + (index - (len(pattern) - 1) / 2) * 17.6, y, 7.8)
    icons.points(canvas, _POINTS_BY_PATTERN_LENGTH[len(pattern)], strip.right - 12.5, y, 12.5)


def _pattern(face: Face) -> str:
    return "".join(sorted(letters(face.row["pattern"])))


def _picture(canvas: Canvas, face: Face, come_true: bool) -> None:
    # A box with more than twenty tiles reuses the pictures.
    number = (int(face.row["tile"]) - 1) % 20 + 1
    picture, title = Box(*face.slots["picture"].box), Box(*face.slots["title"].box)
    with canvas.clip(rect(picture, 4)):
        draw_moment(canvas, picture, number, come_true)
    canvas.stroke(rect(picture, 4), GOLD if come_true else CREAM, 1.1)
    stitch(canvas, rect(canvas.box.inset(1.9), 6), fade(COCOA if come_true else SAND, 0.7), 0.4)
    words = both(face, f"moment.{number}.{'true' if come_true else 'dream'}", "\n")
    heading(canvas, words, title.inset(8, 0), 6, INK if come_true else WHITE)
    canvas.text(
        str(face.row["tile"]),
        (title.x, title.y, 8, title.height),
        size=5.5,
        bold=True,
        colour=INK if come_true else WHITE,
    )
