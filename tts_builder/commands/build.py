import click

from tts_builder.catalog import find_game
from tts_builder.commands.shared import building, options


@click.command("build")
@click.argument("game_id", metavar="GAME")
@options.asset_base_url()
def command(game_id: str, asset_base_url: str | None) -> None:
    """Build GAME into dist/GAME/."""
    building.build_into_dist([find_game(game_id)], asset_base_url)
