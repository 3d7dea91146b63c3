"""Finding lines that hide one another."""

import math
from itertools import combinations, pairwise


def overlapping(lines):
    """The pairs of straight stretches that run along each other, closer than they are thick."""
    stretches = [(a, b, line.thickness) for line in lines for a, b in pairwise(line.points)]
    return [pair for pair in combinations(stretches, 2) if _lie_together(*pair)]


def _lie_together(one, other):
    (start, end, thickness), (*points, other_thickness) = one, other
    length = math.dist((start.x, start.z), (end.x, end.z))
    dx, dz = (end.x - start.x) / length, (end.z - start.z) / length
    along = sorted((at.x - start.x) * dx + (at.z - start.z) * dz for at in points)
    aside = [abs((at.x - start.x) * dz - (at.z - start.z) * dx) for at in points]
    shared = min(along[1], length) - max(along[0], 0)
    return max(aside) < (thickness + other_thickness) / 2 and shared > 3 * max(thickness, other_thickness)
