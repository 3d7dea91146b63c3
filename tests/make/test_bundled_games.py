"""What must hold for the mod of every bundled game."""

import json

import pytest
from PIL import Image

from tts_builder.base import resources
from tts_builder.base.files import limits
from tts_builder.check import check_save
from tts_builder.project.games import find_games
from tts_builder.tts.addresses import asset_uses, local_path
from tts_builder.tts.save_objects import walk


@pytest.fixture(params=[game.id for game in find_games(resources.ROOT)])
def save(request, built):
    return json.loads(built(request.param).read_bytes())


def test_check_finds_nothing_at_all(save):
    assert [str(finding) for finding in check_save(save)] == []


def test_no_asset_is_named_in_lua_or_xml(save):
    states = [save, *(found.state for found in walk(save))]
    text = "".join(state["LuaScript"] + state["XmlUI"] for state in states)
    names = {local_path(use.address).name for use in asset_uses(save)}
    assert names
    assert [name for name in [*names, "file:/"] if name in text] == []


def test_guids_are_unique(save):
    guids = [found.state["GUID"] for found in walk(save)]
    assert len(set(guids)) == len(guids)


def test_images_are_within_the_size_that_tts_advises(save):
    for path in {local_path(use.address) for use in asset_uses(save) if not use.address.endswith(".obj")}:
        with Image.open(path) as image:
            assert max(image.size) <= limits.ADVISED_IMAGE_SIDE, path


@pytest.mark.parametrize("save", ["pathogen", "vivid-memories"], indirect=True)
def test_the_notebook_says_what_this_is_in_both_languages(save):
    notebook = "".join(tab["body"] for tab in save["TabStates"].values()).lower()
    assert [
        words for words in ("unofficial", "stand-in", "not yet been run", "非官方") if words not in notebook
    ] == []
