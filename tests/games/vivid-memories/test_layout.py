"""The table for each number of players, and how it reads from each seat's camera."""

import json
from itertools import combinations

import pytest

from tts_builder.base import resources
from tts_builder.project.definition.slots import expand
from tts_builder.project.games import find_game
from tts_builder.testing import Driver, saved_state

GAME = find_game("vivid-memories", resources.ROOT)
TABLE = GAME.definition.table
SLOTS = expand(TABLE)
FREE_PIXELS = (880, 650)  # what the panels leave of a screen of 1366 by 768
COUNTS = (2, 3, 4)


def edges(frames):
    return (
        min(each.x - each.width / 2 for each in frames),
        min(each.y - each.height / 2 for each in frames),
        max(each.x + each.width / 2 for each in frames),
        max(each.y + each.height / 2 for each in frames),
    )


def frame_of(players, place):
    mat, _, slot = place.partition("/")
    if not slot:
        return SLOTS[mat]
    return SLOTS[f"for{players}.{mat}"].carrying(expand(GAME.definition.layouts[mat.partition(".")[0]])[slot])


def framed(presenter, players, seat):
    position = GAME.rules().position(GAME.rules().setup(1, players))
    places = json.loads(presenter.call("camera", json.dumps(position), seat)[0])
    return [frame_of(players, place) for place in places]


@pytest.mark.parametrize("players", COUNTS)
def test_the_mats_lie_side_by_side_on_the_picture_of_the_table(players):
    mats = [slot for name, slot in SLOTS.items() if name.startswith(f"for{players}.")]
    assert len(mats) == 5 + 2 * players
    for one, other in combinations(mats, 2):
        apart = 2 * abs(one.x - other.x) >= one.width + other.width
        assert apart or 2 * abs(one.y - other.y) >= one.height + other.height, (one, other)
    assert max(2 * abs(mat.x) + mat.width for mat in mats) < 88.4 * TABLE.mm_per_unit
    assert max(2 * abs(mat.y) + mat.height for mat in mats) < 52.2 * TABLE.mm_per_unit


def test_every_mat_and_hand_zone_is_upright_from_the_near_edge():
    assert {slot.turn for slot in SLOTS.values()} == {0}


@pytest.mark.parametrize(
    ("players", "seat"), [(count, seat + 1) for count in COUNTS for seat in range(count)]
)
def test_all_that_a_seat_clicks_is_in_its_view_and_at_least_20_pixels_each_way(presenter, players, seat):
    view = edges(framed(presenter, players, f"p{seat}"))
    scale = min(FREE_PIXELS[0] / (view[2] - view[0]), FREE_PIXELS[1] / (view[3] - view[1]))
    pegs = {2: "2345", 3: "12345", 4: "123456"}[players]
    places = [f"line/{part}.{peg}" for part in ("tile", "cloud") for peg in pegs]
    for mat, kinds in (("board", ("hex", "bank")), ("shelf", ("tile",))):
        slots = expand(GAME.definition.layouts[mat])
        places += [
            f"{mat}.{seat}/{name}" for name in slots if name.startswith(kinds) and name.count(".") == 1
        ]
    clicked = [frame_of(players, place) for place in places]
    assert edges([*clicked, *framed(presenter, players, f"p{seat}")]) == view
    sizes = [min(each.width, each.height) for each in clicked]
    for colour in "bgpry":
        (left, _, far), (right, _, near) = GAME.painters().fragment({"value": colour}).bounds
        sizes.append(min(right - left, near - far))
    assert min(sizes) * scale >= 20


@pytest.mark.parametrize("players", COUNTS)
def test_a_spectator_sees_all_that_is_in_play_and_little_else(presenter, players):
    mats = framed(presenter, players, None)
    left, top, right, bottom = edges(mats)
    assert len(mats) == 3 + 2 * players
    assert sum(mat.width * mat.height for mat in mats) > 0.7 * (right - left) * (bottom - top)


def test_start_clears_away_the_boards_of_absent_seats(vivid_save):
    game = Driver.open(vivid_save, "", ["White", "Brown"])
    assert {"board.4", "shelf.4", "bag"} < {piece.memo for piece in game.table.objects}
    game.click("White", "Admin_start")
    left = {piece.memo for piece in game.table.objects}
    assert {"board.2", "shelf.2"} < left
    assert not {
        design for design in left if design and design.endswith((".3", ".4")) and "moment" not in design
    }


@pytest.mark.parametrize(
    ("points", "scoring", "card", "written"),
    [
        ([1, 4, 18], "once", "1-4-18.once", set()),
        ([1, 4, 8], "every-round", "1-4-8.every-round", set()),
        ([3, 7, 99], "once", "other.once", {"3", "7", "99"}),
    ],
)
def test_each_board_shows_the_options_in_force(sit, points, scoring, card, written):
    game = sit({}, {}, phase="reflect", options={"core_points": points, "core_scoring": scoring})
    assert [game.designs(f"board.{seat}", "legend") for seat in (1, 2)] == [{"legend": f"legend.{card}"}] * 2
    assert game.labels() - {"0", "4", "20"} == written


def test_the_bag_and_the_deck_show_their_true_counts_and_give_nothing_out(vivid_save):
    game = Driver.open(vivid_save, saved_state("vivid-memories", {"seed": 7, "players": 2}))
    buttons = game.table.seat("White").buttons()
    tooltips = "\n".join(button.tooltip for button in buttons)
    assert "Tiles in the deck: 16." in tooltips
    assert "Fragments in the bag: 39." in tooltips
    assert {"16", "39"} < {button.label for button in buttons}
    assert not {"deck", "bag", "wishes"} & {piece.memo for piece in game.table.objects}
