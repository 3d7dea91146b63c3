"""Options that mean the same in every command that has them."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from rules_ref.rng import MAX_SEED
from tts_builder.base.errors import suggest
from tts_builder.emulator.options import Options, read_switch
from tts_builder.tts.colors import PLAYER_COLORS

Option = Callable[[Callable[..., Any]], Callable[..., Any]]

seed = click.option(
    "--seed",
    type=click.IntRange(0, MAX_SEED),
    default=0,
    show_default=True,
    metavar="S",
    help="Which games to play.",
)
tts_dir = click.option(
    "--tts-dir",
    type=Path,
    metavar="DIR",
    help="TTS's data folder, which holds Saves and Mods. Without it, the usual one.",
)
sources = click.option(
    "--sources",
    type=Path,
    multiple=True,
    metavar="DIR",
    help="A folder of the mod's Lua and XML, which take the place of the save's. It may be repeated.",
)
config = click.option(
    "--config",
    type=Path,
    metavar="FILE",
    help="The mod's settings. Without it, the ttsbuild.toml beside or above the mod, if there is one.",
)
work_limit = click.option(
    "--work-limit",
    type=float,
    metavar="N",
    help="Let a script do N times the usual work in one frame before it is stopped as endless.",
)


def asset_base_url(without_it: str = "file: addresses") -> Option:
    help = f"Where you will host the assets. Without it, {without_it}."
    return click.option("--asset-base-url", metavar="URL", help=help)


def as_json(what: str) -> Option:
    return click.option("--json", "as_json", is_flag=True, help=f"Print {what} as JSON.")


def seat(help: str) -> Option:
    def read(_context: click.Context, _option: click.Parameter, text: str | None) -> str | None:
        return None if text is None else _colour(text)

    return click.option("--seat", callback=read, metavar="COLOUR", help=help)


def seats(help: str, default: str = "White") -> Option:
    def read(_context: click.Context, _option: click.Parameter, text: str) -> list[str]:
        return [_colour(each) for each in text.split(",") if each.strip()]

    return click.option(
        "--seats", default=default, show_default=bool(default), callback=read, metavar="COLOURS", help=help
    )


def switches(command: Callable[..., Any]) -> Callable[..., Any]:
    """Gives the command `worst_case`, and `switches`: the settings of Options that the user has named."""
    command = click.option(
        "--option",
        "switches",
        multiple=True,
        callback=_switches,
        metavar="NAME=VALUE",
        help="Set one switch of the headless table, such as click_delay=0.5. It may be repeated.",
    )(command)
    help = "Add trouble that TTS may cause, such as late clicks, slow images and UI bugs."
    return click.option("--worst-case", is_flag=True, help=help)(command)


def table_options(worst_case: bool, switches: dict[str, Any]) -> Options:
    return Options.worst_case(**switches) if worst_case else Options(**switches)


def _switches(_context: click.Context, _option: click.Parameter, texts: tuple[str, ...]) -> dict[str, Any]:
    given = dict(map(read_switch, texts))
    Options(**given)  # so that a bad value is refused before any work
    return given


def _colour(text: str) -> str:
    colour = text.strip().capitalize().replace("Gray", "Grey")
    if colour not in PLAYER_COLORS:
        raise click.BadParameter(f"TTS has no colour {text!r}. {suggest(colour, PLAYER_COLORS)}")
    return colour
