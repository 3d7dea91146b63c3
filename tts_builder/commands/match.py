import json
from typing import Any

import click

from rules_ref.rng import MAX_SEED
from tts_builder.catalog import find_game
from tts_builder.commands.progress import progress_bar
from tts_builder.match.play import arrange, play_match
from tts_builder.match.summary import describe, summarise


@click.command()
@click.argument("game_id", metavar="GAME")
@click.option(
    "--bots",
    default="normal,normal",
    show_default=True,
    metavar="LEVELS",
    help="One of random, easy and normal for each seat, with commas between.",
)
@click.option("--games", type=click.IntRange(min=1), default=100, show_default=True, metavar="N")
@click.option("--seed", type=click.IntRange(0, MAX_SEED), default=0, metavar="S", help="Which games to play.")
@click.option(
    "--option", "options", multiple=True, metavar="NAME=VALUE", help="An option of the game, as in a record."
)
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
def command(game_id: str, bots: str, games: int, seed: int, options: tuple[str, ...], as_json: bool) -> None:
    """Play the computer players of GAME against each other, rotating seats."""
    levels = bots.lower().replace(",", " ").split()
    match = arrange(find_game(game_id), levels, dict(map(_read_option, options)) or None, seed)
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
