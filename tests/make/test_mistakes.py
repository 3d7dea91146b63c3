"""A mistake is reported with its file, its key and the likely fix, and all at once."""

import copy
import tomllib

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.make.test_geometry import BOARD
from tests.projects import HEAD, Project
from tts_builder.base.errors import UserError
from tts_builder.make.draft import checked_blueprint
from tts_builder.project.definition import toml_files
from tts_builder.project.games import Game

TILE = '[components.t]\nkind = "tile"\nsize = [30, 30]\nfront = {}\n'


def test_every_mistake_is_reported_in_one_run(project):
    project.write(
        "more.toml",
        '[components.b]\nkind = "bagg"\n[components.c]\nkind = "bag"\ninside = "b"\ncolour = "gren"',
    )
    project.write("cards.csv", "name,count\nA,1\nB,two\n")
    project.define("""
    include = ["more.toml"]
    languages = ["en", "zh-tw"]
    text.hello.en = "Hello"
    table.slots.middle.at = [0, 0]
    tables.cards.file = "cards.csv"
    [components.a]
    kind = "tile"
    each = "cards"
    count = "{count}"
    name = "{nmae}"
    size = [10, 10]
    thicknes = 3
    place = "midle"
    front.image = "gone.png"
    """)
    assert sorted(project.errors()) == [
        "error: games/demo/cards.csv: row 3, for components.a.count: 'two' is not a number. Write how many copies there are.",
        "error: games/demo/game.toml: components.a.front.image: there is no file 'gone.png' (cards.csv, row 2). Paths start at the game's folder.",
        "error: games/demo/game.toml: components.a.front.image: there is no file 'gone.png' (cards.csv, row 3). Paths start at the game's folder.",
        "error: games/demo/game.toml: components.a.name: there is no column 'nmae'. Did you mean 'name'? For a plain brace, write it twice.",
        "error: games/demo/game.toml: components.a.place: the table has no slot 'midle'. Did you mean 'middle'?",
        "error: games/demo/game.toml: components.a.thicknes: there is no such key. Did you mean 'thickness'?",
        'error: games/demo/game.toml: text.hello: it has no text in zh-tw. Add zh-tw = "..."',
        "error: games/demo/more.toml: components.b.kind: 'bagg' is not allowed here. Did you mean 'bag'?",
        "error: games/demo/more.toml: components.c.colour: 'gren' is not a colour. Did you mean 'green'?",
    ]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("format = 2", "format: format 2 is newer than this ttsbuild reads (1). Upgrade"),
        ("credit = oops", "line 3, column 10: this is not TOML: Invalid value. Text goes between"),
        ('tags = ["a" "b"]', "this is not TOML: Unclosed array. Look for a missing comma or ]"),
        ("data = { a = 1 b = 2 }", "this is not TOML: Unclosed inline table. Look for a missing comma or }"),
        ('include = ["nope.toml"]', "nope.toml: there is no such file"),
        ("players = [2, 5]", "players: 2 to 5 players do not fit 2 seats"),
        ('table.kind = "RPG"', "table.kind: 'RPG' is not allowed here. Use one of: Table_RPG"),
        ('table.face.background = "red"', "table.face: this kind of table takes no picture"),
        ('table.snaps = [{ slots = "a.*" }]', "table.snaps[1].slots: no slot matches 'a.*'"),
        ('table.slots.a = { at = [0, 0], of = "b" }', "table.slots.a.of: no earlier slot is 'b'"),
        (TILE.replace("front", "frnot"), "components.t.frnot: there is no such key. Did you mean 'front'?"),
        (TILE.replace("front = {}", ""), "components.t.front: this key is missing"),
        (TILE.replace("[30, 30]", "[30]"), "components.t.size: [30] is too short"),
        (TILE.replace("[30, 30]", "[30, -1]"), "components.t.size[2]: -1 should be greater than"),
        (TILE.replace("{}", "{ layers = [{ size = 3 }] }"), "layers[1]: a layer needs exactly one of"),
        (
            TILE.replace("{}", '{ layers = [{ text = "a", slot = "b" }] }'),
            "layers[1].slot: the layout has no slot",
        ),
        (TILE.replace("{}", "{ pixels_per_mm = 99 }").replace("30", "300"), "29700 pixels is too large"),
        (TILE.replace("{}", '{ paint = "x" }'), "'x' should be a function in art/demo/paint.py"),
        (TILE + "locked = 3", "components.t.locked: 3 is not allowed here. Write true or false."),
        (TILE + "count = -1", "components.t.count: there cannot be -1 copies"),
        (TILE + "count = 999999999", "the game has more than 20,000 pieces"),
        (TILE + "place = [5000, 0]", "components.t.place: this is off the table"),
        (TILE + 'each = ["a", "a"]', "t.a (item 2 of each) has the same id as t.a (item 1 of each)"),
        (TILE + 'name.key = "titel"', "the catalogue has no 'titel'. Did you mean 'title'?"),
        ('components.b = { kind = "bag", inside = "b" }', "it lies in or on itself: b > b"),
        ('components.b = { kind = "infinite-bag" }', "an infinite bag copies one piece, and b holds none"),
        ('components.p = { kind = "built-in", object = "Pawn" }', "'Pawn' is not a piece of TTS's"),
    ],
)
def test_one_mistake_gives_one_message(project, body, message):
    project.define(body)
    [error] = project.errors()
    assert message in error


