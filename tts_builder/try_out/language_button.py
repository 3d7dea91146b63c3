"""The language button: all that `picture` and `play` know about mods of the table framework."""

from functools import cache

from tts_builder.base import resources
from tts_builder.base.files.documents import read_toml
from tts_builder.emulator.seat import Seat


@cache
def _names() -> dict[str, str]:
    return dict(read_toml(resources.TEMPLATES / "text" / "table.toml")["text"]["table"]["language"])


def ask_for_language(seat: Seat, language: str) -> bool:
    """TTS tells no script a player's language, so press the button that names it. False if none shows yet."""
    for button in seat.ui():
        if button.id == f"{seat.color}_language" and button.get("onClick") == "onTableClick":
            if button.text == _names().get(language):
                seat.click(button)
            return True
    return False
