"""What `picture` and `play` share."""

from collections.abc import Callable
from typing import Any

import click

from tts_builder.emulator.model.colors import PLAYER_COLORS
from tts_builder.errors import suggest


def _color(_context: click.Context, _option: click.Parameter, text: str | None) -> str | None:
    color = text and text.strip().capitalize().replace("Gray", "Grey")
    if color is not None and color not in PLAYER_COLORS:
        raise click.BadParameter(f"TTS has no colour {text!r}. {suggest(color, PLAYER_COLORS)}")
    return color


def seat(help: str) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    return click.option("--seat", callback=_color, metavar="COLOUR", help=help)
