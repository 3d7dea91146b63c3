"""The `tts` fixture. pytest loads this in every project, so it imports the table only when a test asks."""

from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from tts_builder.testing import Table


@pytest.fixture
def tts() -> "type[Table]":
    """Opens a save on the headless table: `tts("mod.json", seats=["White", "Red"])`."""
    from tts_builder.testing import Table

    return Table
