"""What `new --cards` says, and that the build reads the same cards."""

import re

import pytest

from tests.projects import Project, pieces
from tests.workbooks import excel
from tts_builder.base import resources


def new(project, content, *options):
    project.write("/list", content)
    return project.run("new", "demo", "--cards", "list", *options)


def cards(project):
    [deck] = [each for each in pieces(Project(project.root / "demo").build()) if "DeckIDs" in each]
    return sorted((card["Nickname"], card["Description"]) for card in deck["ContainedObjects"])


def hide(book):
    book["Cards"].row_dimensions[4].hidden = book["Cards"].column_dimensions["D"].hidden = True
    book["Old"].sheet_state = "hidden"


BOOK = excel(
    hide,
    Cards=[
        ["My game"],
        ["Name", "Qty", "Effect", "Balance", "VP", "Flavour", "Art"],
        ["Fox", 2, (1, '+0" VP"'), 9, 1, "Quick, brown and very fond of hens", None, "ask Kim"],
        ["Hen", 1, (0.5, "0%"), 8, 2],
        ["Egg", 0],
    ],
    Budget=[["Name", "Qty", "Effect", "VP"], ["Printing", 2, "Paid", 0]],
    Old=[["Name"], ["Rat"]],
)


def test_every_row_column_and_sheet_is_accounted_for(project):
    assert new(project, BOOK).stdout.split("Wrote")[0].splitlines() == [
        "Read list, sheet 'Cards'.",
        "The header is row 2.",
        "3 cards from 3 rows.",
        "  A Name: the card's name",
        "  B Qty: the number of copies",
        "  C Effect: the card's text",
        "  D Balance: not used: it is hidden",
        "  E VP: in the card's footer",
        "  F Flavour: not used: the card has no room for it",
        "  G Art: not used: it is empty",
        "  H: not used: it has no heading",
        "To show another column, write its name in braces in a layer of cards.toml.",
        "Row 1 is above the header, and is no card: My game",
        "If the header is another row, name it with --header-row.",
        "With 0 copies: row 5.",
        "Hidden, but read as cards: row 4.",
        "Sheets that were not read: 'Budget', 'Old' (hidden).",
        "Choose one with --sheet, or give each deck its own table and component in cards.toml.",
    ]
    assert cards(project) == [("Fox", "+1 VP"), ("Fox", "+1 VP"), ("Hen", "50%")]


def test_the_build_reads_the_chosen_sheet(project):
    assert new(project, BOOK, "--sheet", "Budget").exit_code == 0
    assert cards(project) == [("Printing", "Paid")] * 2


def test_the_build_reads_the_chosen_encoding_and_header(project):
    content = "Name,Count\nName,Count\n火,2\n".encode("gbk")
    assert "--encoding" in new(project, content).stderr
    assert (
        "as GBK.\nThe header is row 2."
        in new(project, content, "--encoding", "GBK", "--header-row", "2").stdout
    )
    assert cards(project) == [("火", "")] * 2


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("Axe,2,Hit\nBow,1,Shoot\n", "row 1: this row looks like a card"),
        ("Name,Count\nAxe,2\nBow,\n", "row 3, column count: the cell is empty"),
        ("Name,Count\nAxe,2\nBow,-1\n", "row 3, column count: there cannot be -1 copies"),
        ("Name,Count\n", "it has no cards"),
        ("<html><table></table></html>", "this is a web page"),
    ],
)
def test_a_list_that_would_lose_cards_writes_nothing(project, content, message):
    assert message in new(project, content).stderr
    assert not (project.root / "demo").exists()


def test_a_sheet_needs_a_spreadsheet(project):
    assert "need --cards" in project.run("new", "demo", "--sheet", "Cards").stderr


def test_a_count_is_the_stored_number(project):
    assert new(project, excel(Cards=[["Name", "Count", "Text"], ["Fox", (2, '"x"0'), "Run"]])).exit_code == 0
    assert cards(project) == [("Fox", "Run")] * 2


def test_the_manuals_second_deck_is_built(project):
    page = (resources.ROOT / "docs" / "spreadsheets.md").read_text(encoding="utf-8")
    [example] = re.findall(r"```toml\n(.*?)```", page, re.DOTALL)
    header = ["Name", "Count"]
    project.write("/list.xlsx", excel(Heroes=[header, ["Fox", 2]], Monsters=[header, ["Rat", 3]]))
    assert project.run("new", "demo", "--cards", "list.xlsx").exit_code == 0
    with (project.root / "demo/games/demo/cards.toml").open("a", encoding="utf-8") as file:
        file.write(f"\n{example}")
    decks = [each["DeckIDs"] for each in pieces(Project(project.root / "demo").build()) if "DeckIDs" in each]
    assert sorted(map(len, decks)) == [2, 3]
