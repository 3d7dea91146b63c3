"""Triangle meshes for 3D pieces, and their OBJ form.

Millimetres: x to the right, y up from the foot, z toward the near seat. Texture places are millimetres
from the top left of the texture, which is drawn 100 mm square.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import Literal, NamedTuple

from tts_builder.base.colour_spelling import both_spellings
from tts_builder.base.files.obj import POSITION_DIGITS, FaceCorner, read_faces
from tts_builder.drawing.polygons import (
    Point,
    Vector,
    cross,
    dot,
    inset,
    minus,
    signed_area,
    triangulate,
    unit,
)

TEXTURE_SIZE = 100
CREASE = 40
"""Faces that meet at fewer degrees than this are shaded as one curved surface."""

Box = tuple[float, float, float, float]


class Corner(NamedTuple):
    position: Vector
    normal: Vector = (0, 1, 0)
    texture: Point = (TEXTURE_SIZE / 2, TEXTURE_SIZE / 2)


Triangle = tuple[Corner, ...]


@both_spellings
@dataclass(frozen=True)
class Mesh:
    """Triangles that run anticlockwise when seen from outside. Every method returns a new mesh."""

    triangles: tuple[Triangle, ...] = ()

    def __add__(self, other: "Mesh") -> "Mesh":
        return Mesh(self.triangles + other.triangles)

    @property
    def bounds(self) -> tuple[Vector, Vector]:
        """The lowest and the highest x, y and z."""
        xs, ys, zs = zip(*(c.position for triangle in self.triangles for c in triangle), strict=True)
        return (min(xs), min(ys), min(zs)), (max(xs), max(ys), max(zs))

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> "Mesh":
        return self._each(lambda c: Corner(minus(c.position, (-x, -y, -z)), c.normal, c.texture))

    def scaled(self, x: float, y: float | None = None, z: float | None = None) -> "Mesh":
        """Stretched from the origin, by `x` along any axis left out. A negative factor mirrors it."""
        sx, sy, sz = x, x if y is None else y, x if z is None else z

        def stretch(corner: Corner) -> Corner:
            (px, py, pz), (nx, ny, nz) = corner.position, corner.normal
            return Corner((px * sx, py * sy, pz * sz), unit((nx / sx, ny / sy, nz / sz)), corner.texture)

        mesh = self._each(stretch)
        return mesh if sx * sy * sz > 0 else Mesh(tuple(triangle[::-1] for triangle in mesh.triangles))

    def turned(self, degrees: float, axis: Literal["x", "y", "z"] = "y") -> "Mesh":
        """Turned clockwise about the origin, as seen from above (y), the right (x) or the front (z)."""
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        first, second = {"x": (1, 2), "y": (2, 0), "z": (0, 1)}[axis]

        def turn(old: Vector) -> Vector:
            new = list(old)
            new[first] = old[first] * cos + old[second] * sin
            new[second] = old[second] * cos - old[first] * sin
            return new[0], new[1], new[2]

        return self._each(lambda c: Corner(turn(c.position), turn(c.normal), c.texture))

    def smoothed(self, crease: float = CREASE) -> "Mesh":
        """With new normals. Edges sharper than `crease` degrees stay sharp, so 0 gives flat facets."""
        normals = [unit(_normal(triangle)) for triangle in self.triangles]
        meeting: dict[Vector, set[Vector]] = defaultdict(set)
        for triangle, normal in zip(self.triangles, normals, strict=True):
            rounded = round(normal[0], 4), round(normal[1], 4), round(normal[2], 4)
            for corner in triangle:
                meeting[corner.position].add(rounded)
        limit = math.cos(math.radians(crease)) - 1e-3

        @cache
        def mean(*alike: Vector) -> Vector:
            x, y, z = map(math.fsum, zip(*alike, strict=True))
            return unit((x, y, z))

        def shade(corner: Corner, normal: Vector) -> Corner:
            (x, y, z), (position, _, texture) = normal, corner
            alike = [each for each in meeting[position] if x * each[0] + y * each[1] + z * each[2] >= limit]
            return Corner(position, mean(*alike), texture)

        faces = zip(self.triangles, normals, strict=True)
        return Mesh(tuple([(shade(a, n), shade(b, n), shade(c, n)) for (a, b, c), n in faces]))

    def coloured(self, x: float, y: float) -> "Mesh":
        """All in the colour of one point of the texture."""
        return self._each(lambda c: Corner(c.position, c.normal, (x, y)))

    def pictured(self, box: Box = (0, 0, 100, 100), view: Literal["top", "front"] = "top") -> "Mesh":
        """With a box of the texture (left, top, width, height) projected over its whole extent.

        The picture is upright for the near seat. The sides take the colour at the picture's outline.
        """
        (x0, y0, z0), (x1, y1, z1) = self.bounds
        left, top, width, height = box

        def project(corner: Corner) -> Corner:
            x, y, z = corner.position
            down = (z - z0) / (z1 - z0) if view == "top" else (y1 - y) / (y1 - y0)
            return corner._replace(texture=(left + width * (x - x0) / (x1 - x0), top + height * down))

        return self._each(project)

    def obj(self, scale: float = 1) -> bytes:
        """The OBJ file, with every length multiplied by `scale`."""
        lists: dict[str, dict[str, int]] = {"v": {}, "vt": {}, "vn": {}}

        @cache
        def index(kind: str, values: tuple[float, ...], digits: int) -> int:
            # Adding 0.0 turns -0.0 into 0.0.
            line = " ".join([kind, *(f"{round(value, digits) + 0.0:.{digits}f}" for value in values)])
            return lists[kind].setdefault(line, len(lists[kind]) + 1)

        references: dict[Corner, str] = {}
        for corner in dict.fromkeys(corner for triangle in self.triangles for corner in triangle):
            x, y, z = corner.position
            position = index("v", (x * scale, y * scale, z * scale), POSITION_DIGITS)
            texture = index("vt", (corner.texture[0] / TEXTURE_SIZE, 1 - corner.texture[1] / TEXTURE_SIZE), 4)
            references[corner] = f"{position}/{texture}/{index('vn', corner.normal, 3)}"
        faces = ["f " + " ".join([references[corner] for corner in triangle]) for triangle in self.triangles]
        return "\n".join([*lists["v"], *lists["vt"], *lists["vn"], *faces, ""]).encode("ascii")

    @staticmethod
    def from_obj(text: str) -> "Mesh":
        """Read an OBJ file, splitting larger faces into triangles. A ValueError names the faulty line."""
        shaded: list[Triangle] = []
        unshaded: list[Triangle] = []
        for face in read_faces(text):
            corners = list(map(_read_corner, face))
            (shaded if all(each.normal for each in face) else unshaded).extend(
                tuple(corners[i] for i in triangle) for triangle in _split_indexes([c.position for c in face])
            )
        mesh = Mesh(tuple(shaded)) + _surface(unshaded, CREASE)
        if not mesh.triangles:
            raise ValueError("it has no faces")
        return mesh

    def _each(self, change: Callable[[Corner], Corner]) -> "Mesh":
        changed = cache(change)  # Triangles share their corners.
        return Mesh(tuple([(changed(a), changed(b), changed(c)) for a, b, c in self.triangles]))


def join(meshes: Iterable[Mesh]) -> Mesh:
    return Mesh(tuple(triangle for mesh in meshes for triangle in mesh.triangles))


def loft(rings: Sequence[Sequence[Vector]], crease: float = CREASE) -> Mesh:
    """A closed skin over rings that each have the same number of points. A ring may shrink to a point."""
    faces = [*_split(rings[0][::-1]), *_split(rings[-1])]
    for lower, upper in pairwise(rings):
        for i in range(len(lower)):
            faces += [(lower[i - 1], lower[i], upper[i]), (lower[i - 1], upper[i], upper[i - 1])]
    inside_out = sum(dot(a, cross(b, c)) for a, b, c in faces) < 0
    return _surface((tuple(map(Corner, face[::-1] if inside_out else face)) for face in faces), crease)


def lathe(profile: Sequence[Point], sides: int = 32, crease: float = CREASE) -> Mesh:
    """A (radius, y) profile spun about the y axis. With few sides, a flat one faces the near seat."""
    angles = [math.tau * (side + 0.5) / sides for side in range(sides)]
    return loft([[(r * math.sin(a), y, r * math.cos(a)) for a in angles] for r, y in profile], crease)


def extrude(outline: Sequence[Point], height: float, bevel: float = 0, crease: float = CREASE) -> Mesh:
    """An (x, z) outline, which may be concave, raised from y = 0. A bevel cuts both rims."""
    points = [point for before, point in pairwise([outline[-1], *outline]) if point != before]
    inner = inset(points, bevel)
    levels = [(inner, 0), (points, bevel), (points, height - bevel), (inner, height)]
    return loft([[(x, y, z) for x, z in ring] for ring, y in levels], crease)


def box(width: float, height: float, depth: float, bevel: float = 0) -> Mesh:
    """A box standing on the origin."""
    x, z = width / 2, depth / 2
    return extrude([(-x, -z), (x, -z), (x, z), (-x, z)], height, bevel)


def sphere(radius: float, sides: int = 20) -> Mesh:
    """A ball centred on the origin."""
    angles = [math.pi * step / (sides // 2) for step in range(1, sides // 2)]
    between = [(radius * math.sin(angle), -radius * math.cos(angle)) for angle in angles]
    return lathe([(0, -radius), *between, (0, radius)], sides, crease=75)


def tube(path: Sequence[Vector], radius: float | Sequence[float], sides: int = 10) -> Mesh:
    """A round rod along a path, with one radius or one for each point."""
    radii = radius if isinstance(radius, Sequence) else [radius] * len(path)
    rings = []
    across: Vector | None = None
    for i, ((x, y, z), r) in enumerate(zip(path, radii, strict=True)):
        along = unit(minus(path[min(i + 1, len(path) - 1)], path[max(i - 1, 0)]))
        # Each ring starts from the direction of the last, so that the rod does not twist.
        up = unit(cross(along, across or ((1, 0, 0) if abs(along[0]) < 0.9 else (0, 1, 0))))
        across = cross(up, along)
        (ax, ay, az), (ux, uy, uz) = across, up
        circle = [
            (r * math.cos(math.tau * s / sides), r * math.sin(math.tau * s / sides)) for s in range(sides)
        ]
        rings.append([(x + ax * a + ux * u, y + ay * a + uy * u, z + az * a + uz * u) for a, u in circle])
    return loft(rings, crease=65)


def _normal(triangle: Triangle) -> Vector:
    a, b, c = triangle
    return cross(minus(b.position, a.position), minus(c.position, a.position))


def _surface(triangles: Iterable[Triangle], crease: float) -> Mesh:
    return Mesh(tuple(t for t in triangles if math.hypot(*_normal(t)) > 1e-12)).smoothed(crease)


def _split(face: Sequence[Vector]) -> list[tuple[Vector, ...]]:
    return [tuple(face[i] for i in triangle) for triangle in _split_indexes(face)]


def _split_indexes(face: Sequence[Vector]) -> list[tuple[int, int, int]]:
    """Triangulate a flat face in space, through the widest of its three shadows."""
    if len(face) == 3:
        return [(0, 1, 2)]
    shadows = [[(point[a], point[b]) for point in face] for a, b in ((0, 1), (0, 2), (1, 2))]
    return triangulate(max(shadows, key=lambda shadow: abs(signed_area(shadow))))


def _read_corner(read: FaceCorner) -> Corner:
    u, v, _ = read.texture or (0.5, 0.5, 0)
    return Corner(read.position, unit(read.normal or (0, 1, 0)), (u * TEXTURE_SIZE, (1 - v) * TEXTURE_SIZE))
