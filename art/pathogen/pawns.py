"""The four pawns. A round white base walks the human world, and a square black one the underworld."""

import math
from collections.abc import Sequence

from tts_builder.drawing import Point, Row
from tts_builder.drawing.meshes import Mesh, box, extrude, join, lathe, sphere, tube

from .glazes import glazed

_BASE_HEIGHT = 3
# Short enough that, from a tilted camera, the head stays over the pawn's own square.
_FIGURE_SCALE = (0.78, 0.7, 0.78)


def pawn(row: Row) -> Mesh:
    side, on_white, figure = {
        "shaman": ("red", True, _shaman),
        "demon": ("red", False, _demon),
        "doctor": ("blue", True, _doctor),
        "angel": ("blue", False, _angel),
    }[str(row["value"])]
    if on_white:
        base = glazed(lathe([(14, 0), (14, 1.6), (13.4, 2.2)]), side)
        base += glazed(lathe([(11.8, 2), (11.8, 2.6), (11.3, _BASE_HEIGHT)]), "white")
    else:
        base = glazed(box(25, 2.2, 25, 0.5), side) + glazed(box(20.6, 2, 20.6, 0.5).moved(y=1), "black")
    return base + figure().scaled(*_FIGURE_SCALE).moved(y=_BASE_HEIGHT)


def _shaman() -> Mesh:
    """Masked, under a fan of feathers, with a spirit flame on a staff."""
    robe = lathe([(10.5, 0), (9.5, 4), (6.4, 15), (5.6, 22), (2.5, 25)], 20)
    cape = lathe([(9.6, 16), (7, 22.5), (2.5, 26)], 10, crease=0)
    mask = sphere(5.6).scaled(1, 1.2, 0.6).moved(0, 0, 3.2)
    eyes = _pair(_ball(1.25).scaled(1.3, 0.8, 0.6).turned(-20, "z").moved(2.3, 1, 6.1))
    beak = tube([(0, -0.4, 5.6), (0, -1.4, 8.6), (0, -3.6, 10.4)], (1.7, 1.2, 0), 8)
    feather = _blade([(0, 3), (2, 9), (2.5, 13), (0, 18), (-2.5, 13), (-2, 9)], 1.4)
    tip = _blade([(0, 12.4), (2.1, 14.4), (0, 19), (-2.1, 14.4)], 1.8)
    fan = join((glazed(feather, "red") + glazed(tip, "gold")).turned(a, "z") for a in range(-78, 79, 26))
    head = (
        glazed(sphere(6), "dark red") + glazed(mask, "white") + glazed(eyes, "black") + glazed(beak, "gold")
    )
    head += fan.turned(14, "x").moved(z=-1.5)
    staff = tube([(11, 0, 6), (11.6, 14, 6), (11, 22, 6.4), (12, 27, 7)], 0.9, 8)
    flame = lathe([(0, 0), (2.4, 1.2), (2.9, 3.2), (1.6, 6), (0, 9.5)], 12, crease=70).moved(12, 26.5, 7)
    return join([
        glazed(robe, "red"), glazed(cape, "dark red"), head.turned(20, "x").moved(y=30),
        glazed(lathe([(10.9, 0), (10.5, 1.8)], 20), "gold"),
        glazed(tube([(4, 19, 1), (8, 15, 4), (10.4, 15, 5.6)], (2.4, 2.8, 2)), "red"),
        glazed(staff, "wood"), glazed(flame, "ghost"),
    ])  # fmt: skip


def _demon() -> Mesh:
    """Squat and wide, with great horns and a studded club."""
    body = lathe([(0, 5), (7, 6), (9, 11), (9.6, 17), (7.5, 22), (0, 24)], 20, crease=70).scaled(1.05, 1, 0.8)
    legs = _pair(
        tube([(4.5, 8, 0), (6, 3, 1)], (4, 3)) + _ball(3.4).scaled(1, 0.65, 1.4).moved(6.2, 2.2, 2.4)
    )
    arms = _pair(
        _ball(4).moved(9.6, 19, 0) + tube([(10, 19, 0), (13, 14, 2), (11.6, 11, 6)], (3.4, 2.8, 2.6))
    )
    horn = [(4, 3, 0), (8.5, 4.6, 0), (12.4, 8, 0), (13.6, 12.6, 0), (12, 17, 0), (9.4, 20, 0)]
    ear = tube([(7, 0, 0), (12.4, 1.4, -1)], (2, 0), 6)
    brow = tube([(1, 2, 7.6), (5.8, 4, 5.2)], (0.7, 1.1), 6)
    head = join([
        glazed(sphere(7.6).scaled(1.12, 0.95, 1) + _pair(ear), "red"),
        glazed(_pair(tube(horn, (3, 2.9, 2.4, 1.8, 1.1, 0))), "white"),
        glazed(_pair(_ball(1.9).scaled(1.15, 0.85, 0.6).moved(3.3, 1, 6.6)), "gold"),
        glazed(_pair(_ball(0.8).moved(3.1, 0.9, 7.5) + brow), "black"),
        glazed(_ball(1).scaled(4.2, 1.2, 1.4).moved(0, -3.2, 5.9), "black"),
        glazed(_pair(tube([(2.8, -3.8, 6.6), (3.6, -0.9, 8)], (1, 0), 6)), "white"),
    ])  # fmt: skip
    studs = join(
        tube([(0, y, 0), (4.6, y, 0)], (1.8, 0), 5).turned(a + y * 12)
        for y in (12, 16)
        for a in range(0, 360, 90)
    )
    club = glazed(lathe([(1.1, -3), (1.3, 5), (3, 17), (2, 19.5), (0, 20)], 10), "wood") + glazed(
        studs, "gold"
    )
    tail = tube([(0, 7, -5), (4, 5, -11), (9, 8, -12), (10, 14, -11)], (2, 1.5, 1.1, 0))
    return join([
        glazed(body + legs + arms + tail, "red"), head.turned(22, "x").moved(0, 27, 1.5),
        glazed(lathe([(9.4, 4.5), (9.2, 10)], 9, crease=0).scaled(1.05, 1, 0.85), "gold"),
        club.turned(-32, "x").turned(-12, "z").moved(-11.6, 10.5, 6),
    ])  # fmt: skip


