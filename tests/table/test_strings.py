import re
import shutil
import tomllib
from pathlib import Path

import pytest

from tts_builder.base import resources
from tts_builder.base.errors import UserError
from tts_builder.make.pipeline import build_mod
from tts_builder.project.games import find_game


def entries(table, above=""):
    if "en" in table:
        yield above[1:], table
    for name, value in table.items():
        if isinstance(value, dict):
            yield from entries(value, f"{above}.{name}")


def test_every_string_of_the_framework_is_used_and_in_both_languages():
    catalogue = tomllib.loads((resources.TEMPLATES / "text" / "table.toml").read_text(encoding="utf-8"))
    lua = "".join(path.read_text(encoding="utf-8") for path in (resources.LUA / "table").rglob("*.lua"))
    prefixes = tuple(re.findall(r'say\("([^"]+)" \.\.', lua))
    for key, entry in entries(catalogue["text"]):
        assert f'say("{key}"' in lua or key.startswith(prefixes), key
        assert set(re.findall(r"\{\w+\}", entry["en"])) == set(re.findall(r"\{\w+\}", entry["zh-tw"])), key
        assert not entry["zh-tw"].isascii(), key


def test_a_string_that_the_catalogue_lacks_fails_the_build(tmp_path):
    project = shutil.copytree(Path(__file__).parent / "pebbles", tmp_path / "pebbles")
    source = project / "lua" / "games" / "pebbles" / "present.lua"
    added = """local _ = function(x) return say("promt"), say('hue.' .. x), say("refusal." .. x) end
-- say("in a comment")
local _ = 'say("in a string")'
"""
    source.write_text(added + source.read_text(encoding="utf-8"), encoding="utf-8")
    with pytest.raises(UserError) as caught:
        build_mod(find_game("pebbles", project), project)
    assert [(each.file, each.key, each.cause) for each in caught.value.problems] == [
        (source, "line 1", "the catalogue has no string 'promt'"),
        (source, "line 1", "no string in the catalogue begins with 'hue.'"),
    ]
    assert caught.value.problems[0].fix.endswith("Did you mean 'prompt'?")
