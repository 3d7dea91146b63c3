"""Colliders for models. Without one TTS uses a box, whose corners push round neighbours apart."""

import math
from collections.abc import Sequence

_DIRECTIONS = 16
# Narrower than the piece, so that neighbours which all but touch leave each other alone.
_GIRTH = 0.8


def prism(xs: Sequence[float], ys: Sequence[float], zs: Sequence[float]) -> bytes | None:
    """An OBJ file: the vertices' outline from above, as tall as they are. None if they have no volume."""
    footprint = list(dict.fromkeys(zip(xs, zs, strict=True)))

    def farthest(angle: float) -> tuple[float, float]:
        across, along = math.cos(angle), math.sin(angle)
        reaches = [x * across + z * along for x, z in footprint]
        near = max(reaches) - 1e-5  # Rounding is slow, so only the points that could win are rounded.
        rivals = [index for index, reach in enumerate(reaches) if reach >= near]
        return footprint[max(rivals, key=lambda index: round(reaches[index], 6))]

    # Half a step off the axes, so that each direction finds a corner of a square, and not a side.
    angles = ((step + 0.5) * math.tau / _DIRECTIONS for step in range(_DIRECTIONS))
    outline = list(dict.fromkeys(map(farthest, angles)))
    count, bottom, top = len(outline), min(ys), max(ys)
    if count < 3 or bottom == top:
        return None
    faces = []
    for low in range(1, count + 1):
        following = low % count + 1
        faces += [(low, low + count, following), (following, low + count, following + count)]
    for low in range(2, count):
        faces += [(1, low, low + 1), (1 + count, low + 1 + count, low + count)]
    mid_x, mid_z = (min(xs) + max(xs)) / 2, (min(zs) + max(zs)) / 2
    outline = [(mid_x + (x - mid_x) * _GIRTH, mid_z + (z - mid_z) * _GIRTH) for x, z in outline]
    lines = [f"v {x:.4f} {y:.4f} {z:.4f}" for y in (bottom, top) for x, z in outline]
    lines += [f"f {a} {b} {c}" for a, b, c in faces]
    return "\n".join([*lines, ""]).encode("ascii")
