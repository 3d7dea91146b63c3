import json
from typing import Any

import click

from tts_builder.cli import options
from tts_builder.cli.progress import progress_bar
from tts_builder.project.games import find_game
from tts_builder.rule_tests.match.play import arrange, play_match
from tts_builder.rule_tests.match.summary import describe, summarise


@click.command("match")
@click.argument("game_id", metavar="GAME")
@click.option(
    "--bots",
    metavar="LEVELS",
    help="One of random, easy, normal and hard for each seat, with commas between. Without it, normal twice.",
)
@click.option(
    "--games",
    type=click.IntRange(min=1),
    default=100,
    show_default=True,
    metavar="N",
    help="How many to play.",
)
@options.seed
@click.option(
    "--option", "settings", multiple=True, metavar="NAME=VALUE", help="An option of the game, as in a record."
)
@options.as_json("the figures")
def command(
    game_id: str, bots: str | None, games: int, seed: int, settings: tuple[str, ...], as_json: bool
) -> None:
    """Play the computer players of GAME against each other, rotating seats."""
    levels = None if bots is None else bots.lower().replace(",", " ").split()
    match = arrange(find_game(game_id), levels, dict(map(_read_option, settings)) or None, seed)
    with progress_bar(f"Playing {match.game.id}") as progress:
        summary = summarise(match, play_match(match, games, progress=progress))
    click.echo(json.dumps(summary) if as_json else "\n".join(describe(summary)))


def _read_option(text: str) -> tuple[str, Any]:
    name, equals, value = text.partition("=")
    if not equals:
        raise click.BadParameter(f"{text!r} is not NAME=VALUE.", param_hint="--option")
    try:
        return name.strip(), json.loads(value)
    except (ValueError, RecursionError):
        return name.strip(), value.strip()
