import pytest

from tests.try_out.mods import Mod


@pytest.fixture
def mod(tmp_path):
    return Mod(tmp_path)


@pytest.fixture(scope="module")
def browser():
    from tests.try_out.browsing import chromium

    with chromium() as browser:
        yield browser
