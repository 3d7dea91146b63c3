"""The player aid, one for each language."""

from tts_builder.drawing import Box, Canvas, Face, circle, mix, rect

from . import icons
from .palette import BERRY, COCOA, CREAM, DUSK, INK, KRAFT, TEAL, WHITE, WOOD
from .paper import binding, cut, gouache, heading

# Each phase with its colour, and the diagram and height of each paragraph.
_PHASES = (
    ("prepare", COCOA, ()),
    ("remember", TEAL, (("take", 31), ("rewire", 31))),
    ("reflect", DUSK, (("tile", 27), ("bank", 22))),
    ("reward", BERRY, (("moment", 22), ("thread", 22), ("core", 22), ("aspiration", 22))),
)
_BANNER = 18


def player_aid(canvas: Canvas, face: Face) -> None:
    language = str(face.row["language"])

    def words(key: str) -> str:
        return face.text(f"art.aid.{key}", language)

    canvas.background(CREAM)
    gouache(canvas, strength=0.7)
    page = canvas.box.inset(8, 7)
    heading(canvas, words("title"), Box(page.x, page.y, page.width, 15), 11.5, COCOA)
    y = page.y + 16.5
    for number, (phase, colour, paragraphs) in enumerate(_PHASES, 1):
        _banner(
            canvas, Box(page.x, y, page.width, _BANNER), number, colour, words(phase), words(f"{phase}-note")
        )
        y += _BANNER + 1
        for index, (name, height) in enumerate(paragraphs):
            row = Box(page.x, y, page.width, height)
            if index % 2:
                canvas.fill(rect(row, 3), mix(CREAM, colour, 0.09))
            icons.diagram(canvas, name, Box(row.x + 1, y + 1, 45, height - 2))
            text = Box(row.x + 50, y, row.width - 51, height)
            canvas.text(words(name), text, size=7.4, min_size=6.4, colour=INK, align="left", line_spacing=1.2)
            y += height
    binding(canvas, KRAFT, mix(WOOD, INK))


def _banner(canvas: Canvas, box: Box, number: int, colour: str, title: str, note: str) -> None:
    cut(canvas, rect(box.inset(0, 0.6), 8), colour, 0.6)
    canvas.fill(circle(box.x + 8.6, box.centre[1], 6.2), CREAM)
    heading(canvas, str(number), Box.around(box.x + 8.6, box.centre[1], 10, 13), 9.5, colour)
    canvas.text(
        title,
        (box.x + 18, box.y, 56, box.height),
        size=10,
        font="serif",
        bold=True,
        colour=WHITE,
        align="left",
    )
    note_box = (box.x + 82, box.y + 1, box.width - 86, box.height - 2)
    canvas.text(note, note_box, size=7, min_size=6, colour=WHITE, align="left", line_spacing=1.1)
