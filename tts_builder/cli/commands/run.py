import json
import math
from functools import partial
from pathlib import Path
from typing import Any

import click

from tts_builder.cli import options, printing, run_report
from tts_builder.cli.coverage_option import coverage_option
from tts_builder.emulator.table import Table, world_of
from tts_builder.tts.addresses import local_path

_LONGEST = 24 * 3600
_SECONDS, _SECONDS_IF_LATE = 2, 30


def _finite(_context: click.Context, _option: click.Parameter, seconds: float | None) -> float | None:
    if seconds is not None and math.isnan(seconds):
        raise click.BadParameter("it must be a number.")
    return seconds


@click.command("run")
@click.argument("save", type=Path)
@options.seats("Who sits at the table, with commas between. The first is the host.")
@click.option(
    "--seconds",
    type=click.FloatRange(0, _LONGEST),
    callback=_finite,
    metavar="N",
    help=f"Game time to run. Without it, {_SECONDS}, or {_SECONDS_IF_LATE} with --worst-case or --option.",
)
@click.option(
    "--exec", "snippets", metavar="LUA", multiple=True, help="Lua to run in Global, right after loading."
)
@options.sources
@options.config
@options.work_limit
@options.switches
@options.as_json("the objects, log, errors and notices")
@coverage_option
def command(
    save: Path,
    seats: list[str],
    seconds: float | None,
    snippets: tuple[str, ...],
    sources: tuple[Path, ...],
    config: Path | None,
    work_limit: float | None,
    worst_case: bool,
    switches: dict[str, Any],
    as_json: bool,
) -> None:
    """Run the scripts of SAVE, a save or a mod's folder, on a simulated table without TTS.

    The exit status is 1 if a script raised an error.
    """
    if seconds is None:
        seconds = _SECONDS_IF_LATE if worst_case or switches else _SECONDS
    settings, transcript = options.table_options(worst_case, switches), run_report.Transcript()
    try:
        table = Table(
            save,
            seats,
            strict=False,
            settle=False,
            options=settings,
            listener=None if as_json else transcript.hear,
            find_file=partial(local_path, near=[save if save.is_dir() else save.parent]),
            sources=sources,
            config=config,
            work_limit=work_limit,
        )
        for lua in snippets:
            table.execute(lua)
        table.wait(seconds)
    finally:
        transcript.finish()
    if world_of(table).global_.ui.missing and settings.screen_ui_works:
        printing.warning("Global's XML UI was not built on loading, and no script has built it since.")
    if as_json:
        report = {
            "objects": len(table.objects),
            "log": table.log,
            "errors": list(map(run_report.as_json, table.errors)),
            "notices": list(map(run_report.as_json, table.notices)),
        }
        printing.line(json.dumps(report, indent=2))
    else:
        run_report.print_notices(table.notices)
        printing.line(
            f"Ran {seconds:g} s. Objects on the table: {len(table.objects)}. Errors: {transcript.errors}."
        )
    printing.exit_if(table.errors)
