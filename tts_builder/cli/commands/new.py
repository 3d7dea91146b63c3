from pathlib import Path

import click

from tts_builder.make.new_project.create import create_project


@click.command("new")
@click.argument("folder", metavar="DIR", type=Path)
@click.option("--no-rules", is_flag=True, help="No script: players move the cards themselves.")
@click.option(
    "--cards", type=Path, metavar="FILE", help="No script, and the cards of your own .csv or .xlsx."
)
def command(folder: Path, no_rules: bool, cards: Path | None) -> None:
    """Start a project in DIR, a new or empty folder, with a small card game to change."""
    game = create_project(folder, rules=not (no_rules or cards), spreadsheet=cards)
    click.echo(f"Wrote the game {game} to {folder.resolve()}\nIn that folder, run:")
    click.echo(f"  ttsbuild all\n  ttsbuild play {game}")
