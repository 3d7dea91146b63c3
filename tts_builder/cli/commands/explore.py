import json
from pathlib import Path
from typing import Any

import click

from tts_builder.base.errors import Problem, UserError
from tts_builder.base.files import atomic
from tts_builder.cli import options, printing
from tts_builder.cli.coverage_option import coverage_option
from tts_builder.cli.progress import progress_bar
from tts_builder.explore import report
from tts_builder.explore.opening import Opening
from tts_builder.explore.pasted_tests import tests_for
from tts_builder.explore.run import Exploration

_INTERRUPTED = 130


@click.command("explore")
@click.argument("save", type=Path)
@options.seats("Who sits at the table. Without it, up to four colours that have a hand zone.", default="")
@click.option(
    "--steps",
    type=click.IntRange(1),
    default=1000,
    show_default=True,
    metavar="N",
    help="How many presses, waits and reloads to make.",
)
@click.option("--seed", type=click.IntRange(0), default=0, metavar="S", help="Which orders to try.")
@click.option(
    "--replays",
    type=click.IntRange(0),
    metavar="N",
    help="How often to load the mod to shorten each error's steps. Without it, 60, or fewer for a large mod.",
)
@click.option("--swallowed", is_flag=True, help="Count an error that a pcall caught as an error.")
@click.option("--tests", type=Path, metavar="FILE", help="Also write the tests to this new file.")
@options.sources
@options.config
@options.work_limit
@options.switches
@options.as_json("the errors, tests, notices and controls")
@coverage_option
def command(
    save: Path,
    seats: list[str],
    steps: int,
    seed: int,
    replays: int | None,
    swallowed: bool,
    tests: Path | None,
    sources: tuple[Path, ...],
    config: Path | None,
    work_limit: float | None,
    worst_case: bool,
    switches: dict[str, Any],
    as_json: bool,
) -> None:
    """Press every control of SAVE that a player could reach, and write a test for each script error.

    SAVE is a save or a mod's folder. Ctrl+C reports what has been found. The exit status is 1 if a script
    raised an error.
    """
    if tests and tests.exists():
        raise UserError(Problem(tests, "this file exists already", fix="Delete it, or name another."))
    opening = Opening(save, tuple(seats), switches, worst_case, config, sources, work_limit)
    exploration = Exploration(opening.table, seed, swallowed)
    try:
        if not seats:
            opening.choose_seats()
        with progress_bar("Pressing", when_piped=True) as progress:
            exploration.walk(steps, progress)
        with progress_bar("Shortening the steps to each error", when_piped=True) as progress:
            exploration.shorten(progress, replays)
    except KeyboardInterrupt:
        exploration.interrupted = True
    if as_json:
        printing.line(json.dumps(report.as_data(exploration, opening), indent=2))
    else:
        printing.lines(report.describe(exploration, opening))
    if tests and exploration.trails:
        text = "\n\n".join(tests_for(exploration.trails.values(), opening))
        atomic.write_bytes(tests, text.encode("utf-8"))
    printing.exit_if(exploration.trails)
    if exploration.interrupted:
        raise click.exceptions.Exit(_INTERRUPTED)
