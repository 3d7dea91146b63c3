"""The picture on the table, and the thumbnail."""

from tts_builder.drawing import Box, Canvas, Face, Frame, Linear, circle, fade, mix, rect

from . import calligraphy, compass, landscape, motifs
from .brush import fret_frame, inked, paper_grain, seal
from .palette import BLOSSOM, BLUE, BONE, DARK_SIDE, GOLD, INK, NIGHT, PALE_GOLD, PALE_SIDE, PAPER, RED, SIDE

_WATER_LINE = 186
# x, foot, width, height and depth, from the back to the front.
_MOUNTAINS = (
    (30, 150, 130, 105, 0.9), (250, 130, 150, 95, 0.9), (400, 85, 150, 62, 0.9), (500, 95, 130, 44, 0.95),
    (690, 80, 170, 66, 0.85), (830, 70, 150, 52, 0.9), (950, 90, 130, 75, 0.8), (335, 120, 120, 100, 0.5),
    (600, 105, 110, 72, 0.5), (765, 95, 120, 72, 0.45), (120, 175, 170, 42, 0.75), (285, 185, 105, 135, 0.1),
    (668, 150, 100, 132, 0.05), (8, 185, 80, 90, 0.2), (975, 170, 70, 120, 0.2), (440, 108, 120, 36, 0.3),
    (865, 150, 140, 78, 0.55), (742, 160, 110, 62, 0.25),
)  # fmt: skip
_PAWNS = {"red": ("shaman", "demon"), "blue": ("doctor", "angel")}


def table(canvas: Canvas, face: Face) -> None:
    _scenery(canvas)
    _title(canvas, face, Box(*face.slots["title"].box))
    _map_frame(canvas, face)
    compass.plate(canvas, face)
    for side in SIDE:
        _mat(canvas, face, side)
    _tray(canvas, face)
    paper_grain(canvas, 0.9)


def thumbnail(canvas: Canvas, face: Face) -> None:
    landscape.sky(canvas, canvas.box)
    with canvas.at(scale=0.5):
        landscape.sun(canvas, 150, 40, 30)
        for crag in ((30, 130, 130, 70, 0.9), (135, 132, 110, 52, 0.8), (194, 138, 70, 80, 0.1)):
            landscape.mountain(canvas, *crag)
        landscape.underworld(canvas, Box(0, 138, 200, 62))
    for x, colour, lean in ((9, RED, -8), (91, mix(BLUE, PAPER, 0.2), 8)):
        with canvas.at(x, 92, rotate=lean, scale=1.35):
            motifs.spirit_flame(canvas, colour)
    calligraphy.title(canvas, Box(4, 12, 84, 44))
    _lettering(canvas, face.text("title", "en").upper(), Box(17, 75, 66, 18), 11.5, PALE_GOLD)
    paper_grain(canvas)


def _scenery(canvas: Canvas) -> None:
    landscape.sky(canvas, Box(0, 0, canvas.width, _WATER_LINE + 1))
    landscape.sun(canvas, 545, 36, 21)
    for crag in _MOUNTAINS:
        landscape.mountain(canvas, *crag)
    landscape.underworld(canvas, Box(0, _WATER_LINE, canvas.width, canvas.height - _WATER_LINE))
    for x, y, reach in ((82, 163, 62), (256, 164, 34), (500, 95, 56), (812, 146, 44)):
        landscape.shore(canvas, x, y, reach)
    for x, y, size, motif in (
        (440, 75, 1.7, motifs.pagoda), (420, 86, 1.3, motifs.pine), (462, 90, 1.2, motifs.pine),
        (482, 93, 1.3, motifs.house), (514, 93, 1.6, motifs.willow), (499, 94, 1.1, motifs.house),
        (268, 163, 2.3, motifs.pine), (252, 164, 1.6, motifs.pine),
        (470, 34, 1.9, motifs.crane), (497, 20, 1.5, motifs.crane), (503, 48, 1.3, motifs.crane),
        (372, 62, 2.2, motifs.cloud), (712, 28, 1.9, motifs.cloud), (572, 54, 1.6, motifs.cloud),
        (62, 162, 1.5, motifs.house), (84, 162, 1.2, motifs.house), (110, 163, 1.7, motifs.willow),
        (184, 165, 1.5, motifs.boat), (796, 145, 1.6, motifs.pine), (816, 145, 1.4, motifs.house),
        (838, 146, 1.6, motifs.willow),
    ):  # fmt: skip
        with canvas.at(x, y, scale=size):
            motif(canvas)
    for x, y in ((44, 162), (534, 94)):
        with canvas.at(x, y, scale=1.5):
            motifs.leafy_tree(canvas, BLOSSOM)
    with canvas.at(scale=1.3):
        for index, x in enumerate(range(8, round(canvas.width / 1.3), 27)):
            canvas.stamp(landscape.gold_cloud, x, canvas.height / 1.3 - 2 - index % 2, 16)


def _title(canvas: Canvas, face: Face, box: Box) -> None:
    calligraphy.title(canvas, Box(box.x + 20, box.y - 6, 174, 84))
    seal(canvas, Box(box.x + 198, box.y + 30, 20, 36), "兩界", RED)
    name = face.text("title", "en").upper()
    canvas.text(
        name,
        (box.x + 24, box.y + 80, 192, 24),
        size=21,
        font="serif",
        bold=True,
        colour=INK,
        letter_spacing=0.28,
    )
    motto = f"{face.text('art.motto', 'en')}　{face.text('art.motto', 'zh-tw')}"
    canvas.text(
        motto, (box.x + 20, box.y + 106, 200, 11), size=8, font="serif", bold=True, colour=DARK_SIDE["red"]
    )


