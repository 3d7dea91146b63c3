import math
from collections import Counter

import pytest

from tts_builder.drawing.meshes import Mesh, box, extrude, lathe, sphere, tube
from tts_builder.drawing.polygons import cross, dot, minus

U_SHAPE = [(0, 0), (9, 0), (9, 6), (6, 6), (6, 2), (3, 2), (3, 6), (0, 6)]
SOLIDS = {
    "box": (box(2, 3, 4), 24),
    "concave": (extrude(U_SHAPE, 2), 84),
    "concave, drawn the other way round": (extrude(U_SHAPE[::-1], 2), 84),
    "bevelled": (box(10, 4, 10, bevel=1), 200 + 2 * (100 + 80 + 64) / 3),
    "mirrored": (box(2, 3, 4).scaled(-1, 1, 2), 48),
    "cone": (lathe([(3, 0), (0, 5)], sides=64), math.pi * 15),
    "sphere": (sphere(2, sides=48), math.pi * 32 / 3),
    "tube": (tube([(0, 0, 0), (3, 4, 0), (6, 8, 0)], 1, sides=64), math.pi * 10),
}


def corners(mesh):
    return [corner for triangle in mesh.triangles for corner in triangle]


def volume(mesh):
    return sum(dot(a.position, cross(b.position, c.position)) for a, b, c in mesh.triangles) / 6


@pytest.mark.parametrize("name", SOLIDS)
def test_solids_are_closed_and_face_outward(name):
    mesh, expected = SOLIDS[name]
    assert volume(mesh) == pytest.approx(expected, rel=0.01)
    edges = Counter((t[i - 1].position, t[i].position) for t in mesh.triangles for i in range(3))
    assert all(edges[b, a] == count for (a, b), count in edges.items())
    for a, b, c in mesh.triangles:
        assert dot(a.normal, cross(minus(b.position, a.position), minus(c.position, a.position))) > 0


def test_a_concave_top_has_no_triangle_across_the_notch():
    top = [t for t in extrude(U_SHAPE, 2).triangles if all(corner.position[1] == 2 for corner in t)]
    assert {corner.normal for triangle in top for corner in triangle} == {(0, 1, 0)}


def test_turns_are_clockwise():
    pointing_away = box(1, 1, 4).moved(z=-2)
    assert pointing_away.turned(90).bounds[1][0] == pytest.approx(4)
    assert box(1, 4, 1).turned(90, "z").bounds[1][0] == pytest.approx(4)
    assert box(1, 4, 1).turned(90, "x").bounds[0][2] == pytest.approx(-4)


def test_a_picture_is_upright_for_the_near_seat():
    places = {c.position: c.texture for c in corners(box(4, 1, 2).pictured((10, 20, 40, 30)))}
    assert places[-2, 1, -1] == (10, 20)
    assert places[2, 1, 1] == (50, 50)
    assert b"vt 0.1000 0.8000\n" in box(1, 1, 1).coloured(10, 20).obj()


def test_obj_round_trip_and_scale():
    mesh = box(10, 20, 30).pictured()
    assert Mesh.from_obj(mesh.obj().decode()).obj() == mesh.obj()
    assert Mesh.from_obj(mesh.obj(0.1).decode()).bounds == ((-0.5, 0, -1.5), (0.5, 2, 1.5))


def test_reads_quads_negative_indexes_comments_and_continued_lines():
    text = "mtllib a.mtl\r\no 棋子\r\nv 0 0 0 1 0 0\r\nv 0 0 1\r\nv 1 0 1 # far\r\nv 1e0 0 0\r\n"
    mesh = Mesh.from_obj(text + "\r\nf -4 -3 \\\r\n-2 -1")
    assert len(mesh.triangles) == 2
    assert {corner.normal for corner in corners(mesh)} == {(0, 1, 0)}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("v 0 0 0\nv 1 x 0", "line 2: expected 3 numbers"),
        ("v 0 nan 0", "line 1: expected 3 numbers"),
        ("v 0 0 0\n\nf 1 1 2", "line 3: the face refers to v '2'"),
        ("v 0 0 0\nf 1/1 1/1 1/1", "line 2: the face refers to vt '1'"),
        ("v 0 0 0\nf 1 1", "line 2: a face needs at least 3 corners"),
        ("solid cube", "no faces"),
    ],
)
def test_a_faulty_obj_names_its_line(text, message):
    with pytest.raises(ValueError, match=message):
        Mesh.from_obj(text)
