import math
import re

import pytest
from PIL import ImageChops, ImageStat

from tts_builder.base import resources
from tts_builder.drawing import (
    Box,
    Canvas,
    DrawingError,
    Linear,
    Radial,
    Texture,
    circle,
    curve,
    fade,
    line,
    mix,
    path,
    rect,
    regular_polygon,
    star,
)

RED, WHITE = (255, 0, 0), (255, 255, 255)


@pytest.fixture
def canvas():
    """Two pixels a millimetre."""
    return Canvas(100, 50, (200, 100))


def alpha(canvas):
    return canvas.image().convert("RGBA").getchannel("A")


def area(canvas):
    return ImageStat.Stat(alpha(canvas)).sum[0] / 255 / 4


def test_image_has_alpha_only_while_some_of_it_is_transparent(canvas):
    canvas.fill(rect((0, 0, 50, 50)), "red")
    assert canvas.image().mode == "RGBA"
    canvas.fill(rect((50, 0, 50, 50)), "red")
    assert canvas.image().mode == "RGB"


@pytest.mark.parametrize(
    ("shape", "expected"),
    [
        (rect((10.2, 10.1, 30.1, 20.3)), 30.1 * 20.3),
        (rect((-10, -10, 30, 20.25)), 20 * 10.25),
        (rect((10, 10, 40, 30), 10), 1200 - 400 + 100 * math.pi),
        (circle(50, 25, 20), 400 * math.pi),
        (regular_polygon(50, 25, 20, 4), 800),
        (path("M10 5h40v40h-40z M20 15h20v20h-20z"), 1200),
        (path("M30 25a20 20 0 0 1 40 0z"), 200 * math.pi),
        (rect((10, 10, 30, 30)) | rect((20, 10, 30, 30)), 1200),
        (rect((10, 10, 40, 30)) - rect((40, 0, 30, 50)), 900),
        (rect((10, 10, 30, 30)) | (rect((20, 10, 30, 30)) - rect((25, 20, 5, 5))), 1200),
        (line([(20, 25), (80, 25)]).stroked(10), 600 + 25 * math.pi),
        (circle(50, 25, 15).stroked(10), 300 * math.pi),
        (circle(500, 25, 15), 0),
    ],
)
def test_a_shape_covers_its_area(canvas, shape, expected):
    canvas.fill(shape, "black")
    assert area(canvas) == pytest.approx(expected, rel=0.02)


def test_edges_are_soft_and_keep_their_colour(canvas):
    canvas.fill(circle(50, 25, 20), "red")
    seen = {colour for _, colour in canvas.image().getcolors() if colour[3]}
    assert len(seen) > 10
    assert {colour[:3] for colour in seen} == {RED}


def test_transforms_nest_clockwise_and_end_with_their_block(canvas):
    with canvas.at(50, 10, rotate=90), canvas.at(5, 0, scale=2):
        canvas.fill(rect((0, 0, 10, 2)), "red")
    assert alpha(canvas).getbbox() == (92, 30, 100, 70)
    canvas.fill(rect((1, 1, 1, 1)), "red")
    assert alpha(canvas).getbbox() == (2, 2, 100, 70)


@pytest.mark.parametrize(("cover", "bounds"), [(False, (80, 30, 120, 70)), (True, (60, 10, 140, 90))])
def test_fit_centres_a_view(canvas, cover, bounds):
    with canvas.fit((-1, -1, 2, 2), Box.around(50, 25, 40, 20), cover):
        canvas.fill(rect((-1, -1, 2, 2)), "red")
    assert alpha(canvas).getbbox() == bounds


def test_clips_intersect(canvas):
    with canvas.clip(circle(50, 25, 20)), canvas.clip(rect((50, 0, 50, 50))):
        canvas.background("red")
    with canvas.clip(circle(500, 25, 20)):
        canvas.background("red")
        canvas.glow(0, 0, 30, "red")
    assert area(canvas) == pytest.approx(200 * math.pi, rel=0.02)


def test_a_group_fades_as_a_whole(canvas):
    with canvas.group(0.5):
        canvas.background("blue")
        canvas.background("red")
    assert canvas.image().getpixel((9, 9)) == pytest.approx((*RED, 128), abs=2)


def test_multiply_darkens_paint_and_leaves_its_own_colour_on_nothing(canvas):
    canvas.fill(rect((0, 0, 50, 50)), "yellow")
    canvas.background("magenta", blend="multiply")
    assert [canvas.image().getpixel((x, 9)) for x in (9, 190)] == [RED, (255, 0, 255)]


def test_gradients_follow_the_transform_and_hold_their_ends(canvas):
    with canvas.at(50, 0, rotate=180):
        canvas.background(Linear((-20, 0), (20, 0), ["black", (0.25, "red"), "white"]))
    assert [canvas.image().getpixel((x, 9)) for x in (0, 199)] == [WHITE, (0, 0, 0)]
    assert canvas.image().getpixel((119, 9)) == pytest.approx(RED, abs=6)


