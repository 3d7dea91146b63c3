import itertools

import pytest

from tests.projects import pieces
from tts_builder.base.files import limits
from tts_builder.drawing.meshes import Mesh

MODEL = '[components.a]\nkind = "model"\nmesh = "a.obj"\n'


def strip(vertices, *, noise=0.0, spare=0, backwards=False):
    """A zigzag of triangles. Each has three `v` lines of its own, as a file made from an STL does."""
    lines = [f"v {number} 9 9" for number in range(spare)]
    for first in range(vertices - 2):
        lines += [f"v {at + first * noise:.9f} {at % 2} {at % 3}" for at in range(first, first + 3)]
        corners = (-3, -2, -1) if backwards else (spare + 3 * first + at for at in (1, 2, 3))
        lines.append("f " + " ".join(map(str, corners)))
    return "\n".join(lines)


@pytest.fixture
def small_limit(monkeypatch, project):
    monkeypatch.setattr(limits, "MESH_VERTICES", 20)
    project.define(MODEL)


@pytest.mark.parametrize("manner", [{}, {"noise": 1e-8}, {"spare": 30}, {"backwards": True}])
def test_only_the_vertices_that_tts_would_get_count_against_its_limit(project, small_limit, manner):
    project.write("a.obj", strip(19, **manner))
    assert len(pieces(project.build())) == 1


@pytest.mark.parametrize("manner", [{}, {"backwards": True}])
def test_a_mesh_at_the_limit_is_refused_before_it_is_shaded(project, small_limit, monkeypatch, manner):
    monkeypatch.setattr(Mesh, "smoothed", lambda *arguments: pytest.fail("shaded it"))
    project.write("a.obj", strip(20, **manner))
    [error] = project.errors()
    assert "components.a.mesh: a: the mesh has 54 vertices. TTS takes under 20." in error


def test_a_painters_mesh_at_the_limit_is_refused(project, monkeypatch):
    monkeypatch.setattr(limits, "MESH_VERTICES", 8)
    project.define(MODEL.replace("a.obj", "block"))
    project.write(
        "/art/demo/paint.py", "from tts_builder.drawing.meshes import box\nblock = lambda row: box(1, 2, 3)"
    )
    assert "the mesh has 8 vertices" in project.errors()[0]


def test_loose_pieces_of_many_sizes_find_room_until_there_is_none(project):
    crowd = '[components.a]\nkind = "model"\nmesh = "cube"\neach = [31, 9, 50]\nsize = "{value}"\ncount = '
    project.define(crowd + "40")
    sides = itertools.chain.from_iterable([side / 25.4] * 40 for side in (31, 9, 50))
    placed = [(each["Transform"], side) for each, side in zip(pieces(project.build()), sides, strict=True)]
    for (one, side), (other, other_side) in itertools.combinations(placed, 2):
        gap = max(abs(one[axis] - other[axis]) for axis in ("posX", "posZ"))
        assert gap >= (side + other_side) / 2
    project.define(crowd + "700")
    assert "the table has no free spot for it" in project.errors()[0]
