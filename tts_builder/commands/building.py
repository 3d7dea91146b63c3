"""What the commands that build share: an option, the progress bar and the report."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import click

from tts_builder.build.making import Progress
from tts_builder.build.mod import Mod
from tts_builder.build.output import DIST, hosted_under, write_mod
from tts_builder.build.pipeline import build_mod
from tts_builder.catalog import Game
from tts_builder.errors import Problem, UserError

asset_base_url = click.option(
    "--asset-base-url", metavar="URL", help="Where the assets will be hosted. Without it, file: addresses."
)


def build_with_progress(game: Game) -> Mod:
    with _progress_bar(f"Drawing {game.id}") as progress:
        mod = build_mod(game, progress=progress)
    for warning in mod.warnings:
        click.echo(f"warning: {warning}", err=True)
    return mod


def build_into_dist(games: Sequence[Game], base_url: str | None) -> None:
    """A game that fails does not stop the others."""
    address_of = None if base_url is None else hosted_under(base_url)
    problems: list[Problem] = []
    for game in games:
        try:
            mod = build_with_progress(game)
        except UserError as error:
            problems += error.problems
            continue
        save = write_mod(mod, DIST / game.id, address_of)
        megabytes = sum(map(len, mod.assets.values())) / 2**20
        click.echo(
            f"{save}: {len(mod.save['ObjectStates'])} objects, {len(mod.assets)} assets, {megabytes:.1f} MB"
        )
    if problems:
        raise UserError(*problems)


@contextmanager
def _progress_bar(title: str) -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    import rich.console
    import rich.markup
    import rich.progress

    # No refresh thread: forking workers beside one is unsafe.
    with rich.progress.Progress(
        console=rich.console.Console(stderr=True), transient=True, auto_refresh=False
    ) as bar:
        task = bar.add_task(rich.markup.escape(title), total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total, refresh=True)
