"""The three mats in the middle of the table: the line, the score board and the stores."""

from itertools import cycle

from tts_builder.drawing import Box, Canvas, Face, Radial, circle, curve, ellipse, fade, mix, rect

from . import scenery
from .palette import (
    BERRY,
    BUTTER,
    COCOA,
    CORAL,
    CREAM,
    DUSK,
    FRAGMENTS,
    GOLD,
    INK,
    KRAFT,
    LILAC,
    MINT,
    MOSS,
    NIGHT,
    PEACH,
    PINE,
    ROSE,
    SAND,
    SKY,
    WHITE,
    WOOD,
)
from .paper import binding, both, cut, gouache, heading, patch, scatter, stitch

# A kite, a boat, a house, a crown, a fish and a paper plane, each drawn without lifting the pen.
_CONSTELLATIONS = (
    "-4,14 -22,-22 6,-40 26,-14 -4,14 -14,26 0,34 -10,44",
    "0,16 0,-36 26,4 0,16 -32,16 -18,34 20,34 34,16 0,16",
    "-24,-4 0,-34 24,-4 -24,-4 -24,32 -7,32 0,12 7,32 24,32 24,-4",
    "-24,24 -32,-20 -14,0 0,-28 14,0 32,-20 24,24 -24,24",
    "-16,0 8,-20 34,0 8,20 -16,0 -34,-18 -34,18 -16,0",
    "-10,10 -34,-2 32,-28 16,24 -10,10 32,-28 -10,10 -10,32 2,17",
)


def washing_line(canvas: Canvas, face: Face) -> None:
    """The moments hang on a line between a lighthouse and a rocket."""
    scenery.sky(canvas, NIGHT, DUSK, "#8a6aa6")
    for x, y, kind in scatter(Box(0, 0, canvas.width, 145), 170, 40):
        canvas.stamp(scenery.twinkle, x, y, 4, 1.1 + kind % 4 * 0.6, (BUTTER, LILAC, WHITE)[kind % 3])
    scenery.hill(canvas, 144, 7, "#4c4a8a", 41)
    scenery.hill(canvas, 170, 5, "#373a72", 42)
    left, right = (Box(*face.slots[f"end.{side}"].box) for side in "LR")
    tiles = [Box(*slot.box) for slot in face.grid("tile").values()]
    rope = [(left.centre[0], 30.0)]
    for tile in tiles:
        rope += [(tile.centre[0], tile.y - 8), (tile.right + 2, tile.y - 5)]
    canvas.stroke(curve([*rope[:-1], (right.centre[0], 28)]), SAND, 1.3)
    for tile in tiles:
        canvas.stamp(_peg_and_frame, *tile.centre, tile.height * 0.7, tile.width, tile.height)
    for tile, stars in zip(tiles, cycle(_CONSTELLATIONS), strict=False):
        with canvas.at(*tile.centre):
            _constellation(canvas, stars)
    for slot in face.grid("cloud").values():
        with canvas.at(*slot.centre, scale=(0.8, 0.94)):
            canvas.stamp(_cloud, 0, 0, 60)
    for box, landmark in ((left, _lighthouse), (right, _launch_pad)):
        with canvas.at(box.centre[0], box.y + 122):
            landmark(canvas)
        sign = Box.around(box.centre[0], box.bottom - 22, 88, 38)
        patch(canvas, sign)
        heading(canvas, both(face, "art.line", "\n"), sign.inset(4), 12.5)
    gouache(canvas, strength=0.7)
    binding(canvas, GOLD, NIGHT)


def _peg_and_frame(canvas: Canvas, width: float, height: float) -> None:
    frame = rect(Box.around(0, 0, width - 4, height - 4), 6)
    canvas.fill(frame, fade(WHITE, 0.07))
    stitch(canvas, frame, fade(LILAC, 0.7))
    cut(canvas, rect((-3.5, -height / 2 - 13, 7, 17), 2), KRAFT)
    canvas.stroke(f"M0 {-height / 2 - 12} v15 M-3.5 {-height / 2 - 6} h7", COCOA, 0.7)


