import pytest

from tests.edit.support import Mod


@pytest.fixture
def mod(tmp_path):
    return Mod(tmp_path)
