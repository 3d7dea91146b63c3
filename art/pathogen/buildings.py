"""The settlements, the signpost and the box of tiles."""

from tts_builder.drawing import Row
from tts_builder.drawing.meshes import Mesh, box, extrude, join, lathe, loft, sphere, tube

from .brush import polar
from .glazes import glazed


def settlement(row: Row) -> Mesh:
    return _fort() if row["value"] == "red" else _clinic()


def signpost(row: Row) -> Mesh:
    """The only yellow piece. It leans back, so that its arms read from above and cover no other cell."""
    arm = [(-7, -3.6), (9, -3.6), (14, 0), (9, 3.6), (-7, 3.6)]
    edge = [(-8, -4.6), (9.4, -4.6), (15.8, 0), (9.4, 4.6), (-8, 4.6)]
    board = glazed(extrude(edge, 1.2), "black") + glazed(extrude(arm, 1.7, bevel=0.3), "yellow")
    board += glazed(box(12, 1.9, 1.2).moved(x=1.5), "black")
    board = board.turned(-25, "x")
    post = tube([(0, 1, 10), (0, 11, -8)], 1.7, 8) + lathe([(3, 0), (3, 1), (2, 2)], 12).moved(z=8)
    boards = board.moved(0, 11, -4) + board.scaled(-1, 1, 1).moved(0, 6.5, 3.5)
    return (glazed(post, "wood") + boards + glazed(sphere(2.4, 12).moved(0, 12, -9), "yellow")).scaled(0.85)


def tile_box(row: Row) -> Mesh:
    return box(72, 9, 32).coloured(2, 2) + box(76, 5, 36, bevel=1).pictured().moved(y=9)


def _fort() -> Mesh:
    """A red keep inside a square white wall, with a tower at each corner."""
    wall = glazed(box(22, 5, 2.6).moved(z=9.7), "white")
    wall += join(glazed(box(2.2, 6.6, 2.6).moved(x, 0, 9.7), "white") for x in (-4, 0, 4))
    tower = glazed(box(5.4, 8.5, 5.4), "white") + glazed(_pyramid(3.3, 3).moved(y=8.5), "red")
    sides = join((wall + tower.moved(9.7, 0, 9.7)).turned(angle) for angle in range(0, 360, 90))
    keep = glazed(box(10, 10, 10), "white") + glazed(_pyramid(7, 6).moved(y=10), "red")
    gate = glazed(box(5, 4, 22.4), "dark red")
    return glazed(box(24, 1.5, 24, 0.4), "stone") + sides + keep + gate


def _pyramid(half: float, height: float) -> Mesh:
    return lathe([(half * 1.414, 0), (half * 1.414, 0.6), (0, height)], 4, crease=0)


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
    return (mesh + glazed(sphere(2.4, 12).moved(y=27.5), "gold")).scaled(0.92, 0.68, 0.92)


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