def _constellation(canvas: Canvas, stars: str) -> None:
    """It shows on a peg that has no tile."""
    canvas.stroke(f"M{stars}", fade(BUTTER, 0.5), 0.7)
    for star in dict.fromkeys(stars.split()):
        x, y = map(float, star.split(","))
        canvas.stamp(_bright_star, x, y, 9)


def _bright_star(canvas: Canvas) -> None:
    canvas.glow(0, 0, 7, BUTTER, 0.5)
    scenery.twinkle(canvas, 4, WHITE)


def _cloud(canvas: Canvas) -> None:
    puffs = rect((-42, -16, 84, 42), 18)
    for x, y, radius in (
        (-36, 12, 15),
        (36, 12, 15),
        (-26, -9, 17),
        (26, -9, 17),
        (0, -14, 19),
        (-14, 17, 14),
        (14, 17, 14),
    ):
        puffs |= circle(x, y, radius)
    with canvas.at(0, 2):
        canvas.fill(puffs, LILAC)
    canvas.fill(puffs, CREAM)


def _lighthouse(canvas: Canvas) -> None:
    beam = Radial((0, -90), 64, [fade(BUTTER, 0.85), fade(BUTTER, 0)])
    canvas.fill("M0 -90 L-64 -110 V-70Z M0 -90 L64 -110 V-70Z", beam)
    canvas.glow(0, -90, 44, BUTTER, 0.7)
    cut(canvas, ellipse(0, 6, 46, 13), "#66639e")
    tower = "M-12 -78 H12 L21 0 H-21Z"
    cut(canvas, tower, CREAM)
    with canvas.clip(tower):
        canvas.stroke("M-22 -58 L22 -66 M-22 -26 L22 -34", CORAL, 14)
        canvas.fill("M5 -78 H22 V0 H10Z", fade(INK, 0.12))
    canvas.fill("M-5 0 V-11 Q0 -18 5 -11 V0Z", COCOA)
    canvas.fill(rect((-9, -98, 18, 19)), BUTTER)
    canvas.stroke("M-9 -98 v18 M0 -98 v18 M9 -98 v18", WOOD, 1)
    cut(canvas, rect((-17, -81, 34, 5), 2), CORAL)
    cut(canvas, "M-14 -97 Q-8 -108 0 -112 Q8 -108 14 -97Z", CORAL)


def _launch_pad(canvas: Canvas) -> None:
    canvas.glow(0, -10, 50, PEACH, 0.5)
    cut(canvas, ellipse(0, 6, 46, 13), "#66639e")
    canvas.fill("M-8 -10 Q-8 2 0 8 Q8 2 8 -10Z", BUTTER)
    with canvas.at(0, -2, scale=1.1):
        scenery.rocket(canvas)


def score_board(canvas: Canvas, face: Face) -> None:
    """Stepping stones through a garden."""
    canvas.background("#86b377")
    for x, y, kind in scatter(canvas.box, 130, 43):
        canvas.stamp(scenery.grass, x, y, 9, 6 + kind % 2 * 2, fade(PINE, 0.4))
    track = face.grid("track")
    stones = [track[str(points)].centre for points in range(len(track))]
    for start in range(0, len(stones), 10):
        (x, y), (end_x, _) = stones[start], stones[start + 9]
        canvas.stroke(f"M{x} {y} H{end_x}", KRAFT, 11)
        if start + 10 < len(stones):
            out, down = (24 if end_x > x else -24), stones[start + 10][1]
            canvas.stroke(f"M{end_x} {y} C{end_x + out} {y} {end_x + out} {down} {end_x} {down}", KRAFT, 11)
    for index, (x, y) in enumerate(stones):
        if index % 10 < 9 and index < 39 and index % 20 != 18:
            between = (x + stones[index + 1][0]) / 2
            canvas.stamp(scenery.flower, between, y + 14, 6, 4.5, (WHITE, ROSE, BUTTER)[index % 3], CORAL)
        colour = GOLD if index % 10 == 0 else PEACH if index % 5 == 0 else CREAM
        canvas.stamp(_stone, x, y, 22, colour, index % 3)
        heading(canvas, str(index), Box.around(x, y, 30, 22), 16)
    _laps_and_rounds(canvas, face, len(stones))
    gouache(canvas)
    binding(canvas, PINE, CREAM)


