"""Tokens, their bowls and the lodestones. A red token is a spiked burr, and a blue one a smooth pill."""

from tts_builder.drawing import Box, Canvas, Face, Point, Radial, Row, Shape, circle, mix, polygon
from tts_builder.drawing.meshes import Mesh, extrude, join, lathe, loft, tube

from .brush import polar
from .glazes import glazed
from .palette import DARK_SIDE, PAPER, SIDE

_RADIUS = {"red": 13.5, "blue": 12}
_CHARACTER = {"red": "疫", "blue": "醫"}


def emblem_outline(side: str, radius: float) -> Shape:
    return polygon(_rim(side, radius))


def token(row: Row) -> Mesh:
    """A pale foot under each token stripes a stack, so that it can be counted from the side."""
    side = str(row["side"])
    rim = _rim(side, _RADIUS[side])
    foot = extrude(rim, 0.7).coloured(2, 2)
    return foot + extrude(rim, 1.4, bevel=0.4, crease=30).pictured((6, 6, 88, 88)).moved(y=0.7)


def token_texture(canvas: Canvas, face: Face) -> None:
    side = str(face.row["side"])
    canvas.background(PAPER)
    canvas.fill(
        circle(50, 50, 54), Radial((50, 50), 54, [(0.5, SIDE[side]), (1, mix(SIDE[side], DARK_SIDE[side]))])
    )
    ring = 32 if side == "red" else 38
    canvas.stroke(circle(50, 50, ring), PAPER, 1.8)
    words, size = (
        (str(face.row["number"]), ring * 1.85) if "number" in face.row else (_CHARACTER[side], ring * 1.2)
    )
    canvas.text(
        words, Box.around(50, 50 - size * 0.03, 80, 80), size=size, font="serif", bold=True, colour=PAPER
    )


def supply(row: Row) -> Mesh:
    side = str(row["value"])
    bowl = lathe([(15, 0), (15, 2), (23, 6), (27, 15), (25, 15), (22, 8), (0, 7)], crease=50)
    lip = tube([(x, 15, z) for x, z in (polar(26, angle) for angle in range(0, 361, 12))], 1.4, 6)
    rim = _rim(side, _RADIUS[side] * 0.76)[:: 2 if side == "blue" else 1]
    chip = glazed(extrude(rim, 1.8), side).moved(y=0.8) + glazed(
        extrude(rim, 0.8).scaled(1.1, 1, 1.1), "white"
    )
    # Each leans on the one before, like fallen dominoes.
    heap = [chip.turned(22, "z").moved(0, 13, -12.5).turned(angle) for angle in range(0, 360, 60)]
    return glazed(bowl, f"dark {side}") + glazed(lip, "gold") + join(heap) + chip.turned(-8, "x").moved(y=18)


def lodestone(row: Row) -> Mesh:
    """A cut gem in a white setting, which shows on a cell of its own colour. Red's has four points."""
    side = str(row["value"])
    rim = lodestone_rim(side)
    levels = ((0.86, 1.2), (0.86, 1.5), (0.48, 3.8))
    gem = loft([[(x * scale, y, z * scale) for x, z in rim] for scale, y in levels], crease=0)
    facet = extrude([(x * 0.44, z * 0.44) for x, z in rim], 0.2).moved(y=3.8)
    return glazed(extrude(rim, 1.2, bevel=0.3), "white") + glazed(gem, side) + glazed(facet, f"pale {side}")


def lodestone_rim(side: str) -> list[Point]:
    if side == "red":
        return [polar(16.5, angle) for angle in range(0, 360, 90)]
    return [polar(15.5, angle) for angle in range(0, 360, 60)]


def _rim(side: str, radius: float) -> list[Point]:
    if side == "blue":
        return [polar(radius, angle) for angle in range(0, 360, 10)]
    return [polar(radius * (1, 0.82, 0.77, 0.82)[step % 4], step * 11.25) for step in range(32)]
