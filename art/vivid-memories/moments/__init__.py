"""The pictures of the twenty moments. Each has a dream, and the same scene once it has come true."""

from tts_builder.drawing import Box, Canvas, rect

from . import creatures, friends, heroes, journeys, sea, sky, stage, wonders
from .brush import VIEW, finish

# In tile order, so that each picture echoes its tile: blue, green, purple, yellow, red.
_MOMENTS = (
    (sea.bathtub, sea.tall_ship),
    (creatures.toy_dinosaur, creatures.jungle_giant),
    (sky.cardboard_rocket, sky.among_planets),
    (wonders.sandcastle, wonders.golden_castle),
    (heroes.blanket_cape, heroes.over_the_town),
    (sea.goldfish_bowl, sea.coral_reef),
    (wonders.seedling, wonders.beanstalk),
    (stage.first_steps, stage.swan_lake),
    (creatures.paper_mane, creatures.lion),
    (journeys.chair_train, journeys.express),
    (friends.snow_bear, friends.polar_bear),
    (creatures.kite, creatures.dragon),
    (heroes.hobby_horse, heroes.unicorn),
    (sky.hammock, sky.fishing_for_stars),
    (journeys.soapbox, journeys.grand_prix),
    (friends.box_robot, friends.giant_robot),
    (friends.tea_party, friends.forest_feast),
    (stage.pots_and_pans, stage.concert),
    (sky.laundry_basket, sky.balloon_flight),
    (wonders.easel, wonders.firebird),
)


def draw_moment(canvas: Canvas, box: tuple[float, float, float, float], number: int, come_true: bool) -> None:
    """Fills a 4:3 box with a picture. Tiles count from 1, and a longer deck repeats the pictures."""
    dream, true = _MOMENTS[(number - 1) % len(_MOMENTS)]
    with canvas.clip(rect(box)), canvas.fit(VIEW, Box(*box), cover=True):
        (true if come_true else dream)(canvas)
        finish(canvas)
