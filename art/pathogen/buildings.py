"""The settlements, the signpost and the box of tiles."""

from tts_builder.drawing import Row
from tts_builder.drawing.meshes import Mesh, box, extrude, join, lathe, loft, sphere, tube

from .brush import polar
from .glazes import glazed


def settlement(row: Row) -> Mesh:
    return _plague_tower() if row["value"] == "red" else _clinic()


def signpost(row: Row) -> Mesh:
    board = extrude([(-4, -2.8), (9, -2.8), (13, 0), (9, 2.8), (-4, 2.8)], 1.6, bevel=0.3).turned(-45, "x")
    post = lathe([(6, 0), (6, 1.2), (1.6, 3), (1.3, 25)], 12)
    boards = board.moved(0, 20, 3) + board.scaled(-1, 1, 1).moved(0, 11, 3)
    return glazed(post, "wood") + glazed(boards, "white") + glazed(sphere(2.3, 12).moved(y=26), "gold")


def tile_box(row: Row) -> Mesh:
    return box(72, 9, 32).coloured(2, 2) + box(76, 5, 36, bevel=1).pictured().moved(y=9)


def _plague_tower() -> Mesh:
    """Six-sided and horned."""
    mesh = glazed(lathe([(14, 0), (13.4, 2.5)], 6), "dark red")
    for foot, size in ((2.5, 1), (14.5, 0.7)):
        horn = tube([(9, 8, 0), (13.4, 8.6, 0), (15.4, 13.4, 0)], (1.7, 1.3, 0), 6)
        storey = glazed(lathe([(9, 0), (8, 8)], 6), "black")
        storey += glazed(lathe([(13.6, 7), (13.6, 8), (7.5, 11), (4, 15)], 6, crease=20), "red")
        storey += join(glazed(horn, "gold").turned(angle) for angle in range(0, 360, 60))
        storey += join(glazed(box(3.4, 5, 15.8), "ghost").turned(angle) for angle in (0, 60, 120))
        mesh += storey.scaled(size).moved(y=foot)
    return mesh + glazed(lathe([(2, 23), (4.4, 25), (4.8, 28), (2.2, 32), (0, 38)], 12, crease=60), "ghost")


def _clinic() -> Mesh:
    """A square hall under two roofs with upturned corners."""
    mesh = glazed(box(24, 2.5, 24, 0.5), "dark blue")
    for foot, size in ((2.5, 1), (15, 0.68)):
        storey = glazed(box(17, 9, 17), "white") + glazed(_roof(), "blue").moved(y=8)
        storey += glazed(box(5, 6.5, 17.6) + box(17.6, 6.5, 5), "dark blue")
        storey += join(
            glazed(_roof_rib(), "pale blue").moved(y=8).turned(angle) for angle in range(0, 360, 90)
        )
        mesh += storey.scaled(size).moved(y=foot)
    return mesh + glazed(sphere(2.4, 12).moved(y=27.5) + sphere(1.6, 12).moved(y=30.6), "gold")


# The half width, the height and the lift of the corners, from the eaves to the peak.
_ROOF_LEVELS = ((13.5, 0.6, 2.4), (9.5, 2, 0.9), (5, 4.6, 0.2), (0.5, 8.4, 0))


def _roof() -> Mesh:
    directions = [polar(1, angle) for angle in range(0, 360, 15)]
    square = [(x / max(abs(x), abs(z)), z / max(abs(x), abs(z))) for x, z in directions]
    levels = [(13.2, -0.4, 2.4), *_ROOF_LEVELS]
    return loft(
        [[(x * half, y + lift * (x * z) ** 2, z * half) for x, z in square] for half, y, lift in levels]
    )


def _roof_rib() -> Mesh:
    return tube([(half, y + lift, half) for half, y, lift in _ROOF_LEVELS], 0.8, 6)
