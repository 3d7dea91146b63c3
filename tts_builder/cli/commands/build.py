import click

from tts_builder.cli import building, options
from tts_builder.project.games import find_game


@click.command("build")
@click.argument("game_id", metavar="GAME")
@options.asset_base_url()
def command(game_id: str, asset_base_url: str | None) -> None:
    """Build GAME into dist/GAME/."""
    building.build_into_dist([find_game(game_id)], asset_base_url)
