import pytest

from tts_builder.base.errors import UserError
from tts_builder.base.files.documents import read_toml
from tts_builder.tts.save_file import parse_save


def test_a_save_may_have_comments_and_trailing_commas():
    save = b'// mine\n{"Note": "http://a /* b */ ,]", /* c */ "ObjectStates": [1, // d\n],}'
    assert parse_save(save, "x") == {"Note": "http://a /* b */ ,]", "ObjectStates": [1]}
    with pytest.raises(UserError, match="line 3, column 2"):
        parse_save(b"/* a\n*/\n{?", "x")


@pytest.mark.parametrize(
    ("line", "name"), [("a =\u00a01", "NO-BREAK SPACE"), ("a = [1，2]", "FULLWIDTH COMMA")]
)
def test_a_character_that_only_looks_right_is_named(tmp_path, line, name):
    (tmp_path / "a.toml").write_text(line, encoding="utf-8")
    with pytest.raises(UserError, match=name):
        read_toml(tmp_path / "a.toml")


@pytest.mark.parametrize("given", ["demo", "dist/demo"])
@pytest.mark.parametrize("command", ["check {}", "run {}", "picture {} out.png", "unpack {} out", "adopt {}"])
def test_a_game_given_for_its_save_leads_to_the_save(project, command, given):
    project.write("/dist/demo/demo.json", "{}")
    result = project.run(*command.format(given).split())
    assert result.exit_code == 2
    assert "Did you mean dist/demo/demo.json?" in result.output.replace("\\", "/")


@pytest.mark.parametrize(
    "line",
    [
        "[components.金幣]",
        "[components.épée]",
        "[components.my card]",
        "金幣 = 1",
        "pièce = 1",
        "a = { 木 = 1 }",
    ],
)
def test_a_name_that_needs_quotes_is_explained(tmp_path, line):
    (tmp_path / "a.toml").write_text(line, encoding="utf-8")
    with pytest.raises(UserError, match="needs quotes"):
        read_toml(tmp_path / "a.toml")
