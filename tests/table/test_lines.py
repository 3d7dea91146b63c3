"""Lines on the same places stay apart."""

import math

import pytest

from tests.table.overlapping import overlapping

ENDING = "return {\n  new = function()\n    return presenter"


@pytest.fixture
def drawn(begun):
    def draw(lines):
        added = f"""local scene = presenter.scene
        function presenter.scene(view) local new = scene(view) new.lines = {{ {lines} }} return new end
        function presenter.offers(_, _, _, offer)
          offer({{ action = "done", steps = {{ {{ menu = "done" }} }} }})
        end
        """
        game = begun(edits=[(ENDING, added + ENDING)])
        return game, [line for each in game.table.seat("Green").view().objects for line in each.lines]

    return draw


@pytest.mark.parametrize(
    ("lines", "count"),
    [
        ("{ places = { cell(1), cell(3) } }, { places = { cell(2), cell(4) }, width = 3 }", 2),
        ("{ places = { cell(1), cell(3) }, shift = 1 }, { places = { cell(3), cell(1) }, shift = -1 }", 2),
        ("{ places = { cell(1), cell(3), cell(2), cell(4) } }", 1),
    ],
    ids=["a shared stretch", "opposite ways", "doubling back"],
)
def test_no_line_hides_another_or_itself(drawn, lines, count):
    _, found = drawn(lines)
    assert (len(found), overlapping(found)) == (count, [])


def test_a_line_runs_through_its_places_unless_it_is_shifted(drawn):
    game, (plain, shifted) = drawn(
        "{ places = { cell(1), cell(3) } }, { places = { cell(1), cell(3) }, shift = 2 }"
    )
    assert (plain.points[0].x, plain.points[0].z) == pytest.approx(game.point("mat/cell.1"), abs=0.01)
    assert math.dist(shifted.points[0], plain.points[0]) == pytest.approx(2.4 * plain.thickness, abs=0.01)
