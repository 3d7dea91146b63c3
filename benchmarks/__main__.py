import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from benchmarks import builds, decks, headless_table, illustrated, large_inputs, play, saves, startup
from benchmarks.bench import CHECKOUT, Bench, CommandFailed, WrongOutput
from benchmarks.report import HEADING, hardware

GROUPS = {
    "build": builds.rows,
    "deck": decks.beside_factory,
    "large-deck": decks.tenfold,
    "illustrated": illustrated.rows,
    "picture": large_inputs.pictures,
    "refusals": large_inputs.refusals,
    "saves": saves.rows,
    "play": play.rows,
    "calls": headless_table.calls,
    "verify": headless_table.verify,
    "help": startup.rows,
}


@click.command(context_settings={"help_option_names": ["-h", "--help"]})
@click.option("--only", multiple=True, type=click.Choice(GROUPS), help="Only these rows. May be repeated.")
@click.option(
    "--saves",
    "saves_folder",
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    help="A folder that holds brass.json and ark-nova.json.",
)
@click.option(
    "--rivals",
    type=click.Path(file_okay=False, resolve_path=True, path_type=Path),
    default=CHECKOUT / ".ttsbuild" / "rivals",
    help="The virtual environment to install the other tools in. Without it, .ttsbuild/rivals.",
)
@click.option("--repeats", type=click.IntRange(min=1), default=3, help="Turns for each side; 3 unless given.")
def main(only: tuple[str, ...], saves_folder: Path | None, rivals: Path, repeats: int) -> None:
    """Measure ttsbuild beside other tools, and print a Markdown table.

    The exit status is 1 if a target is missed or a measurement fails.
    """
    all_well = True
    _say(f"{hardware()}.\n\n{HEADING}")
    with TemporaryDirectory(prefix="ttsbuild-") as scratch:
        bench = Bench(Path(scratch), repeats, saves_folder, rivals)
        for name in only or GROUPS:
            try:
                for row in GROUPS[name](bench):
                    _say(str(row))
                    all_well &= not row.missed
            except (CommandFailed, WrongOutput) as error:
                click.echo(f"error: {name}: {error}", err=True)
                all_well = False
    sys.exit(0 if all_well else 1)


def _say(line: str) -> None:
    click.echo(line.encode("utf-8"))  # a redirected stream on Windows has no ≤


if __name__ == "__main__":
    main(prog_name="python -m benchmarks")