@pytest.mark.parametrize("text", ["a\\nb\\nc\\nd\\ne\\nf", "記" * 60, "\\U0001F600"])
def test_text_that_cannot_be_drawn_names_its_card_and_layer(project, text):
    project.define(f"""
    [components.card]
    kind = "cards"
    each = [{{ words = "ok" }}, {{ words = "{text}" }}]
    size = [30, 8]
    back = {{}}
    front.layers = [{{ shape = "star" }}, {{ text = "{{words}}", size = 4, min_size = 3 }}]
    """)
    [error] = project.errors()
    assert "game.toml: components.card.front.layers[2]: card.2 (item 2 of each): " in error


def test_a_painter_that_fails_is_reported_at_its_line(project):
    project.write("/art/demo/paint.py", "def x(canvas, face):\n    face.slots['nope']\n")
    project.define(TILE.replace("{}", '{ paint = "x" }'))
    assert project.errors() == ["error: art/demo/paint.py: line 2: drawing t: KeyError: 'nope'"]


def test_an_unknown_game_is_answered_with_the_nearest(project):
    project.define("")
    result = project.run("build", "dmeo")
    assert (result.exit_code, result.stderr) == (2, "error: there is no game 'dmeo'. Did you mean 'demo'?\n")


def places_in(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places_in(value[key])


ANYTHING = st.recursive(
    st.sampled_from(
        [0, -1, 2.5, float("nan"), True, "", "x", "{x}", "board", "board/mark", "left", "*", "cards"]
    ),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["en", "key", "at", "kind", "of"]), inner)
    ),
    max_leaves=4,
)
WHOLE = tomllib.loads(
    f'{HEAD}include = []\ntext.a.en = "b"\nnotebook = [{{ title = "a", body = "b" }}]\n{BOARD}'
)


@settings(max_examples=300, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(data=st.data())
def test_no_damaged_definition_gives_a_traceback(project, monkeypatch, data):
    document = copy.deepcopy(WHOLE)
    for _ in range(data.draw(st.integers(1, 3))):
        places = list(places_in(document))
        holder, key = places[data.draw(st.integers(0, len(places) - 1))]
        if data.draw(st.booleans()):
            holder[key] = data.draw(ANYTHING)
        else:
            del holder[key]
    project.write("global.lua", "")
    monkeypatch.setattr(toml_files, "read_toml", lambda path: document)
    try:
        assert checked_blueprint(Game("demo", project.root)).definition.seats
    except UserError as error:
        assert all(problem.file and problem.cause for problem in error.problems)


def test_a_script_that_would_fail_at_the_table_fails_the_build(project):
    project.define('script = { lua = "main.lua", ui = "main.xml" }')
    project.write("main.lua", "local x = 1\nPlayer.getPlayerz()")
    project.write("main.xml", "<Panel>")
    errors = "\n".join(project.errors())
    assert "main.lua:2" in errors
    assert "XmlUI:1" in errors
    assert not project.save_path.exists()


@pytest.mark.parametrize("folder", ["games", "games/demo"])
def test_a_folder_inside_games_is_not_taken_for_an_empty_project(project, folder):
    project.define("")
    [error] = Project(project.root / folder).errors()
    assert error.endswith("Run ttsbuild in the folder that holds games/.")
