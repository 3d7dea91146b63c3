"""The builder, `check`, the headless table and the picture agree about TTS."""

import pytest
from PIL import Image

from tests.emulator.saves import open_table
from tests.projects import pieces
from tts_builder.testing import Table, check_save

TOP = 0.96


@pytest.mark.parametrize(
    ("keys", "rests_at"),
    [
        ('kind = "built-in", object = "Notecard"', 1.035),
        ('kind = "built-in", object = "BlockSquare"', 1.46),
        ('kind = "built-in", object = "PlayerPawn"', TOP),
        ('kind = "bag"', 0.775),
        ('kind = "infinite-bag", contains = "die"', 0.944),
        ('kind = "cards", size = [63, 88], front = {}, back = {}', 1.032),
        ('kind = "tile", size = [60, 40], front = {}', TOP),
    ],
)
def test_a_piece_rests_where_real_saves_have_it(project, keys, rests_at):
    project.define(
        f"components.piece = {{ {keys}, locked = true, place = [0, 0] }}\n"
        'components.die = { kind = "built-in", object = "Die_6", count = 0 }\n'
        'components.next = { kind = "built-in", object = "BlockSquare", locked = true }'
    )
    save = project.build()
    assert pieces(save, "piece")[0]["Transform"]["posY"] == pytest.approx(rests_at)
    table = Table(save)
    box, beside = table.find(tag="piece").bounds, table.find(tag="next").bounds
    assert box.center.y - box.size.y / 2 == pytest.approx(TOP)
    # The builder leaves a gap of 0.6 beside what it thinks the piece's size is.
    gaps = (abs(beside.center[axis]) - (box.size[axis] + 1) / 2 for axis in (0, 2))
    assert max(gaps) == pytest.approx(0.6, abs=0.02)


@pytest.mark.parametrize("kind", ["Table_RPG", "Table_Custom", "Table_Custom_Square"])
def test_a_seat_is_built_where_a_save_without_hand_zones_has_it(project, kind):
    project.define(f'table.kind = "{kind}"')
    lua = "local p = Player.Green.getHandTransform().position return {p.x, p.z}"
    assert Table(project.build()).execute(lua) == Table({"Table": kind, "ObjectStates": []}).execute(lua)


def test_the_square_table_is_drawn_at_the_size_that_it_was_painted_for(project):
    project.define(
        'table = { kind = "Table_Custom_Square", slots.spot = { at = [635, 0], size = [12, 12] }, face = '
        '{ pixels_per_mm = 1, layers = [{ slot = "spot", shape = "rectangle", colour = "#f00" }] } }'
    )
    project.build()
    project.run("picture", project.save_path, "out.png", "--region", "24,-1,26,1", "--size", 21)
    with Image.open(project.root / "out.png") as image:
        assert image.getpixel((10, 10)) == pytest.approx((255, 0, 0), abs=10)


@pytest.mark.parametrize(
    ("xml", "severity"),
    [
        ("<Text>Salt & pepper</Text>", "warning"),
        ("<Text>&nbsp;</Text>", "warning"),
        ("<Text>", "error"),
        ("<A b=c/>", "error"),
    ],
)
def test_xml_fails_to_load_exactly_when_check_calls_it_an_error(xml, severity):
    table = open_table(xml=xml, strict=False)
    [finding] = check_save(table.save())
    assert (finding.severity, bool(table.errors)) == (severity, severity == "error")
    assert [node.text for node in table.seats[0].ui()] == ([] if table.errors else [xml[6:-7]])
