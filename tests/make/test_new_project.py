import json
import tomllib

import pytest
from jsonschema import Draft7Validator
from PIL import Image

from tests.projects import Project, files_under, picture, pieces
from tts_builder.make.draft import checked_blueprint
from tts_builder.project.games import find_games
from tts_builder.testing import Table


def new(project, *options, name="demo"):
    result = project.run("new", name, *options)
    assert result.exit_code == 0, result.output
    return Project(project.root / name)


def deck_of(save):
    [deck] = [each for each in pieces(save) if "DeckIDs" in each]
    return deck["ContainedObjects"]


def test_a_whole_game_is_played_by_dragging_and_card_text_stays_text(project):
    made = new(project)
    name, shown = "<b>&]]{who}\\[i]{en}x{de}y", "＜b＞&]]{who}\\［i］｛en｝x｛de｝y"
    cards = made.root / "games/demo/cards.csv"
    cards.write_bytes(cards.read_bytes().replace(b"Meteors", name.encode()))
    table = Table(made.build(), seats=["White", "Green"])
    table.seats[0].click("Start")
    for _ in range(18):
        table.wait(2.5)
        [seat] = [each for each in table.seats if any("your hand" in text for text in each.view().texts)]
        seat.drag(seat.hand[0], (0, 0))
    table.wait(3)
    assert "The last card has been played." in table.log[-1]
    assert sum(f"plays the {shown}." in line for line in table.log) == 4


def test_without_rules_there_is_a_deck_and_no_code(project):
    made = new(project, "--no-rules")
    save = made.build()
    assert (len(deck_of(save)), save["LuaScript"]) == (18, "")
    assert not [path for path in files_under(made.root) if path.suffix in (".py", ".lua")]


def test_finished_pictures_fill_the_cards(project):
    project.write("/list.csv", "清單\n名稱;張數;圖\n火;2;Fire.png\n".encode("cp950"))
    Image.new("CMYK", (30, 40), (0, 255, 255, 0)).save(project.write("/art/fire.png", b""), "TIFF")
    cards = deck_of(new(project, "--cards", "list.csv").build())
    assert [card["Nickname"] for card in cards] == ["火", "火"]
    assert picture(cards[0]["CustomDeck"]["1"]["FaceURL"]).getpixel((5, 5)) == (255, 0, 0)


@pytest.mark.parametrize("cell", ["gone.png", "../up.png"])
def test_a_picture_that_cannot_be_copied_is_named_and_nothing_is_written(project, cell):
    project.write("/up.png", b"")
    project.write("/in/list.csv", f"name,art\nA,{cell}\n")
    result = project.run("new", "demo", "--cards", "in/list.csv")
    assert f"row 2, column art: there is no picture '{cell}'" in result.stderr
    assert not (project.root / "demo").exists()


@pytest.mark.parametrize(
    ("folder", "game", "title"),
    [
        ("my_game", "my-game", "My Game"),
        ("Renée's {Big} Game #2", "renees-big-game-2", "Renée's {Big} Game #2"),
        ("疫途 🔥", "game", "疫途 🔥"),
        ("2048", "game-2048", "2048"),
        ("(con)", "game-con", "(con)"),
    ],
)
def test_any_folder_name_gives_a_game(project, folder, game, title):
    [found] = find_games(new(project, name=folder).root)
    assert (found.id, checked_blueprint(found).definition.title) == (game, title)


def test_a_folder_that_is_not_empty_is_refused(project):
    project.write("/demo/mine.txt", "mine")
    result = project.run("new", "demo")
    assert (result.exit_code, "not empty" in result.stderr) == (2, True)
    assert list(files_under(project.root).values()) == [b"mine"]


def test_each_toml_file_names_a_schema_that_it_satisfies(project):
    files = list(new(project).root.rglob("*.toml"))
    assert len(files) == 3
    for path in files:
        text = path.read_text(encoding="utf-8")
        schema = json.loads((path.parent / text.splitlines()[0].removeprefix("#:schema ")).read_bytes())
        Draft7Validator(schema).validate(tomllib.loads(text))
    assert schema == json.loads(project.run("schema").stdout)


def test_the_new_game_refuses_an_option_that_it_does_not_have(project):
    made = new(project)
    record = made.write("/record.json", '{"game": "demo", "seed": 1, "options": {"rounds": 2}}')
    result = made.run("replay", record)
    assert (result.exit_code, "options.rounds: is not an option" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("cell", "advice"), [("fox.png", "Did you mean 'Fox.jpg'?"), ("hen.png", "leave the cell empty")]
)
def test_a_missing_picture_gets_advice(project, cell, advice):
    project.write("/pictures/Fox.jpg", b"")
    project.write("/list.csv", f"name,art\nA,{cell}\n")
    assert advice in project.run("new", "demo", "--cards", "list.csv").stderr


def test_a_game_that_is_named_from_outside_or_by_its_folder_is_pointed_out(project):
    new(project, "--no-rules", name="my-game")
    made = new(project, "--no-rules", name="夜市 大亨")
    assert project.run("build", "my-game").stderr.endswith('first: cd "my-game".\n')
    assert """cd "夜市 大亨". The game's id is 'game'.""" in project.run("build", "夜市 大亨").stderr
    assert "Write the game's id: game." in made.run("build", "夜市 大亨").stderr


@pytest.mark.parametrize(
    ("text", "warned"), [("｛效果｝", True), ("{效果｝", True), ("｛效果}", True), ("｛其他｝", False)]
)
def test_a_column_in_full_width_braces_gets_a_warning(project, text, warned):
    project.write("/list.csv", "名稱,效果\n火,抽一張牌\n")
    made = new(project, "--cards", "list.csv")
    cards = made.root / "games/demo/cards.toml"
    cards.write_bytes(cards.read_bytes().replace('text = "{效果}"'.encode(), f'text = "{text}"'.encode()))
    result = made.run("all")
    assert (result.exit_code, "Write {效果}." in result.stderr) == (0, warned)


def fronts(project, name, rows):
    project.write("/list.csv", rows)
    assert (
        new(project, "--cards", "list.csv", name=name)
        .run("print", name, "a.pdf", "--png", "shop", "--copies", "mat=0")
        .exit_code
        == 0
    )
    return [path.read_bytes() for path in sorted((project.root / name / "shop").glob("*-front.png"))]


def test_the_footer_has_no_label_for_an_empty_cell_but_shows_a_zero(project):
    empty, zero = fronts(project, "all", "Name,Cost,Power,VP\nA,1,2,\nA,1,2,0\n")
    assert [empty] == fronts(project, "fewer", "Name,Cost,Power\nA,1,2\n") != [zero]


def test_the_fullest_footer_fits(project):
    headings = "Victory points at the end,Cost in gold and wood,Minimum player count,遊戲結束時獲得的勝利分數"
    project.write("/list.csv", f"Name,{headings}\nA,{'W' * 16},Legendary beasts,{'龍' * 16},{'龍' * 16}\n")
    new(project, "--cards", "list.csv").build()


def test_an_id_that_other_projects_get_too_is_pointed_out(project):
    assert "an id of its own" not in project.run("new", "demo").stdout
    assert "an id of its own" in project.run("new", "夜市").stdout
