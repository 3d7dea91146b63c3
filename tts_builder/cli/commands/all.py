import click

from tts_builder.cli import building, options
from tts_builder.project.games import find_games


@click.command("all")
@options.asset_base_url()
def command(asset_base_url: str | None) -> None:
    """Build every game of the project in this folder into dist/, or the bundled games if it has none."""
    building.build_into_dist(find_games(), asset_base_url)
