"""The two sides of a moment tile: a daydream at night, and the day on which it comes true."""

from tts_builder.build.face import Face
from tts_builder.drawing import Box, Canvas, fade, mix, rect

from . import icons
from .cells import letters
from .moments import draw_moment
from .palette import BUTTER, COCOA, CREAM, FRAGMENTS, GOLD, INK, SAND, WHITE
from .paper import both, cut, heading, stitch

_POINTS_BY_PATTERN_LENGTH = {2: 4, 3: 6}


def moment_action(canvas: Canvas, face: Face) -> None:
    colour = letters(face.row["colour"])
    hue = FRAGMENTS[colour]
    canvas.background(mix(hue.dark, hue.main, 0.3))
    _picture(canvas, face, come_true=False)
    strip = Box(*face.slots["strip"].box)
    y = strip.centre[1]
    cut(canvas, rect((strip.x, strip.y, 60, strip.height), 5), CREAM)
    icons.symbol(canvas, colour, strip.x + 12.5, y + 0.8, 8.8)
    canvas.fill(rect(Box.around(strip.x + 4.6, strip.y + 4.6, 7, 7), 3.5), INK)
    icons.plus(canvas, strip.x + 4.6, strip.y + 4.6, 1.9, WHITE)
    icons.arrow(canvas, (strip.x + 23.5, y), (strip.x + 28.5, y), width=1.1)
    for index, half in enumerate(sorted(letters(face.row["split"]))):
        icons.symbol(canvas, half, strip.x + 37.5 + 13.6 * index, y, 6.4)
    icons.hexagon(canvas, strip.right - 13, y - 0.6, 14.2, _pattern(face), mix(BUTTER, WHITE, 0.55))


def moment_scoring(canvas: Canvas, face: Face) -> None:
    canvas.background(GOLD)
    _picture(canvas, face, come_true=True)
    strip = Box(*face.slots["strip"].box)
    pattern, y = _pattern(face), strip.centre[1]
    half, width = strip.height / 2, 62
    ends = f"M{strip.x} {y} l6 {-half} h{width - 12} l6 {half} l-6 {half} h{12 - width}Z"
    cut(canvas, ends, WHITE)
    for index, colour in enumerate(pattern):
        icons.symbol(canvas, colour, strip.x + width / 2 + (index - (len(pattern) - 1) / 2) * 18, y, 8.2)
    icons.points(canvas, _POINTS_BY_PATTERN_LENGTH[len(pattern)], strip.right - 12.5, y, 12.5)


def _pattern(face: Face) -> str:
    return "".join(sorted(letters(face.row["pattern"])))


def _picture(canvas: Canvas, face: Face, come_true: bool) -> None:
    # A box with more than twenty tiles reuses the pictures.
    number = (int(face.row["tile"]) - 1) % 20 + 1
    picture, title = Box(*face.slots["picture"].box), Box(*face.slots["title"].box)
    with canvas.clip(rect(picture, 4)):
        draw_moment(canvas, picture, number, come_true)
    canvas.stroke(rect(picture, 4), WHITE if come_true else CREAM, 1.1)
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
