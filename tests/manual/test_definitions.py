import re
import tomllib

from jsonschema import Draft7Validator

from tests.manual import key_reference
from tests.projects import pieces
from tts_builder.base import resources
from tts_builder.base.files import limits
from tts_builder.project.definition.schema import definition_schema

PAGE = (resources.ROOT / "docs" / "definitions.md").read_text(encoding="utf-8")


def blocks(language):
    return "\n".join(re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL))


def test_the_reference_of_keys_is_current():
    written = key_reference.PAGE.read_text(encoding="utf-8")
    assert written == key_reference.page(), "run: python -m tests.manual.key_reference"


def test_the_examples_make_one_game(project):
    project.write("game.toml", blocks("toml"))
    project.write("goods.csv", blocks("csv"))
    save = project.build()
    assert len(pieces(save, "ship.red")) == len(pieces(save, "quay")) == 1
    [deck] = [each for each in pieces(save) if "DeckIDs" in each]
    assert [card["Nickname"] for card in deck["ContainedObjects"]] == ["Tea / 茶"] * 4 + ["Silk / 絲"] * 2


def test_every_limit_is_stated():
    for name in filter(str.isupper, vars(limits)):
        value = getattr(limits, name)
        shown = f"{value // 2**20} MB" if name.endswith("BYTES") else f"{value:,}"
        assert f" {shown} " in PAGE or f" {value} " in PAGE, name


def test_the_schema_suits_every_bundled_file_and_finds_mistakes():
    Draft7Validator.check_schema(definition_schema())
    validator = Draft7Validator(definition_schema())
    files = list((resources.ROOT / "games").rglob("*.toml"))
    assert files
    for path in files:
        validator.validate(tomllib.loads(path.read_text(encoding="utf-8")))
    for wrong in ("titel = 'x'", "minutes = [1]", "minutes = [1, 'x']", "components.a.kind = 'tile'"):
        assert not validator.is_valid(tomllib.loads(wrong)), wrong