def test_a_radial_gradient_may_fade_out(canvas):
    canvas.background(Radial((50, 25), 20, ["red", fade("red", 0)]))
    assert [alpha(canvas).getpixel((x, 50)) for x in (100, 120, 141)] == pytest.approx([255, 128, 0], abs=8)


def test_a_blur_spreads_ink_without_losing_it(canvas):
    canvas.shadow(rect((40, 15, 20, 10)), blur=3, offset=(0, 5), colour="black")
    assert area(canvas) == pytest.approx(200, rel=0.05)
    assert 0 < alpha(canvas).getpixel((74, 50)) < 100


def test_dashes_leave_gaps(canvas):
    canvas.stroke("M10 25H90", "black", 2, dash=(10, 10))
    assert [alpha(canvas).getpixel((x, 50)) for x in (30, 50, 70, 90)] == [255, 0, 255, 0]


@pytest.mark.parametrize("length", range(50, 70))
def test_a_brush_stroke_tapers_to_nothing(canvas, length):
    canvas.stroke(f"M10 25q20 1 {length} 0", "black", (0, 8, 0))
    assert alpha(canvas).getpixel((20 + length, 45)) == 255
    assert alpha(canvas).getpixel((22, 45)) == 0


def test_a_curve_passes_through_its_points(canvas):
    points = [(10, 10), (30, 40), (60, 15), (90, 30)]
    canvas.stroke(curve(points), "black", 2)
    assert {alpha(canvas).getpixel((2 * x, 2 * y)) for x, y in points} == {255}


@pytest.mark.parametrize("kind", ["paper", "grain", "fibre", "blotches"])
def test_a_texture_depends_on_its_seed_and_not_on_the_shape(kind):
    def drawn(seed, *boxes):
        canvas = Canvas(500, 50, (1000, 100))
        for box in boxes:
            canvas.fill(rect(box), Texture(kind, "black", 5, seed))
        return canvas.image()

    whole = drawn(1, (0, 0, 500, 50))
    assert whole == drawn(1, (0, 0, 123, 50), (123, 0, 377, 50))
    assert whole != drawn(2, (0, 0, 500, 50))


def test_a_rough_edge_is_seeded_and_stays_near():
    square = rect((10, 10, 20, 20))
    assert square.rough(1, seed=1) == square.rough(1, seed=1) != square.rough(1, seed=2)
    assert square.rough(1).box == pytest.approx(square.box, abs=2)


def test_a_stamp_is_drawn_once_and_looks_like_the_motif(canvas):
    calls = []

    def motif(target, colour):
        calls.append(colour)
        target.fill(star(0, 0, 8, 4), colour)

    direct = Canvas(100, 50, (200, 100))
    for x in (0, 30, 60):
        with canvas.at(x, 25, rotate=20):
            canvas.stamp(motif, 0, 0, 8, "red")
        direct.fill(star(x, 25, 8, 4, rotate=20), "red")
    assert calls == ["red"]
    assert ImageChops.difference(alpha(canvas), alpha(direct)).getextrema()[1] < 64


def test_colours_mix_and_fade():
    assert mix("black", "#fff", 0.2) == "#333333ff"
    assert fade("#ff000080", 0.5) == "#ff000040"


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda canvas: canvas.background("gren"), "Did you mean 'green'"),
        (lambda canvas: canvas.background((1, 2, 3)), "is not a paint"),
        (lambda canvas: canvas.background("red", blend="screen"), "is not a blend"),
        (lambda canvas: canvas.background(Linear((0, 0), (1, 1), ["red"])), "two colours"),
        (lambda canvas: canvas.background(Texture("fiber", "red")), "Did you mean 'fibre'"),
        (lambda canvas: canvas.fill("M0 0 L5", "red"), "not SVG path data"),
        (lambda canvas: canvas.fill("a triangle", "red"), "not SVG path data"),
        (lambda canvas: canvas.fill("xyw", "red"), "not SVG path data"),
        (lambda canvas: canvas.stroke("M0 0H5", "red", -1), "width -1"),
        (lambda canvas: canvas.stroke("M0 0H5", "red", 1, dash=(0, 0)), "dashes and gaps"),
        (lambda canvas: canvas.fit((0, 0, 0, 5), canvas.box), "no area"),
        (lambda canvas: Canvas(0, 5, (10, 10)), "a canvas cannot be"),
    ],
)
def test_mistakes_are_explained(canvas, mistake, message):
    with pytest.raises(DrawingError, match=message):
        mistake(canvas)


def test_the_manuals_example_paints_a_card():
    page = (resources.ROOT / "docs" / "painting.md").read_text(encoding="utf-8")
    names = {}
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], names)
    canvas = Canvas(63, 88, (126, 176))
    names["card"](canvas, None)
    moon = canvas.image().getpixel((42, 64))
    assert moon == pytest.approx((255, 243, 196), abs=25)