def _doctor() -> Mesh:
    """A bearded traveller in a wide hat, with a medicine chest and a gourd."""
    robe = lathe([(9.6, 0), (8.6, 6), (7.2, 15), (7, 21), (3, 25)], 20)
    sleeves = _pair(tube([(5.5, 21, 0), (8, 15.5, 3), (3, 14, 7.4)], (2.6, 3.3, 3)))
    hat = lathe([(0, 3.6), (13.5, 2.6), (13.5, 3.3), (5, 7.4), (0, 11)], 24, crease=30)
    band = lathe([(13.9, 2.3), (13.9, 3.3), (12.4, 4.1), (0, 4)], 24) + _ball(1.5).moved(y=11)
    beard = tube([(0, -2.4, 4.2), (0, -6, 6.4), (0, -11, 9)], (2.8, 2.5, 0))
    head = glazed(sphere(5.8), "skin") + glazed(beard, "white") + _eyes(5.3)
    head += (glazed(hat, "blue") + glazed(band, "white")).turned(16, "x")
    gourd = _ball(3.8).moved(y=3.8) + _ball(2.6).moved(y=8.8) + lathe([(0.9, 10), (1.1, 13)], 8)
    return join([
        glazed(robe + sleeves, "blue"), head.turned(18, "x").moved(y=29),
        glazed(lathe([(10, 0), (9.7, 1.8)], 20) + lathe([(8.2, 9.5), (7.9, 12)], 20), "white"),
        glazed(box(13, 15, 6, 0.6).moved(0, 7, -9), "wood"), glazed(gourd.moved(9, 0, 7), "gold"),
    ])  # fmt: skip


def _angel() -> Mesh:
    """Slender, with spread wings and a halo."""
    gown = lathe([(8.6, 0), (7.4, 3), (4, 17), (4.8, 23), (2, 27)], 20)
    sleeves = _pair(tube([(4, 23.5, 0), (6, 18, 2.4), (1, 19.5, 6)], (1.7, 2.2, 1.4)))
    plume = _blade([(0, 0), (2.4, 8), (2.5, 15), (0, 21), (-2.3, 15), (-1.8, 8)], 1.3)
    wing = join(
        glazed(plume.scaled(length), "pale blue").turned(angle, "z").moved(z=-0.02 * angle)
        + glazed(plume.scaled(1, length * 0.6, 1.6), "blue").turned(angle, "z").moved(z=0.4 - 0.02 * angle)
        for angle, length in ((24, 1.15), (42, 1.02), (64, 0.84), (88, 0.7), (114, 0.58))
    )
    ring = [(5.6 * math.sin(math.tau * n / 20), 8, 5.6 * math.cos(math.tau * n / 20)) for n in range(21)]
    head = glazed(sphere(5), "skin") + glazed(sphere(5.4).moved(0, 0.9, -1.2), "dark blue") + _eyes(4.6)
    head += glazed(tube(ring, 0.9, 6), "gold")
    return join([
        glazed(gown + sleeves, "blue"), head.turned(18, "x").moved(y=31),
        glazed(lathe([(9, 0), (8.4, 1.8)], 20) + _ball(1.6).moved(0, 20, 6.6), "gold"),
        _pair(wing.turned(24, "x").moved(2.5, 21, -3.5)),
    ])  # fmt: skip


def _pair(right: Mesh) -> Mesh:
    return right + right.scaled(-1, 1, 1)


def _ball(radius: float) -> Mesh:
    return sphere(radius, 10)


def _eyes(forward: float) -> Mesh:
    return glazed(_pair(_ball(0.7).moved(2, 0.2, forward - 0.2)), "black")


def _blade(outline: Sequence[Point], thickness: float) -> Mesh:
    """A flat shape that stands upright, from (x, height) points."""
    return extrude(outline, thickness, bevel=0.4).moved(y=-thickness / 2).turned(90, "x")
