"""Pieces where art loads late, glides fail, and guests miss a placement."""

import pytest

from tests.table.looking import of_design, play, point, spot, standing
from tts_builder.rule_tests.clicks.health import require_healing
from tts_builder.testing import CannotDo

MOVES = ("p1 drop 1", "p1 walk 2", "p1 show", "p1 done", "p2 drop 1")


def after_moves(game):
    play(game, *MOVES)
    game.table.wait(12)
    game.settle()
    return standing(game), [spot(piece) for piece in of_design(game, "card.3")]


@pytest.mark.parametrize(
    "switch", [{"asset_seconds": 8}, {"glides_stop_short": True}, {"hands_hold_glides": True}], ids=str
)
def test_pieces_end_where_they_do_at_a_kind_table(begun, switch):
    assert after_moves(begun(**switch)) == after_moves(begun())


def test_a_loose_piece_is_held_up_until_its_board_has_loaded_and_then_glows(begun):
    game = begun(asset_seconds=20)
    assert game.piece("p1").locked
    game.table.wait(25)
    pawn = next(
        each for each in game.table.seat("White").view().objects if each.guid == game.piece("p1").guid
    )
    assert (game.piece("p1").locked, pawn.highlight is not None) == (False, True)


def test_a_game_is_played_by_clicks_if_no_art_ever_loads(begun):
    game = begun(lost_assets=1)
    play(game, *MOVES)
    assert spot(game.piece("p1")) == point(game, "mat/cell.2")


@pytest.mark.parametrize("switches", [{}, {"lost_assets": 1}], ids=str)
def test_guests_see_locked_pieces_in_their_places(begun, switches):
    game = begun(guests_miss_placement=True, **switches)
    play(game, *MOVES)
    game.table.join()
    require_healing(game)
    play(game, "p2 walk 4", "p2 drop 2")
    require_healing(game)


def test_without_the_nudge_they_would_not(begun):
    game = begun(guests_miss_placement=True, edits=[("nudges.add(object)\n    end", "end")])
    game.table.wait(30)
    play(game, "p1 drop 1")
    with pytest.raises(CannotDo, match="in the wrong place"):
        require_healing(game)
