"""Published saves are not ours to keep here. Set TTSBUILD_REAL_SAVES to a folder of them."""

import os
from pathlib import Path

import pytest

FOLDER = os.environ.get("TTSBUILD_REAL_SAVES")


@pytest.mark.parametrize("save", sorted(Path(FOLDER).glob("*.json")) if FOLDER else [], ids=str)
def test_a_published_save_returns_equal_with_its_sources_recovered(mod, save):
    mod.unpack_bytes(save.read_bytes())
    for name, data in mod.files().items():
        assert not any(mark in data for mark in (b"----#include", b"<!-- include", b'__bundle_register("')), (
            name
        )
    mod.resave_as_on_windows()
    mod.assert_returns_equal()
