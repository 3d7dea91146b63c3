"""The 3D pieces: each mesh, followed by the painter of its texture."""

import math

from tts_builder.drawing import Box, Canvas, Face, Linear, Row, circle, fade, mix, polygon, rect
from tts_builder.drawing.meshes import Mesh, box, extrude, join, lathe, loft, sphere

from . import icons, scenery
from .animals import TOYS, features, head
from .outlines import outline
from .palette import BERRY, BUTTER, CORAL, CREAM, DUSK, FRAGMENTS, GOLD, INK, NIGHT, ORANGE, ROSE, TEAL, WHITE
from .paper import both, cut, gouache, heading, patch, scatter, stitch

_FRAGMENT_RADIUS = 11.2
# A picture lies inside this box of its texture, and plain colours along the top edge.
_PICTURE = Box(12, 16, 76, 76)
_TOY_COLOURS = ("#fcd95a", ORANGE, INK, CORAL, TEAL, CREAM)


def _swatches(canvas: Canvas, *colours: str) -> None:
    for index, colour in enumerate(colours):
        canvas.fill(rect((index * 16, 0, 16, 10)), colour)


def _plain(mesh: Mesh, swatch: int) -> Mesh:
    return mesh.coloured(swatch * 16 + 8, 5)


def fragment(row: Row) -> Mesh:
    points = outline(FRAGMENTS[str(row["value"])].shape)
    return extrude([(x * _FRAGMENT_RADIUS, z * _FRAGMENT_RADIUS) for x, z in points], 6, 0.4).pictured(
        _PICTURE
    )


def dish(row: Row) -> Mesh:
    bowl = _plain(lathe([(0, 0), (13, 0), (18.5, 9), (17, 9.5), (12.5, 3), (0, 3)], 24), 0)
    return bowl + fragment(row).moved(y=3)


def fragment_paint(canvas: Canvas, face: Face) -> None:
    hue = FRAGMENTS[str(face.row["value"])]
    points = outline(hue.shape)
    xs, ys = zip(*points, strict=True)
    canvas.background(mix(hue.main, hue.dark, 0.4))
    _swatches(canvas, CREAM)
    stretch = (_PICTURE.width / (max(xs) - min(xs)), _PICTURE.height / (max(ys) - min(ys)))
    with canvas.at(_PICTURE.x, _PICTURE.y, scale=stretch), canvas.at(-min(xs), -min(ys)):
        shape = polygon(points)
        canvas.fill(shape, Linear((-0.8, -0.8), (0.4, 0.5), [mix(hue.main, hue.light, 0.35), hue.main]))
        canvas.stroke(shape, mix(hue.main, hue.light, 0.55), 0.27)
        canvas.stroke(shape, mix(hue.main, hue.dark, 0.4), 0.15)


def doll(row: Row) -> Mesh:
    """A peg doll with the ears of its seat's toy."""
    ear = sphere(1, 10)
    ears = {
        "rabbit": ear.scaled(2.1, 6, 1.5).moved(3.2, 28),
        "bear": ear.scaled(2.9, 2.9, 1.8).moved(5.2, 23),
        "frog": ear.scaled(3).moved(3.8, 23),
        "cat": lathe([(0, 0), (3.2, 0), (0, 7)], 8).turned(20, "z").moved(3.4, 21),
    }[str(row["animal"])]
    body = lathe([(0, 0), (7.6, 0), (7.8, 1.5), (6.4, 7), (3.8, 12.5), (0, 12.5)], 18)
    face = sphere(7, 18).moved(y=17.5).pictured(_PICTURE, "front")
    return _plain(body + ears + ears.scaled(-1, 1, 1), 0) + face


def doll_paint(canvas: Canvas, face: Face) -> None:
    animal = str(face.row["animal"])
    canvas.background(TOYS[animal].fur)
    # The face looks up, toward the players.
    with canvas.at(50, 54 if animal == "frog" else 42, scale=1.35):
        features(canvas, animal)


def button(row: Row) -> Mesh:
    return lathe([(0, 0), (8.2, 0), (8.7, 1.5), (8.2, 3), (0, 3)], 20).pictured()


def button_paint(canvas: Canvas, face: Face) -> None:
    animal = str(face.row["animal"])
    canvas.background(TOYS[animal].trim)
    canvas.fill(circle(50, 50, 41), DUSK if animal == "rabbit" else CREAM)
    with canvas.at(50, 62 if animal == "rabbit" else 54, scale=0.95 if animal == "rabbit" else 1.1):
        head(canvas, animal)


def spinning_top(row: Row) -> Mesh:
    rings = (
        ([(0, 0), (6, 0), (13, 7), (13, 10), (0, 10)], 3),
        ([(0, 10), (13, 10), (9, 13), (0, 13)], 5),
        ([(0, 13), (9, 13), (5, 15), (0, 15)], 4),
        ([(0, 15), (2, 15), (2, 22), (3.2, 24), (0, 26)], 0),
    )
    return join(_plain(lathe(profile, 20), swatch) for profile, swatch in rings)


