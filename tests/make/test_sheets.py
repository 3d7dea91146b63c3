"""A sheet's short cuts leave each card as it would be alone."""

import pytest
from PIL import Image

from tests.projects import picture, pieces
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


def test_a_flood_of_errors_ends_in_a_count(project):
    project.define(DECK.replace("SECOND", '{ text = "A" }'))
    project.write("cards.csv", "name,ground\n" + "".join(f"{'W' * 60}{n},white\n" for n in range(60)))
    lines = project.errors()
    assert len(lines) == 51
    assert lines[-1] == "... and 10 more."
