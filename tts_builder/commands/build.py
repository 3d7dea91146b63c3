import click

from tts_builder.catalog import find_game
from tts_builder.commands import building


@click.command("build")
@click.argument("game")
@building.asset_base_url
def command(game: str, asset_base_url: str | None) -> None:
    """Build GAME into dist/GAME/."""
    building.build_into_dist([find_game(game)], asset_base_url)
