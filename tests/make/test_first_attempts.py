"""What a newcomer writes: each either builds as meant, or says what to write."""

import pytest
from PIL import Image

from tests.projects import picture, pieces

TABLE = 'tables.cards.file = "cards.csv"\n'
TILE = '[components.t]\nkind = "tile"\nsize = [9, 9]\n'
EACH = TABLE + TILE + 'each = "cards"\n'


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (TILE + 'front = "a.png"', 'Write { image = "a.png" }.'),
        (TILE + "front = {}\ncount = true", "count: true is not allowed here. Write a number."),
        (TILE + "front = {}\nthickness = true", "thickness: true is not allowed here. Write a number."),
        (TILE + "front = {}\nseats = []", "Move it above the first [heading]."),
        (TILE + 'front.image = "https://example.com/a.png"', "is a web address"),
        (TILE.replace("9]", "9, 9]") + "front = {}", "is too long. Write a list of two numbers."),
        (TILE.replace("9]", "1050]") + "front.pixels_per_mm = 1", "Give its size in millimetres"),
        (
            TABLE + TILE + 'front = {}\nname = "{name}"',
            'no row fills {name}. Give the component each = "cards".',
        ),
        (EACH + 'front = {}\ncount = "name"', "game.toml: components.t.count: 'name' is not a number"),
        (EACH + 'front.background = "{name}"', "t.1 (cards.csv, row 2): 'Ace' is not a colour"),
        ('[[components.t]]\nkind = "bag"', "[single brackets]"),
        ("data.day = 2024-01-01", "data.day: the rules cannot be given the date"),
        ("data.most = [1, inf]", "data.most[2]: the rules cannot be given inf or nan"),
        ('format = "1"', "Write format = 1."),
        ('include = ["txet/*.toml"]', "no file matches 'txet/*.toml'"),
        ('include = ["more.toml"]', "more.toml: include: an included file cannot include others"),
    ],
)
def test_the_message_says_what_to_write(project, body, message):
    project.write("cards.csv", "name\nAce\n")
    project.write("more.toml", 'include = ["other.toml"]')
    project.define(body)
    [error] = project.errors()
    assert message in error


def test_an_included_file_may_state_its_format(project):
    project.write("more.toml", "format = 1\n" + TILE + "front = {}")
    project.define('format = 1\ninclude = ["more.toml"]')
    assert len(pieces(project.build())) == 1


def test_a_picture_is_found_however_its_accent_is_spelt_and_an_empty_cell_draws_none(project):
    Image.new("RGB", (4, 4), "red").save(project.write("art/e\u0301.png", b""))
    project.write("cards.csv", "name,art\nA,É\nB,\n")
    project.define(EACH + 'front.image = "art/{art}.png"')
    images = [picture(each["CustomImage"]["ImageURL"]) for each in pieces(project.build())]
    assert [each.getpixel((9, 9)) for each in images] == [(255, 0, 0), (255, 255, 255)]


@pytest.mark.parametrize("title", ["Fire 🔥", "เกม", "W" * 300, "word " * 300 + "end"])
def test_any_title_builds(project, title):
    project.write("game.toml", f'title = "{title}"\nseats = [{{ colour = "White" }}]')
    assert project.build()["SaveName"] == title