def _lettering(canvas: Canvas, words: str, box: Box, size: float, colour: str) -> None:
    canvas.text(words, box, size=size, font="serif", bold=True, colour=colour, outline=(colour, size * 0.006))


def _map_frame(canvas: Canvas, face: Face) -> None:
    box = Box(*face.slots["map"].box)
    compass.lacquer_board(canvas, box.inset(-20))
    fret_frame(canvas, box.inset(-17), fade(GOLD, 0.7), 0.5, 9)
    _coordinates(canvas, face, box.inset(-9), 12)
    for quarter in face.grid("quarter").values():
        canvas.fill(rect(quarter.box), NIGHT)
        fret_frame(canvas, Box(*quarter.box).inset(4), fade(GOLD, 0.6), 0.6, 8)


def _coordinates(canvas: Canvas, face: Face, rim: Box, size: float) -> None:
    """The map's letters along the top and bottom of `rim`, and its numbers down the sides."""
    frames = face.grid("square")
    columns = {name[0]: frame.x for name, frame in frames.items()}
    rows = {name[1]: frame.y for name, frame in frames.items()}
    labels = [(letter, x, y) for letter, x in columns.items() for y in (rim.y, rim.bottom)]
    labels += [(number, x, y) for number, y in rows.items() for x in (rim.x, rim.right)]
    for label, x, y in labels:
        compass.gilt(canvas, label, Box.around(x, y - size * 0.08, size * 1.4, size * 1.4), size)


def _mat(canvas: Canvas, face: Face, side: str) -> None:
    box, name = Box(*face.slots[f"mat.{side}"].box), Box(*face.slots[f"name.{side}"].box)
    far = 2 * box.centre[0] - name.centre[0]
    canvas.fill(
        rect(box), Linear((name.centre[0], 0), (far, 0), [DARK_SIDE[side], mix(DARK_SIDE[side], NIGHT, 0.6)])
    )
    with canvas.clip(rect(box)):
        _brocade(canvas, box, side)
    fret_frame(canvas, box.inset(2), GOLD, 0.6, 5)
    words = f"{face.text(f'side.{side}', 'en')}　{face.text(f'side.{side}', 'zh-tw')}"
    _lettering(canvas, words, name, 14, PAPER)
    for pawn, (ground, ink, world) in zip(
        _PAWNS[side], ((PAPER, INK, "art.on-white"), (NIGHT, BONE, "art.on-black")), strict=True
    ):
        home = face.slots[f"home.{pawn}"]
        inked(canvas, rect(home.box, 2), ground, 0.6, GOLD)
        words = f"{face.text(world, 'en')}\n{face.text(world, 'zh-tw')}"
        canvas.text(words, Box(*home.box).inset(2), size=7.5, font="serif", bold=True, colour=ink)
        _caption(canvas, face, home, f"pawn.{pawn}", box)
    for spot in face.grid(f"{side}-settlement").values():
        inked(canvas, rect(Box.around(*spot.centre, 27, 27), 2), "#00000040", 0.4, fade(GOLD, 0.6))
    _caption(canvas, face, face.slots[f"settlements.{side}"], "art.settlements", box)
    supply = face.slots[f"supply.{side}"]
    canvas.glow(*supply.centre, supply.width * 0.7, PALE_SIDE[side], 0.3)
    _caption(canvas, face, supply, "art.tokens", box)


def _brocade(canvas: Canvas, box: Box, side: str) -> None:
    """A faint weave: flames for the plague, and clouds for medicine."""
    for row, y in enumerate(range(8, round(box.height), 22)):
        for x in range(row % 2 * 18, round(box.width) + 18, 36):
            canvas.stamp(_woven, box.x + x, box.y + y, 20, side)


def _woven(canvas: Canvas, side: str) -> None:
    with canvas.group(0.13):
        if side == "red":
            with canvas.at(0, 9, scale=1.3):
                canvas.stroke(motifs.FLAME, PALE_SIDE[side], 0.5)
        else:
            motifs.cloud(canvas, DARK_SIDE[side], PALE_SIDE[side])


def _tray(canvas: Canvas, face: Face) -> None:
    tray = face.slots["tray"]
    fret_frame(canvas, Box(*tray.box).inset(2), GOLD, 0.6, 5)
    for number, spot in face.grid("mark").items():
        inked(canvas, circle(*spot.centre, 13), "#24262c", 0.5, fade(GOLD, 0.7))
        canvas.text(number, spot.box, size=13, font="serif", bold=True, colour=fade(GOLD, 0.7))
    _caption(canvas, face, tray, "art.marks-left", Box(*tray.box))


def _caption(canvas: Canvas, face: Face, under: Frame, key: str, mat: Box) -> None:
    words = f"{face.text(key, 'en')}\n{face.text(key, 'zh-tw')}"
    box = Box.around(under.x, mat.bottom - 14, max(under.width, 56), 22)
    canvas.text(words, box, size=9, font="serif", bold=True, colour=PALE_GOLD, line_spacing=1.2)
