"""The language button: all that `picture` and `play` know about mods of the table framework."""

from functools import cache

from tts_builder.base import resources
from tts_builder.base.files.documents import read_toml
from tts_builder.emulator.seat import Seat
from tts_builder.emulator.views.ui import UiNode


@cache
def _names() -> dict[str, str]:
    return dict(read_toml(resources.TEMPLATES / "text" / "table.toml")["text"]["table"]["language"])


def _button(seat: Seat) -> UiNode | None:
    name = f"{seat.color}_language"
    return next(
        (node for node in seat.ui() if node.id == name and node.get("onClick") == "onTableClick"), None
    )


def language_shown(seat: Seat) -> str | None:
    """The button names the other one. None if it does not show."""
    button = _button(seat)
    others = [language for language, name in _names().items() if button and button.text != name]
    return others[0] if len(others) == 1 else None


def ask_for_language(seat: Seat, language: str) -> bool:
    """TTS tells no script a player's language, so press the button that names it. False if none shows yet."""
    button = _button(seat)
    if button and button.text == _names().get(language):
        seat.click(button)
    return button is not None
