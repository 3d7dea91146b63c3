import importlib
from itertools import combinations

import pytest
from PIL import ImageChops, ImageStat

from tts_builder.base import resources
from tts_builder.base.files.documents import read_toml
from tts_builder.drawing import Canvas
from tts_builder.project.games import find_game

SIDES = [(number, come_true) for number in range(1, 21) for come_true in (False, True)]


@pytest.fixture(scope="module")
def game():
    return find_game("vivid-memories", resources.ROOT)


@pytest.fixture(scope="module")
def draw(game):
    moments = importlib.import_module(".moments", game.painters().__package__)

    def drawn(number, come_true):
        canvas = Canvas(50, 40, (100, 80))
        moments.draw_moment(canvas, (5, 5, 40, 30), number, come_true)
        return canvas.image()

    return drawn


@pytest.fixture(scope="module")
def pictures(draw):
    return {side: draw(*side) for side in SIDES}


def test_each_picture_fills_its_box_and_no_more(pictures):
    for side, picture in pictures.items():
        alpha = picture.getchannel("A")
        assert alpha.getbbox() == (10, 10, 90, 70), side
        assert alpha.crop((10, 10, 90, 70)).getextrema() == (255, 255), side


def test_all_forty_differ_even_when_small(pictures):
    for one, other in combinations(SIDES, 2):
        difference = ImageChops.difference(pictures[one], pictures[other]).crop((10, 10, 90, 70))
        assert sum(ImageStat.Stat(difference).mean) > 30, (one, other)


def test_a_longer_deck_repeats_the_very_same_pictures(draw, pictures):
    assert draw(21, True) == pictures[1, True]


def test_every_tile_has_its_own_title_in_both_languages(game):
    titles = read_toml(game.folder / "text" / "moments.toml")["text"]["moment"]
    for language in ("en", "zh-tw"):
        assert len({titles[str(n)][language] for n, _ in SIDES}) == 20
