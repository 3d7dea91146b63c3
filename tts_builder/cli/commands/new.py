from pathlib import Path

import click

from tts_builder.cli import printing
from tts_builder.make.new_project.card_columns import EXAMPLE, read_card_list
from tts_builder.make.new_project.create import create_project


@click.command("new")
@click.argument("folder", metavar="DIR", type=Path)
@click.option(
    "--example",
    type=click.Choice(["prototype", "dice"]),
    help="Another game: a prototype with every kind of piece and no Lua, or a dice game with Lua rules.",
)
@click.option("--no-rules", is_flag=True, help="No script: players move the cards themselves.")
@click.option(
    "--cards", type=Path, metavar="FILE", help="No script, and the cards of your own .csv, .xlsx or .ods."
)
@click.option("--sheet", metavar="NAME", help="The sheet with the cards. The default is the first.")
@click.option("--header-row", type=click.IntRange(1), metavar="N", help="The row that names the columns.")
@click.option("--encoding", metavar="NAME", help="The encoding of a .csv that is not Unicode, such as GBK.")
def command(
    folder: Path,
    example: str | None,
    no_rules: bool,
    cards: Path | None,
    sheet: str | None,
    header_row: int | None,
    encoding: str | None,
) -> None:
    """Start a project in DIR, a new or empty folder, with a small card game to change."""
    if not cards and (sheet or header_row or encoding):
        raise click.UsageError("--sheet, --header-row and --encoding need --cards.")
    if example and (cards or no_rules):
        raise click.UsageError("--example cannot go with --cards or --no-rules.")
    card_list = read_card_list(cards, sheet, header_row, encoding) if cards else EXAMPLE
    game = create_project(folder, rules=not (no_rules or cards), cards=card_list, example=example)
    printing.lines(card_list.report)
    printing.line(f"Wrote the project to {folder.resolve()}\nIts game's id is {game!r}. In that folder, run:")
    printing.line(f"  ttsbuild all\n  ttsbuild play {game}")
    if game == "game":  # what any name with no Latin letters comes to
        printing.line(
            "Two games with one id replace each other in TTS. For an id of its own, "
            "run `ttsbuild new` again with a name in the letters a to z, and write the title in game.toml."
        )
