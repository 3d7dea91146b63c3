"""The API of painters. `Face`, `Frame` and `Row` are used by the painter of every-key/."""

import pytest
from PIL import Image

from tts_builder import drawing as d
from tts_builder.drawing.meshes import Mesh, box, extrude, join, lathe, loft, sphere, tube

RED, WHITE = (255, 0, 0), (255, 255, 255)
SQUARE: list[d.Point] = [(10, 10), (30, 10), (30, 30), (10, 30)]
BOX, DISC = (10, 10, 20, 20), d.circle(20, 20, 10)
MIDDLE, SOFT = {"x": 20, "y": 20}, {"opacity": 0.5, "blur": 2, "blend": "multiply"}
TEXT = {"font": "serif", "bold": True, "colour": "red", "align": "left", "valign": "top", "vertical": True}
TEXT |= {"line_spacing": 2, "letter_spacing": 0.3, "outline": ("red", 1)}

# A name, its required arguments, and optional ones. Each of those must change the picture.
METHODS = [
    ("background", {"paint": "red"}, {"opacity": 0.5, "blend": "multiply"}),
    ("fill", {"shape": "M5 5 L35 5 L20 35 Z", "paint": "red"}, SOFT),
    ("stroke", {"shape": DISC, "paint": "red", "width": 2}, SOFT | {"dash": (2, 4), "width": (0, 2, 0)}),
    ("shadow", {"shape": DISC}, {"blur": 3, "offset": (3, 3), "colour": "red"}),
    ("glow", MIDDLE | {"radius": 9, "colour": "red"}, {"opacity": 0.5}),
    ("wash", {"shape": DISC, "colour": "red"}, {"opacity": 1, "blur": 4, "size": 2, "seed": 5}),
    ("picture", {"file": "red.png", "box": BOX}, {"fit": "contain", "opacity": 0.5}),
    ("text", {"words": "月升\nab", "box": (0, 0, 40, 40), "size": 8}, TEXT),
]
SHAPES = [
    (d.rect, {"box": BOX}, {"radius": 5}),
    (d.circle, MIDDLE | {"radius": 9}, {}),
    (d.ellipse, MIDDLE | {"x_radius": 9, "y_radius": 4}, {"rotate": 30}),
    (d.polygon, {"points": SQUARE}, {}),
    (d.curve, {"points": SQUARE}, {"closed": True}),
    (d.regular_polygon, MIDDLE | {"radius": 9, "sides": 5}, {"rotate": 30}),
    (d.star, MIDDLE | {"radius": 9, "inner": 4}, {"points": 6, "rotate": 30}),
    (d.line(points=SQUARE).stroked, {"width": 2}, {"dash": (2, 4)}),
    (DISC.rough, {"amount": 1}, {"step": 2, "seed": 5}),
]
PAINTS = [
    (
        d.Linear,
        {"start": (0, 0), "end": (40, 0), "stops": ["red", "blue"]},
        {"stops": [(0.5, "red"), (1, "blue")]},
    ),
    (d.Radial, {"centre": (20, 20), "radius": 9, "stops": ["red", "blue"]}, {}),
    (d.Texture, {"kind": "paper", "colour": "red"}, {"size": 4, "seed": 5, "kind": "grain"}),
    (d.Texture, {"kind": "fibre", "colour": "red", "size": 4}, {"kind": "blotches"}),
    (d.mix, {"one": "red", "other": "blue"}, {"share": 0.1}),
    (d.fade, {"colour": "red", "opacity": 0.5}, {}),
]
DRAWINGS = [
    *((lambda canvas, name=name, **given: getattr(canvas, name)(**given), *rest) for name, *rest in METHODS),
    *(
        (lambda canvas, make=make, **given: canvas.fill(make(**given), "red"), *rest)
        for make, *rest in SHAPES
    ),
    *((lambda canvas, make=make, **given: canvas.background(make(**given)), *rest) for make, *rest in PAINTS),
]


def sheet(paint: d.Paint = "white"):
    canvas = d.Canvas(width_mm=40, height_mm=40, pixels=(80, 80))
    canvas.background(paint)
    return canvas


@pytest.mark.parametrize(("draw", "required", "optional"), DRAWINGS)
def test_each_keyword_changes_the_picture(draw, required, optional, tmp_path):
    if "file" in required:
        required = required | {"file": tmp_path / required["file"]}
        Image.new("RGB", (8, 4), "red").save(required["file"])
    pictures = {sheet("teal").image().tobytes()}
    for change in [{}, *({key: value} for key, value in optional.items())]:
        draw(canvas := sheet("teal"), **required | change)
        assert canvas.image().tobytes() not in pictures, change
        pictures.add(canvas.image().tobytes())


