"""What a player can see and hit from a seat, measured on the built table."""

import math
from itertools import combinations

import pytest

from tests.games.pathogen.playing import position
from tests.table.overlapping import overlapping

FREE_PIXELS = (880, 650)
LEAN = math.tan(math.radians(25))  # the browser's tilt: what is higher shows this much further back
CROWDED = {"red": {"c2": 5, "d3": 5}, "blue": {"d2": 5, "e6": 5, "f5": 5}, "settled": (["a2"], ["d4"])}


def slot(game, place):
    box = game.ask("place", place=place)
    return box["x"], box["z"], box["width"], box["depth"]


def edges(x, z, width, depth):
    return x - width / 2, z - depth / 2, x + width / 2, z + depth / 2


def is_inside(inner, outer, slack=0):
    return all(inner[at] >= outer[at] - slack and inner[at + 2] <= outer[at + 2] + slack for at in (0, 1))


def click_areas(game, ground):
    """Each mark and target by its place, where it shows from a seat."""
    buttons = {button.index: button for button in game.table.seat("Blue").buttons()}
    for found in [*game.ask("marks"), *game.ask("targets")]:
        kind, _, place = found["name"].removesuffix(" below").rpartition(" ")[2].partition(":")
        if kind == "place" and place.startswith(("cell.", "square.")) and found["button"] in buttons:
            button = buttons[found["button"]]
            z = button.center.z + LEAN * (button.center.y - ground)
            yield place, edges(button.center.x, z, button.width, button.height)


def test_nothing_to_click_or_drag_is_under_20_pixels_from_the_first_view(begin, presenter):
    game = begin(position=position(**CROWDED, compass=("e3", "b3"), marking=["d2", "c2"], shaman="f2"))
    framed = [edges(*slot(game, place)) for place in presenter("camera")]
    view = [pick(box[at] for box in framed) for at, pick in enumerate((min, min, max, max))]
    scale = min(FREE_PIXELS[0] / (view[2] - view[0]), FREE_PIXELS[1] / (view[3] - view[1]))
    pieces = [each for each in game.table.objects if not each.locked or each.memo.startswith("supply")]
    boxes = {
        each.memo: edges(each.position.x, each.position.z, each.bounds.size.x, each.bounds.size.z)
        for each in pieces
    }
    for place in ("square.a1", "square.f6", "cell.a3", "home.shaman", "home.angel", "home.compass-red"):
        boxes[place] = edges(*slot(game, place))
    assert {"token.red", "pawn.doctor", "compass-token.blue", "signpost", "supply.blue"} <= set(boxes)
    for name, box in boxes.items():
        assert is_inside(box, view), name
        assert scale * min(box[2] - box[0], box[3] - box[1]) >= 20, name


def test_every_piece_on_the_map_shows_over_its_own_square(begin):
    game = begin(position=position(**CROWDED))
    standing = [each for each in game.ask("pieces") if each.get("place", "").startswith("square.")]
    for each in (each for each in standing if not each["design"].startswith("square.")):
        bounds = game.table.piece(each["guid"]).bounds
        ground = game.all("square.w")[0].bounds
        height = bounds.center.y + bounds.size.y / 2 - (ground.center.y + ground.size.y / 2)
        _, z, _, depth = slot(game, each["place"][: len("square.a1")])
        # Even at 40 degrees, the middle of its top is short of the square behind.
        assert bounds.center.z + math.tan(math.radians(40)) * height < z + depth / 2, each["design"]


@pytest.mark.parametrize("red", ["a3", "b4", "c1", "d2"])
def test_each_click_area_of_a_rotation_lies_on_its_own_cell(begin, red):
    plain = position(compass=(red, "b2"), turn="blue", doctor="c3", shaman="a1", demon="f6")
    game = begin(position=plain | {"map": ["wwwwwb"] * 6})
    game.click("Blue", "blue place:cell.c3")
    assert len(game.offered("cell")) == 4
    dial = game.piece("dial").bounds
    for place, area in click_areas(game, dial.center.y + dial.size.y / 2):
        assert place.startswith("square.") or is_inside(area, edges(*slot(game, place)), 0.02), place


def test_no_two_marks_overlap_on_a_crowded_map(begin):
    start = position(red={"c2": 5, "d2": 4}, compass=("e3", "b3"), turn="blue", doctor="d4", shaman="a6")
    game = begin(position=start | {"marking": {"path": ["c2", "c3", "d3"], "done": []}})
    game.play("blue", "mark c2")
    tile = game.all("square.w")[0].bounds
    areas = list(click_areas(game, tile.center.y + tile.size.y / 2))
    for place, area in areas:
        # Five tokens lift an area, and from a seat it then passes its square by a pixel or two.
        assert place.startswith("cell.") or is_inside(area, edges(*slot(game, place)), 0.17), place
    for (one, a), (other, b) in combinations(areas, 2):
        depth = min(min(a[2], b[2]) - max(a[0], b[0]), min(a[3], b[3]) - max(a[1], b[1]))
        assert one == other or one[0] != other[0] or depth < 0.17, (one, other)


def test_a_lit_square_keeps_its_colour(begin):
    game = begin(seed=3)
    marks = {mark["button"] for mark in game.ask("marks")}
    fills = [button.color.a for button in game.table.seat("Red").buttons() if button.index in marks]
    assert len(fills) > 10 and max(fills) == 0


@pytest.mark.parametrize(("cell", "arrows"), [("c4", 2 * 3), ("e4", 2 * 10), ("b4", 3)])
def test_routes_stay_apart_from_each_other_and_from_the_last_turn(begin, cell, arrows):
    start = position(shaman="a1", demon="f1", doctor="b3", angel="f6", compass=("c3", "b3"), turn="blue")
    game = begin(position=start | {"map": ["wwwwwb"] * 6})
    game.play("blue", "move b2 doctor LD")
    while game.position["turn"] == "blue":
        game.play("blue", "mark b3")
    earlier = len(game.lines())
    game.click("Red", f"red place:cell.{cell}")
    assert len(game.lines()) >= earlier + 2 * arrows - 1
    assert overlapping(line for line in game.lines() if line.points[0] != line.points[-1]) == []
