"""A coordinate is written once. These tests follow it into the art, the snap points and the Lua."""

import math

import pytest
from lupa.lua52 import LuaRuntime

from tests.projects import picture, pieces

# Neither square nor symmetric, and turned, so that no mirrored or swapped axis can hide.
BOARD = """
script = { lua = "global.lua" }
[table]
mm_per_unit = 20
slots.left = { at = [-200, 60], turn = 90 }
slots.seat = { at = [-500, 0], size = [200, 80], turn = 90 }
snaps = [{ slots = "left", turn = true }]

[layouts.board]
size = [240, 80]
slots.mark = { at = [40, 20], size = [10, 10] }
grids.cell = { cells = ["a b", "c . d"], at = [180, 40], step = [20, 30], spots = { up = [0, -5] } }
snaps = [{ slots = "mark", components = ["cube"] }, { slots = "cell.*" }]

[components.board]
kind = "board"
layout = "board"
place = "left"
thickness = 4
front.layers = [{ slot = "mark", shape = "rectangle", colour = "red" }]

[components.cube]
kind = "built-in"
object = "BlockSquare"
place = "board/mark"
locked = true
"""


@pytest.fixture
def save(project):
    project.define(BOARD)
    project.write("global.lua", 'return require("generated.layout")')
    return project.build()


def to_world(state, local):
    transform = state["Transform"]
    u, v = local["x"] * transform["scaleX"], local["z"] * transform["scaleZ"]
    cos, sin = math.cos(math.radians(transform["rotY"])), math.sin(math.radians(transform["rotY"]))
    return transform["posX"] + u * cos + v * sin, transform["posZ"] - u * sin + v * cos


def test_a_board_has_its_declared_size_and_lies_on_the_table(save):
    [board] = pieces(save, "board")
    assert list(board["Transform"].values()) == [-10, 0.96, -3, 0, 270, 0, 2, 1, 2]
    assert board["Locked"]
    assert board["CustomImage"]["CustomTile"] == {
        "Type": 0,
        "Thickness": 0.2,
        "Stackable": False,
        "Stretch": True,
    }
    assert picture(board["CustomImage"]["ImageURL"]).size == (1560, 520)


def test_a_snap_point_lies_on_the_box_that_the_art_drew(save):
    [board] = pieces(save, "board")
    image = picture(board["CustomImage"]["ImageURL"])
    point = board["AttachedSnapPoints"][0]
    half = image.height / 2
    pixel = image.width / 2 - point["Position"]["x"] * half, half + point["Position"]["z"] * half
    assert pixel == (260, 130)
    assert image.getpixel((260, 130)) == (255, 0, 0)
    assert (
        image.getpixel((image.width - 260, 130))
        == image.getpixel((260, image.height - 130))
        == (255, 255, 255)
    )
    assert point["Tags"] == pieces(save, "cube")[0]["Tags"]


def test_a_piece_stands_on_that_snap_point(save):
    [board], [cube] = pieces(save, "board"), pieces(save, "cube")
    standing = cube["Transform"]["posX"], cube["Transform"]["posZ"]
    assert standing == (-9, -7 + 8)
    assert to_world(board, board["AttachedSnapPoints"][0]["Position"]) == pytest.approx(standing)
    assert cube["Transform"]["posY"] == pytest.approx(0.96 + 0.2 + 0.5)


def test_the_lua_is_given_the_same_slots(save):
    layout = LuaRuntime().execute(save["LuaScript"])
    slots = layout["layouts"]["board"]
    assert (slots["mark"].x, slots["mark"].z) == (-4, 1)
    assert (slots["cell.a"].x, slots["cell.d"].x, slots["cell.d.up"].z) == (2.5, 4, -0.5)
    assert (layout.slots.left.x, layout.slots.left.z, layout.slots.left.turn) == (-10, -3, 90)


def test_a_star_matches_cells_but_not_their_spots(save):
    assert len(pieces(save, "board")[0]["AttachedSnapPoints"]) == 1 + 4


def test_table_snap_points_are_in_world_units(save):
    assert save["SnapPoints"] == [
        {"Position": {"x": -10, "y": 0.96, "z": -3}, "Rotation": {"x": 0, "y": 270, "z": 0}}
    ]


def test_a_hand_zone_faces_the_table(project):
    project.write(
        "game.toml",
        f'title = "x"\nseats = [{{ colour = "Red", place = "seat" }}, {{ colour = "Green" }}]\n{BOARD}',
    )
    project.write("global.lua", "")
    red, green = (each["Transform"] for each in project.build()["ObjectStates"][:2])
    assert (red["posX"], red["posZ"], red["rotY"], red["scaleX"], red["scaleZ"]) == (-25, 0, 90, 10, 4)
    assert (green["posX"], green["posZ"], green["rotY"]) == (-15.19, 19.79, 180)


def test_pieces_with_no_place_do_not_overlap(project):
    project.define(
        '[components.mat]\nkind = "tile"\neach = [1, 2, 3, 4, 5, 6, 7]\nsize = [254, 127]\nfront.pixels_per_mm = 0.1'
    )
    spots = [(each["Transform"]["posX"], each["Transform"]["posZ"]) for each in pieces(project.build())]
    assert len(spots) == 7
    for index, (x, z) in enumerate(spots):
        assert all(abs(x - other_x) >= 10 or abs(z - other_z) >= 5 for other_x, other_z in spots[:index])


def test_a_face_down_tile_rests_on_the_table_too(project):
    project.define(
        '[components.t]\nkind = "tile"\nsize = [9, 9]\nthickness = 5.08\nfront = {}\nface_down = true\nlocked = true'
    )
    transform = pieces(project.build())[0]["Transform"]
    assert (transform["posY"], transform["rotZ"]) == (1.16, 180)