@pytest.mark.parametrize(
    ("block", "arguments", "inside", "outside"),
    [
        ("at", {"x": 20, "y": 20, "rotate": 90, "scale": 2}, (5, 35), (25, 25)),
        ("at", {"x": 20, "y": 0, "scale": (-1, 1)}, (15, 5), (25, 5)),
        ("fit", {"view": (0, 0, 10, 10), "box": (0, 0, 40, 20), "cover": False}, (20, 10), (5, 5)),
        ("clip", {"shape": d.rect((0, 0, 5, 5))}, (2, 2), (8, 8)),
        ("group", {"opacity": 1}, (5, 5), (15, 15)),
    ],
)
def test_blocks(block, arguments, inside, outside):
    canvas = sheet()
    with getattr(canvas, block)(**arguments):
        canvas.fill(d.path("M0 0 L10 0 L10 10 L0 10 Z"), "red")
    assert [canvas.image().getpixel((2 * x, 2 * y)) for x, y in (inside, outside)] == [RED, WHITE]


def test_canvas_and_boxes():
    canvas, ring = sheet(), (d.circle(0, 0, 9) - d.circle(0, 0, 4)) | d.circle(0, 0, 1)
    assert (canvas.width, canvas.height, canvas.pixels, canvas.box) == (40, 40, (80, 80), d.Box(0, 0, 40, 40))
    assert isinstance(ring, d.Shape) and d.Canvas(1, 1, (2, 2)).image().mode == "RGBA"
    canvas.stamp(lambda canvas, colour: canvas.fill(ring, colour), 20, 20, 10, "red")
    assert [canvas.image().getpixel((x, 40)) for x in (40, 45, 52)] == [RED, WHITE, RED]
    assert (
        1
        <= canvas.text("Far too long", (0, 0, 12, 3), size=9, min_size=1, align="right", valign="bottom")
        < 4
    )
    with pytest.raises(d.DrawingError):
        canvas.text("Far too long", (0, 0, 12, 3), size=9, font="sans", align="centre", valign="middle")
    area = d.Box.around(x=20, y=20, width=20, height=20)
    assert (area.x, area.y, area.width, area.height, area.right, area.bottom) == (*BOX, 30, 30)
    assert (area.centre, list(area.corners), d.rect(area).box) == ((20, 20), SQUARE, area)
    assert (area.inset(1), area.inset(x=1, y=2)) == (d.Box(11, 11, 18, 18), d.Box(11, 12, 18, 16))


def test_meshes():
    brick, square = box(width=2, height=4, depth=6, bevel=0), [(0, 0), (2, 0), (2, 2), (0, 2)]
    for mesh, bounds in [
        (brick, (-1, 0, -3, 1, 4, 3)),
        (lathe(profile=[(2, 0), (2, 5)], sides=16), (-2, 0, -2, 2, 5, 2)),
        (extrude(outline=square, height=3, bevel=0.2), (0, 0, 0, 2, 3, 2)),
        (sphere(radius=1), (-1, -1, -1, 1, 1, 1)),
        (tube(path=[(0, 0, 0), (0, 5, 0)], radius=[1, 1]), (-1, 0, -1, 1, 5, 1)),
        (loft(rings=[[(x, y, z) for x, z in square] for y in (0, 3)]), (0, 0, 0, 2, 3, 2)),
        (brick + brick.moved(x=1, y=2, z=3), (-1, 0, -3, 2, 6, 6)),
        (join(meshes=[brick.scaled(x=2, y=-1, z=1)]), (-2, -4, -3, 2, 0, 3)),
        (brick.turned(degrees=90, axis="y"), (-3, 0, -1, 3, 4, 1)),
        (Mesh.from_obj(text=brick.obj(scale=2).decode()), (-2, 0, -6, 2, 8, 6)),
    ]:
        assert [*mesh.bounds[0], *mesh.bounds[1]] == pytest.approx(bounds, abs=0.1)
    ball = sphere(5)
    looks = [ball, ball.smoothed(crease=0), ball.coloured(x=25, y=75)]
    looks += [ball.pictured(box=BOX, view=view) for view in ("top", "front")]
    assert len({each.obj(1) for each in looks}) == len(looks)
