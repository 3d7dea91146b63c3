"""The definition, and the pictures and meshes that are built from it."""

import json
import math
from dataclasses import replace
from itertools import combinations

import pytest
from PIL import ImageColor

from tests.projects import picture, spare
from tests.table.looking import host_does
from tts_builder.base import resources
from tts_builder.drawing import Canvas
from tts_builder.drawing.face import Face
from tts_builder.project.definition.slots import expand, matching
from tts_builder.project.games import find_game
from tts_builder.testing import Driver

GAME = find_game("vivid-memories", resources.ROOT)
INKS = {"b": "#2f7fd6", "g": "#3fa550", "p": "#8c52c7", "r": "#e03c3c", "y": "#f9c623"}
FRAGMENT_WIDTH = 24


def nearest_ink(pixel):
    return min(INKS, key=lambda colour: math.dist(pixel, ImageColor.getrgb(INKS[colour])))


def frames(layout, *patterns):
    slots = expand(layout)
    return [slots[name] for pattern in patterns for name in matching(pattern, slots)]


def painted(painter, layout_name, row, **tables):
    """One face, at two pixels a millimetre, with some tables replaced."""
    layout = GAME.definition.layouts[layout_name]
    width, height = layout.size
    slots = {
        name: replace(at, x=at.x + width / 2, y=at.y + height / 2) for name, at in expand(layout).items()
    }
    canvas = Canvas(width, height, (int(2 * width), int(2 * height)))
    face = Face(width, height, slots, row, GAME.rule_data | tables, GAME.loaded.catalogue)
    getattr(GAME.painters(), painter)(canvas, face)
    return canvas.image(), slots


@pytest.mark.parametrize(("layout", "patterns"), [("board", ["hex.*.*", "rim.*.*"]), ("line", ["cloud.*.*"])])
def test_no_two_fragments_can_touch(layout, patterns):
    spots = frames(GAME.definition.layouts[layout], *patterns)
    assert len(spots) == {"board": 19 * 3 + 30, "line": 6 * 5}[layout]
    assert min(math.dist(one.centre, other.centre) for one, other in combinations(spots, 2)) > FRAGMENT_WIDTH


def test_fragments_have_five_outlines_that_fit_their_spots():
    meshes = [GAME.painters().fragment({"value": colour}) for colour in INKS]
    assert len({mesh.obj() for mesh in meshes}) == 5
    for mesh in meshes:
        (left, _, far), (right, top, near) = mesh.bounds
        assert max(right - left, near - far) < FRAGMENT_WIDTH
        # A bevel that crosses itself at a sharp tip leaves faces of the top upside down.
        for a, b, c in ([corner.position for corner in triangle] for triangle in mesh.triangles):
            if a[1] == b[1] == c[1] == top:
                assert (b[2] - a[2]) * (c[0] - a[0]) >= (b[0] - a[0]) * (c[2] - a[2]) - 1e-9


def test_the_box_holds_every_component(vivid_save):
    def contents(design):
        [container] = [each for each in vivid_save["ObjectStates"] if each.get("Memo") == design]
        return sorted(each["Memo"] for each in container["ContainedObjects"])

    assert contents("deck") == sorted(f"moment.{tile}" for tile in range(1, 21))
    assert contents("bag") == [f"fragment.{colour}" for colour in INKS for _ in range(20)]
    assert contents("wishes") == [f"aspiration.{colour}" for colour in INKS]
    assert [contents(f"supply.{colour}") for colour in INKS] == [[f"fragment.{colour}"] for colour in INKS]
    seats = [each["FogColor"] for each in vivid_save["ObjectStates"] if each["Name"] == "HandTrigger"]
    assert seats == ["White", "Brown", "Teal", "Pink"]


@pytest.mark.parametrize("row", GAME.rule_data["boards"], ids=lambda row: str(row["board"]))
def test_each_slot_has_a_snap_point_on_a_ring_of_its_colour(vivid_save, row):
    board = spare(vivid_save, f"board.{row['board']}")
    image = picture(board["CustomImage"]["ImageURL"])
    half = image.height / 2
    points = [point["Position"] for point in board["AttachedSnapPoints"] if point["Tags"] == ["fragment"]]
    ring = 11 * image.height / 320
    seen = [
        nearest_ink(image.getpixel((image.width / 2 - point["x"] * half, half + point["z"] * half - ring)))
        for point in points[19 * 3 :]
    ]
    assert "".join(seen) == row["slot_colours"]


def test_a_board_follows_an_owners_tables():
    slots = [{"slot": 1, "hex": " B1", "edge": "w ", "group": 1}]
    row = {"board": 1, "animal": "bear"}
    image, places = painted("board", "board", row, slots=slots, boards=[{"board": 1, "slot_colours": "G"}])
    x, y = places["rim.b1.W"].centre
    assert image.getpixel((2 * x, 2 * (y - 11))) == ImageColor.getrgb(INKS["g"])


def test_every_edge_that_the_rules_allow_has_a_place_on_the_board():
    edges = GAME.python_module("components").OUTER_EDGES
    allowed = {f"rim.{cell}.{edge.upper()}" for cell in edges for edge in edges[cell]}
    assert allowed == set(matching("rim.*.*", expand(GAME.definition.layouts["board"])))


def test_a_tile_follows_an_owners_table():
    row = {"tile": 3, "colour": "R", "split": "y g", "pattern": "rbb"}
    action, _ = painted("moment_action", "moment", row)
    scoring, _ = painted("moment_scoring", "moment", row)
    assert [nearest_ink(action.getpixel((2 * x, 149))) for x in (22, 54, 71)] == ["r", "g", "y"]
    assert [nearest_ink(scoring.getpixel((2 * x, 185))) for x in (16.5, 33, 49.5)] == ["b", "b", "r"]


def test_only_its_face_tells_an_aspiration_from_the_others(vivid_save):
    tiles = [spare(vivid_save, f"aspiration.{colour}") for colour in INKS]
    assert len({tile["CustomImage"]["ImageURL"] for tile in tiles}) == 5
    looks = {
        json.dumps([tile[key] for key in ("Nickname", "Description", "GMNotes", "ColorDiffuse", "Tags")])
        for tile in tiles
    }
    assert len(looks) == 1
    stand_in = spare(vivid_save, "secret")["CustomImage"]
    undersides = {tile["CustomImage"]["ImageSecondaryURL"] for tile in tiles}
    assert undersides == {stand_in["ImageURL"]} == {stand_in["ImageSecondaryURL"] or stand_in["ImageURL"]}


def test_a_game_with_a_gap_among_its_seats_does_not_start(vivid_save):
    game = Driver.open(vivid_save, seats=["White", "Brown"])
    host_does(game, "seat_4", "start")
    assert game.table.seat("White").chat[-1].startswith("Fill the seats from the top, without gaps")
    assert "start" not in json.loads(game.table.save()["LuaScriptState"] or "{}")
