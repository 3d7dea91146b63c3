"""Wavefront OBJ meshes. A ValueError names the faulty line."""

import math
import re
from collections.abc import Iterator
from typing import NamedTuple

Triple = tuple[float, float, float]

POSITION_DIGITS = 4  # as written
_VERTEX_NUMBER = re.compile(r"(?<!\S)-?\d+")


class FaceCorner(NamedTuple):
    position: Triple
    texture: Triple | None
    normal: Triple | None


def read_vertices(text: str) -> list[Triple]:
    return [_numbers(line, rest, 3) for line, kind, rest in _statements(text) if kind == "v"]


def read_faces(text: str) -> Iterator[list[FaceCorner]]:
    lists: dict[str, list[Triple]] = {"v": [], "vt": [], "vn": []}
    for line, kind, rest in _statements(text):
        if kind in lists:
            lists[kind].append(_numbers(line, rest, 1 if kind == "vt" else 3))
        elif kind == "f":
            if len(words := rest.split()) < 3:
                raise ValueError(f"line {line}: a face needs at least 3 corners")
            yield [_corner(line, word, lists) for word in words]


def used_vertices(text: str) -> tuple[list[Triple], Iterator[Triple]]:
    """All vertices, and once each those that a face names. Faults in faces are left to `read_faces`."""
    vertices: list[Triple] = []
    faces: list[tuple[int, str]] = []
    for line, kind, rest in _statements(text):
        if kind == "v":
            vertices.append(_numbers(line, rest, 3))
        elif kind == "f":
            faces.append((len(vertices), rest))

    def used() -> Iterator[Triple]:
        seen: set[int] = set()
        for before, corners in faces:
            for number in map(int, _VERTEX_NUMBER.findall(corners)):
                if (
                    0 < abs(number) <= before
                    and (at := number - 1 if number > 0 else before + number) not in seen
                ):
                    seen.add(at)
                    yield vertices[at]

    return vertices, used()


def _statements(text: str) -> Iterator[tuple[int, str, str]]:
    carried = ""
    for number, line in enumerate(text.splitlines(), 1):
        line, carried = carried + line.partition("#")[0].rstrip(), ""
        if line.endswith("\\"):
            carried = line[:-1] + " "
        elif parts := line.split(maxsplit=1):
            yield number, parts[0], parts[1] if len(parts) > 1 else ""


def _numbers(line: int, text: str, needed: int) -> Triple:
    words = text.split()
    try:
        x, y, z = map(float, words[:3] if len(words) >= 3 else [*words, "0", "0", "0"][:3])
    except ValueError:
        x = y = z = math.nan
    if len(words) < needed or not (math.isfinite(x) and math.isfinite(y) and math.isfinite(z)):
        wanted = "a number" if needed == 1 else "3 numbers"
        raise ValueError(f"line {line}: expected {wanted}, found {' '.join(words)!r}")
    return x, y, z


def _corner(line: int, word: str, lists: dict[str, list[Triple]]) -> FaceCorner:
    def look_up(kind: str, reference: str) -> Triple:
        known = lists[kind]
        if not reference.removeprefix("-").isdecimal() or not 1 <= abs(int(reference)) <= len(known):
            raise ValueError(
                f"line {line}: the face refers to {kind} {reference!r}, but {len(known)} come before it"
            )
        return known[int(reference) - 1 if int(reference) > 0 else int(reference)]

    position, texture, normal = [*word.split("/"), "", ""][:3]
    return FaceCorner(
        look_up("v", position),
        look_up("vt", texture) if texture else None,
        look_up("vn", normal) if normal else None,
    )
