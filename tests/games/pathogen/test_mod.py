"""The definition and the pictures that are built from it."""

from itertools import combinations

from PIL import Image

from tests.projects import spare
from tts_builder.base import resources
from tts_builder.project.definition.slots import expand
from tts_builder.project.games import find_game

GAME = find_game("pathogen", resources.ROOT)
SLOTS = expand(GAME.definition.table)


def centres(layout, parent, prefixes):
    slots = expand(GAME.definition.layouts[layout])
    return {
        SLOTS[parent].carrying(frame).centre for name, frame in slots.items() if name.startswith(prefixes)
    }


def table_centres(grid):
    return {frame.centre for name, frame in SLOTS.items() if name.startswith(grid) and name.count(".") == 1}


def test_the_painted_squares_and_cells_lie_under_the_slots_that_the_script_uses():
    squares = set().union(*(centres("tile", f"quarter.{quarter}", "square.") for quarter in "1234"))
    assert squares == table_centres("square.")
    assert centres("dial", "dial", ("outer.", "inner.", "centre")) == table_centres("cell.")
    assert SLOTS["corner.a1"].centre == (SLOTS["cell.a3"].x, SLOTS["cell.c1"].y)
    assert (len(squares), len(table_centres("cell."))) == (36, 21)


def test_the_areas_of_the_table_do_not_overlap():
    areas = ["title", "map", "compass", "tile-box", "mat.red", "mat.blue", "tray", "aid.en", "aid.zh-tw"]
    for one, other in combinations((SLOTS[name] for name in areas), 2):
        apart = 2 * abs(one.x - other.x) >= one.width + other.width
        assert apart or 2 * abs(one.y - other.y) >= one.height + other.height, (one, other)


def test_every_tile_picture_shows_its_face_in_unmistakable_colours(save, built):
    for row in GAME.rule_data["faces"]:
        design = f"{'tile' if row['side'] == 'a' else 'tile-b'}.{row['tile']}"
        name = spare(save, design)["CustomImage"]["ImageURL"].rpartition("/")[2]
        with Image.open(built("pathogen").parent / "assets" / name) as image:
            squares = image.convert("L").resize((3, 3), Image.Resampling.BOX).tobytes()
        seen = "".join("w" if light > 170 else "b" if light < 70 else "?" for light in squares)
        assert seen == row["squares"].replace("/", ""), design


def test_the_box_holds_every_component(save):
    on_table = [each.get("Memo") for each in save["ObjectStates"]]
    for side in ("red", "blue"):
        assert on_table.count(f"settlement.{side}") == 4
        assert on_table.count(f"compass-token.{side}") == 1
        assert [each["Memo"] for each in spare(save, f"supply.{side}")["ContainedObjects"]] == [
            f"token.{side}"
        ]
    pawns = {"pawn.shaman", "pawn.demon", "pawn.doctor", "pawn.angel"}
    assert pawns | {"dial", "signpost", "aid.en", "aid.zh-tw"} <= set(on_table)
    tiles = {each["Memo"] for each in spare(save, "tile-box")["ContainedObjects"]}
    assert tiles == {f"tile.{row['tile']}" for row in GAME.rule_data["faces"]}


def test_the_notebook_has_the_rules_and_the_credit_in_both_languages(save):
    notebook = "\n".join(tab["body"] for tab in save["TabStates"].values())
    for words in (
        "HOW TO WIN",
        "獲勝條件",
        "Kuan Chen",
        "深顏色工作室",
        "unofficial",
        "has not yet been run",
    ):
        assert words in notebook
