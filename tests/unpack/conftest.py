import pytest

from tests.unpack.support import Mod


@pytest.fixture
def mod(tmp_path):
    return Mod(tmp_path)