def duck(row: Row) -> Mesh:
    """A bath duck, facing left."""
    ball = sphere(1, 16)
    wing = ball.scaled(9, 5, 3).turned(-15, "z").moved(3, 12, 11)
    tail = ball.scaled(8, 3.5, 5).turned(-45, "z").moved(15, 16)
    body = ball.scaled(17, 10.5, 13).moved(y=10.5) + ball.scaled(9).moved(-8, 25) + tail
    eye = sphere(1.4, 8).moved(-13.5, 28.5, 5.6)
    beak = ball.scaled(5.5, 1.9, 4.4).moved(-17, 23.5)
    return (
        _plain(body + wing + wing.scaled(1, 1, -1), 0)
        + _plain(beak, 1)
        + _plain(eye + eye.scaled(1, 1, -1), 2)
    )


def toy_paint(canvas: Canvas, face: Face) -> None:
    canvas.background(CREAM)
    _swatches(canvas, *_TOY_COLOURS)


def pouch(row: Row) -> Mesh:
    """A cloth bag, whose folds deepen toward its neck."""
    profile = ((22, 0, 0), (33, 5, 0.01), (38, 17, 0.02), (35, 31, 0.04), (25, 44, 0.08), (11, 53, 0.14),
               (13, 58, 0.18), (17, 67, 0.2), (9, 62, 0.1))  # fmt: skip
    angles = [math.tau * step / 54 for step in range(54)]
    rings = []
    for radius, y, fold in profile:
        reach = [radius * (1 + fold * math.sin(9 * angle)) for angle in angles]
        rings.append([(r * math.sin(a), y, r * math.cos(a)) for r, a in zip(reach, angles, strict=True)])
    cord = lathe([(0, 51), (13.5, 51), (15, 53), (13.5, 55), (0, 55)], 20)
    return loft(rings, crease=80).pictured(_PICTURE) + _plain(cord, 0)


def pouch_cloth(canvas: Canvas, face: Face) -> None:
    canvas.background(mix(DUSK, BERRY, 0.25))
    with canvas.at(*_PICTURE.centre):
        for index, colour in enumerate([*FRAGMENTS] * 2):
            with canvas.at(rotate=36 * index):
                canvas.fill(circle(0, 29, 5.6), CREAM)
                icons.symbol(canvas, colour, 0, 29, 3.9)
                canvas.stamp(scenery.twinkle, 11, 33.5, 2, 1.6)
        stitch(canvas, circle(0, 0, 22), GOLD, 0.5)
    _swatches(canvas, GOLD)


def album(row: Row) -> Mesh:
    """The photograph album that holds the deck."""
    cover = box(98, 2.5, 118, 0.8)
    spine = box(5, 19, 118, 1.5).moved(-47.5)
    pages = box(92, 14, 112).moved(y=2.5)
    return _plain(cover + spine, 0) + _plain(pages, 1) + cover.moved(y=16.5).pictured((15, 14, 70, 84))


def album_cover(canvas: Canvas, face: Face) -> None:
    canvas.background(TEAL)
    cover = Box(15, 14, 70, 84)
    gouache(canvas, 8)
    stitch(canvas, rect(cover.inset(4), 3), BUTTER, 0.55)
    for x, y, turn, animal, colour in ((37, 39, -9, "bear", BUTTER), (63, 41, 8, "rabbit", ROSE)):
        with canvas.at(x, y, turn):
            cut(canvas, rect((-13, -15, 26, 31), 1), WHITE)
            canvas.fill(rect((-11, -13, 22, 23)), colour)
            with canvas.at(0, 3 if animal == "rabbit" else 0, scale=0.29 if animal == "rabbit" else 0.35):
                head(canvas, animal)
    patch(canvas, Box(24, 63, 52, 26), radius=4)
    heading(canvas, both(face, "piece.moment.name", "\n"), Box(27, 66, 46, 20), 8)
    _swatches(canvas, mix(TEAL, INK, 0.3), CREAM)


def gift(row: Row) -> Mesh:
    """The present that holds the aspirations."""
    loop = sphere(1, 12).scaled(10, 4.5, 5.5).turned(-20, "z").moved(10, 35)
    bow = loop + loop.scaled(-1, 1, 1) + sphere(4, 10).moved(y=33)
    ribbons = box(8, 30.6, 55) + box(55, 30.6, 8)
    return (
        _plain(box(50, 22, 50, 1), 1)
        + box(54, 9, 54, 1).moved(y=21).pictured(_PICTURE)
        + _plain(bow + ribbons, 0)
    )


def gift_wrap(canvas: Canvas, face: Face) -> None:
    canvas.background(DUSK)
    for x, y, kind in scatter(_PICTURE.inset(5), 26, 60):
        canvas.stamp(scenery.twinkle, x, y, 5, 2.4 + kind % 2 * 1.4, fade(BUTTER, 0.9))
    _swatches(canvas, GOLD, NIGHT)
