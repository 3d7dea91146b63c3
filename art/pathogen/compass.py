"""The compass, after a feng shui master's luopan: a dial that turns on a square lacquer plate."""

from tts_builder.drawing import Box, Canvas, Face, Linear, Radial, circle, fade, mix, rect

from . import motifs
from .brush import around, fret_frame, inked, outline, paper_grain, polar, seal
from .palette import BLUE, BRONZE, GOLD, INK, JADE, LACQUER, NIGHT, PALE_GOLD, RED

_MOUNTAINS = "子癸丑艮寅甲卯乙辰巽巳丙午丁未坤申庚酉辛戌乾亥壬"
# Clockwise from north, each from the inside out; 1 is an unbroken line.
_TRIGRAMS = ("010", "001", "100", "011", "101", "000", "110", "111")
_CELL = Box(-18, -18, 36, 36)


def dial(canvas: Canvas, face: Face) -> None:
    radius = face.width / 2
    canvas.background(BRONZE)
    with canvas.at(radius, radius):
        canvas.fill(
            circle(0, 0, radius - 1), Linear((-90, -90), (90, 90), [PALE_GOLD, GOLD, "#b98b3f", GOLD])
        )
        canvas.fill(circle(0, 0, radius - 15.5), NIGHT)
        for index in around(canvas, len(_MOUNTAINS), radius - 9.4):
            box = Box.around(0, 0, 10, 10)
            if index % 6 == 0:
                canvas.fill(rect(box.inset(-2, -0.4), 1), RED if index == 0 else LACQUER)
            ink = PALE_GOLD if index % 6 == 0 else LACQUER
            canvas.text(_MOUNTAINS[index], box, size=8.4, font="serif", bold=True, colour=ink)
        for index in around(canvas, 120, radius - 1, start=1.5):
            canvas.stroke("M0 0 V15" if index % 5 == 2 else "M0 0 V2.4", LACQUER, 0.4)
        for index in around(canvas, len(_TRIGRAMS), radius - 19):
            with canvas.at(0, 3 * (index % 2), scale=1.25 if index % 2 else 1):
                _trigram(canvas, _TRIGRAMS[index])
    for name, colour in (("outer", "#94291f"), ("inner", mix(JADE, NIGHT, 0.12))):
        for frame in face.grid(name).values():
            with canvas.fit(_CELL, frame.box):
                canvas.stamp(_cell, 0, 0, _CELL.right, name, colour)
    with canvas.fit(_CELL, face.slots["centre"].box):
        _cell(canvas, "centre", mix(BLUE, NIGHT, 0.15))
    paper_grain(canvas, 0.8)


def plate(canvas: Canvas, face: Face) -> None:
    """The part that stays still, with the hours that name the outer cells. It is painted on the table."""
    box = Box(*face.slots["compass"].box)
    lacquer_board(canvas, box)
    canvas.fill(circle(*box.centre, face.slots["dial"].width / 2 + 1), "#120a08", blur=1.2)
    with canvas.at(*box.centre):
        for hour in range(1, 13):
            x, y = polar(box.width / 2 - 7, 30 * hour)
            gilt(canvas, str(hour), Box.around(x, y - 0.8, 16, 14), 10)
    for name in ("signpost", "compass-red", "compass-blue"):
        home = face.slots[f"home.{name}"]
        inked(canvas, circle(*home.centre, home.width / 2), "#24110e", 0.6, GOLD)
    words = f"{face.text('piece.lodestone', 'en')} {face.text('piece.lodestone', 'zh-tw')}"
    for x in (box.x + 33, box.right - 33):
        gilt(canvas, words, Box.around(x, box.bottom - 7, 62, 11), 7.5)
    with canvas.at(box.right - 25, box.y + 22, scale=(-1.5, 1.5), rotate=35):
        motifs.cloud(canvas, LACQUER, GOLD)


def lacquer_board(canvas: Canvas, box: Box) -> None:
    canvas.fill(rect(box.inset(-1.5)), "#00000050")
    canvas.fill(rect(box), LACQUER)
    outline(canvas, box, GOLD, 1)


def gilt(canvas: Canvas, words: str, box: Box, size: float) -> None:
    canvas.text(words, box, size=size, font="serif", bold=True, colour=PALE_GOLD)


def lockdown_strip(canvas: Canvas, face: Face) -> None:
    """A paper seal, as magistrates pasted across a closed door."""
    canvas.background("#f0d271")
    fret_frame(canvas, canvas.box.inset(1.4), RED, 0.45, 2.6)
    words = f"{face.text('piece.lockdown', 'zh-tw')} {face.text('piece.lockdown', 'en').upper()}"
    canvas.text(words, canvas.box.inset(6, 2), size=10, font="serif", bold=True, colour=INK)
    paper_grain(canvas, 1.5)


def tile_box_texture(canvas: Canvas, face: Face) -> None:
    """The lid, squeezed into a square."""
    canvas.background(LACQUER)
    with canvas.at(scale=(canvas.width / 76, canvas.height / 36)):
        fret_frame(canvas, Box(4, 4, 68, 28), GOLD, 0.6, 3.4)
        seal(canvas, Box(11, 9, 18, 18), "圖", RED)
        words = face.text("piece.tile-box", "en")
        canvas.text(words, (31, 8, 37, 19), size=7, font="serif", bold=True, colour=PALE_GOLD)


def _trigram(canvas: Canvas, lines: str) -> None:
    for index, unbroken in enumerate(reversed(lines)):
        y = 1 + 3.3 * index
        bars = [(-9, y, 18, 2)] if unbroken == "1" else [(-9, y, 7.5, 2), (1.5, y, 7.5, 2)]
        for bar in bars:
            canvas.fill(rect(bar), GOLD)


def _cell(canvas: Canvas, kind: str, colour: str) -> None:
    """Each kind has its own emblem, and looks the same after any quarter turn."""
    canvas.fill(rect(_CELL), NIGHT)
    shading = Radial((0, 0), 26, [mix(colour, "#ffffff", 0.08), mix(colour, NIGHT, 0.3)])
    inked(canvas, rect(_CELL.inset(1.1), 3), shading, 0.9, GOLD)
    emblem = fade(PALE_GOLD, 0.5)
    if kind == "outer":
        for _ in around(canvas, 4, 2.6, start=45):
            with canvas.at(scale=0.95):
                canvas.stroke(motifs.FLAME, emblem, 0.55)
    elif kind == "inner":
        canvas.stroke(circle(0, 0, 12.5), emblem, 0.55)
        for _ in around(canvas, 4, 1):
            canvas.stroke("M0 0 Q-6 -5.5 0 -11.5 Q6 -5.5 0 0 V-7", emblem, 0.55)
    else:
        # A walled city with its four gates shut.
        canvas.stroke(rect(_CELL.inset(8)), PALE_GOLD, 1.3)
        canvas.fill(circle(0, 0, 2.6), PALE_GOLD)
        for _ in around(canvas, 4, 10):
            inked(canvas, rect((-3.4, -2.6, 6.8, 5.2)), colour, 0.8, PALE_GOLD)
            canvas.fill(rect((-12.2, -2.2, 4.4, 4.4)) | rect((-0.3, -2.6, 0.6, 5.2)), PALE_GOLD)
