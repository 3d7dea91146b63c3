"""A sheet's short cuts leave each card as it would be alone."""

import io

import pytest
from PIL import Image

from tests.projects import picture, pieces
from tts_builder.drawing import flat_png
from tts_builder.make.assets import jobs

DECK = """
[tables.cards]
file = "cards.csv"

[components.card]
kind = "cards"
each = "cards"
size = [20, 30]
back.background = "navy"
front.background = "{ground}"
front.layers = [{ shape = "star", colour = "gold" }, SECOND, { text = "{name}" }, { shape = "ellipse", colour = "#00ff0040" }]
"""


def sheet(project):
    [deck] = pieces(project.build())
    return picture(next(iter(deck["CustomDeck"].values()))["FaceURL"])


@pytest.mark.parametrize("last_ground", ["white", "pink"])
@pytest.mark.parametrize("second", ['{ text = "A", valign = "top" }', '{ image = "dot.png", margin = 6 }'])
def test_drawing_the_common_layers_once_changes_no_pixel(project, monkeypatch, second, last_ground):
    project.define(DECK.replace("SECOND", second))
    project.write("cards.csv", f"name,ground\none,white\ntwo,white\nthree,{last_ground}\n")
    Image.new("RGB", (4, 4), "red").save(project.write("dot.png", b""))
    quick = sheet(project)
    monkeypatch.setattr(jobs, "shared_layers", lambda cells, game: None)
    (project.root / ".ttsbuild").rename(project.root / "old")
    assert sheet(project).tobytes() == quick.tobytes()


def test_strips_join_into_the_image():
    whole = Image.merge("RGB", [Image.effect_noise((37, 12), 80) for _ in range(3)])
    data = flat_png.encode(whole.crop((0, top, 37, top + 4)) for top in (0, 4, 8))
    Image.open(io.BytesIO(data)).verify()
    assert Image.open(io.BytesIO(data)).tobytes() == whole.tobytes()


def test_a_flood_of_errors_ends_in_a_count(project):
    project.define(DECK.replace("SECOND", '{ text = "A" }'))
    project.write("cards.csv", "name,ground\n" + "".join(f"{'W' * 60}{n},white\n" for n in range(60)))
    lines = project.errors()
    assert len(lines) == 51
    assert lines[-1] == "... and 10 more."