def _stone(canvas: Canvas, colour: str, seed: int) -> None:
    cut(canvas, ellipse(0, 0, 18, 12.6, seed * 6 - 6).rough(0.3, 5, seed), colour, 1.2)


def _laps_and_rounds(canvas: Canvas, face: Face, lap: int) -> None:
    laps, rounds = face.grid("lap"), face.grid("round")
    top = laps["0"].y - laps["0"].height / 2 - 3
    canvas.fill(rect((0, top, canvas.width, canvas.height - top)), mix(PINE, MOSS, 0.25))
    for first, key in ((laps["0"], "art.laps"), (rounds["1"], "art.round")):
        heading(canvas, both(face, key, "\n"), Box(first.x - 55, first.y - 14, 37, 28), 11, CREAM)
    for name, slot in laps.items():
        cut(canvas, rect(Box(*slot.box).inset(2.5, 3), 8), MINT)
        heading(canvas, f"+{int(name) * lap}", Box(*slot.box).inset(4), 12.5, PINE)
    for (name, slot), colour in zip(rounds.items(), (SKY, BUTTER, LILAC), strict=True):
        cut(canvas, circle(*slot.centre, 15.5), colour)
        heading(canvas, name, Box(*slot.box).inset(3), 19)


def stores(canvas: Canvas, face: Face) -> None:
    """A corner of the bedroom floor."""
    for plank in range(int(canvas.height / 37) + 1):
        y = plank * 37.0
        canvas.fill(rect((0, y, canvas.width, 37)), mix(WOOD, KRAFT, (0.5, 0.75, 0.35)[plank % 3]))
        joint = 60 + plank * 157 % 330
        canvas.stroke(f"M0 {y} H{canvas.width}", fade(COCOA, 0.55), 1)
        canvas.stroke(f"M{joint} {y} v37", fade(COCOA, 0.55), 1)
    for x, y, kind in scatter(canvas.box, 60, 44):
        canvas.stroke(f"M{x} {y} q20 {kind % 3 - 1} {30 + kind * 4} 0", fade(COCOA, 0.2), (0.1, 1, 0.1))
    for name in ("deck", "discard"):
        patch(canvas, Box(*face.slots[name].box).inset(-2), fade(CREAM, 0.55))
    for name in ("aspirations", "bag"):
        slot = face.slots[name]
        for ring, colour in enumerate((BERRY, CREAM, ROSE, CREAM, GOLD)):
            canvas.fill(circle(*slot.centre, 42 - ring * 5), colour)
    deck, bag = (Box(*face.slots[f"{name}-count"].box) for name in ("deck", "bag"))
    for count in (deck, bag):
        cut(canvas, rect(count, 8), WHITE)
    _tag(canvas, both(face, "piece.deck.name", "\n"), Box(deck.x - 64, deck.y - 2, 61, 34))
    _tag(canvas, both(face, "art.discard", "\n"), Box.around(face.slots["discard"].x, deck.centre[1], 84, 34))
    _tag(canvas, both(face, "piece.bag.name"), Box(bag.x - 74, bag.y + 1, 72, 20))
    spare = Box.around(face.slots["aspirations"].x, bag.centre[1], 108, 20)
    _tag(canvas, both(face, "piece.wishes.name"), spare)
    dishes = face.grid("supply")
    for colour, slot in dishes.items():
        cut(canvas, circle(*slot.centre, slot.width / 2 - 0.5), FRAGMENTS[colour].dark)
    _tag(canvas, both(face, "art.supply"), Box.around(dishes["p"].x, dishes["p"].y + 31, 110, 18))
    gouache(canvas)
    binding(canvas, COCOA, SAND)


def _tag(canvas: Canvas, words: str, box: Box) -> None:
    cut(canvas, rect(box, 4), CREAM)
    heading(canvas, words, box.inset(3, 1.5), 12)
