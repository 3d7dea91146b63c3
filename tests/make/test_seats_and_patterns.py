import pytest

from tests.projects import picture, pieces
from tts_builder.make.draft import checked_blueprint
from tts_builder.project.games import find_game

MATS = """
[layouts.mat]
size = [200, 100]
origin = "centre"
slots.Pawn = { at = [50.8, 0] }
grids.cube = { cells = ["a b c"], at = [0, 25.4], step = [25.4, 25.4] }
[components.mat]
kind = "board"
each = "seats"
layout = "mat"
place = "{place}"
offset = [0, -127]
front = { background = "{colour}", pixels_per_mm = 0.1 }
"""
MARKET = '[table.grids]\nmarket = { cells = ["a b c"], at = [0, 0], step = [101.6, 50] }\n'
BLOCK = '[components.block]\nkind = "built-in"\nobject = "BlockSquare"\n'


def spots(save, component):
    return [
        (each["Memo"], *(round(each["Transform"][key], 2) for key in ("posX", "posZ", "rotY")))
        for each in pieces(save)
        if each["Tags"][0] == component
    ]


def test_a_mat_lies_before_each_hand_in_its_shade_turned_to_its_player(project):
    project.write(
        "game.toml",
        'title = "Demo"\nseats = [{ colour = "Red" }, { colour = "Orange" }, { colour = "Blue", place = "far" }]\n'
        f"table.slots.far = {{ at = [0, -508], turn = 180 }}\n{MATS}"
        f'{BLOCK}each = "seats"\ncolor = "{{color}}"\nplace = "mat.{{colour}}/pawn"',
    )
    save = project.build()
    assert spots(save, "mat") == [
        ("mat.red", -15.11, -15.11, 180),
        ("mat.orange", -25.25, -8.82, 270),
        ("mat.blue", 0, 15, 0),
    ]
    assert [spot[1:3] for spot in spots(save, "block")] == [(-13.11, -15.11), (-25.25, -10.82), (-2, 15)]
    assert picture(pieces(save, "mat.blue")[0]["CustomImage"]["ImageURL"]).getpixel((1, 1)) == (30, 135, 255)
    assert pieces(save, "block.red")[0]["ColorDiffuse"] == pytest.approx(
        {"r": 0.856, "g": 0.1, "b": 0.094}, abs=0.003
    )


def test_a_seat_has_columns_and_its_name_in_each_language(project):
    project.write(
        "game.toml",
        """
        title = "Demo"
        languages = ["en", "zh-tw"]
        seats = [{ colour = "Red", id = "fox", name = { en = "Fox", zh-tw = "狐" } }, { colour = "Blue" }]
        [components.bag]
        kind = "infinite-bag"
        each = "seats"
        contains = "block.{colour}"
        name = { en = "{name}'s bag", zh-tw = "{name}的袋子" }
        description = "{number} {seat} {colour} {shade} {place} {name}"
        """
        + f'{BLOCK}each = "seats"\ncount = 0',
    )
    red, blue = pieces(project.build())
    assert (red["Nickname"], red["Description"]) == (
        "Fox's bag / 狐的袋子",
        "1 fox Red #da1a18 hand.red Fox / 狐",
    )
    assert blue["Description"] == "2 p2 Blue #1e87ff hand.blue Blue"
    assert blue["ContainedObjects"][0]["Memo"] == "block.blue"
    designs = checked_blueprint(find_game("demo", project.root)).designs
    assert [design.seat for design in designs.values()] == ["Red", "Blue"] * 2


def test_a_spreadsheet_called_seats_comes_first(project):
    project.write("seats.csv", "colour\nRed\n")
    project.define(f'tables.seats.file = "seats.csv"\n{BLOCK}each = "seats"\ncolour = "{{colour}}"')
    [block] = pieces(project.build())
    assert (block["Memo"], block["ColorDiffuse"]) == ("block.1", {"r": 1, "g": 0, "b": 0})


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ('place = "Market.*"', [("block", -4), ("block", 0), ("block", 4)]),
        ('place = "market.*"\ncount = 2', [("block", -4), ("block", 0)]),
        ('place = "market.*"\ncount = 6', [("block", -4), ("block", 0), ("block", 4)] * 2),
        ('place = ["market.C", "*.a"]', [("block", 4), ("block", -4)]),
        ('place = "market.*"\neach = ["x", "y"]', [("block.x", -4), ("block.y", 0)]),
        (
            'place = "market.*"\neach = [2, 0, 1]\ncount = "{value}"',
            [("block.2", -4), ("block.2", 0), ("block.1", 4)],
        ),
    ],
)
def test_pieces_take_the_matching_slots_in_turn(project, keys, expected):
    project.define(MARKET + BLOCK + keys)
    assert [spot[:2] for spot in spots(project.build(), "block")] == expected


def test_each_seat_fills_the_slots_of_its_own_mat(project):
    project.define(f'{BLOCK}each = "seats"\nplace = "mat.{{colour}}/cube.*"\n{MATS}')
    assert [spot[:2] for spot in spots(project.build(), "block")] == [
        *(("block.white", x) for x in (14.2, 15.2, 16.2)),
        *(("block.green", x) for x in (-14.19, -15.19, -16.19)),
    ]


def test_a_pattern_finds_every_copy_of_a_design(project):
    mats = MATS.replace('"seats"', '[2, 1]\ncount = "{value}"').replace("{place}", "market.*")
    project.define(f'{BLOCK}place = "mat.*/Pawn"\n{MARKET}{mats.replace("{colour}", "red")}')
    assert [spot[1:3] for spot in spots(project.build(), "block")] == [(-2, 5), (2, 5), (6, 5)]


@pytest.mark.parametrize(
    ("keys", "error"),
    [
        ('place = "markt.*"', "block.place: no slot on the table matches 'markt.*'. Did you mean 'market."),
        ('place = "mat.*/pwan"', "no slot on the table matches 'mat.*/pwan'. Did you mean 'Pawn'?"),
        ('place = "market.*"\ncount = 4', "4 pieces do not go evenly on the 3 slots of market.*"),
        ('place = "market.*"\ncount = 3000000000', "more than 20,000 pieces"),
        ('place = "mat.white#2/Pawn"', "mat.white has no copy 2"),
        ("offset = [1, 1]", "block.offset: it has no place to count from"),
        ('each = "seats"\nname = "{colur}"', "there is no column 'colur'. Did you mean 'colour'"),
    ],
)
def test_mistakes(project, keys, error):
    project.define(MARKET + MATS + BLOCK + keys)
    assert error in project.errors()[0]


def test_pieces_cannot_lie_on_each_other(project):
    project.define(MATS.replace("{place}", "mat.*/Pawn"))
    assert "lies in or on itself" in project.errors()[0]
