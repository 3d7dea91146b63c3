import math

from hypothesis import given
from hypothesis import strategies as st

from tts_builder.base.box_index import BoxIndex

PLACES = st.integers(-40, 40).map(lambda quarters: quarters / 4)
SIZES = st.integers(0, 12).map(lambda halves: halves / 2) | st.sampled_from([50, 1e308])
BOXES = st.tuples(PLACES, PLACES, SIZES, SIZES)


@given(st.lists(BOXES), BOXES)
def test_every_box_that_meets_one_is_found_once_and_in_order(boxes, asked):
    index = BoxIndex(1)
    for number, box in enumerate(boxes):
        index.add(number, *box)
    found = index.near(*asked)
    assert found == sorted(set(found))
    x, y, width, height = asked
    for number, box in enumerate(boxes):
        if 2 * abs(box[0] - x) <= box[2] + width and 2 * abs(box[1] - y) <= box[3] + height:
            assert number in found


def test_far_boxes_are_left_out_and_impossible_ones_are_not():
    index = BoxIndex(1)
    for name, x in {"here": 0, "far": 9, "very far": 1e308, "nowhere": math.nan, "beyond": math.inf}.items():
        index.add(name, x, 0, 1, 1)
    assert index.near(0, 0) == ["here", "nowhere", "beyond"]
