"""What the commands that build share: the progress bar and the report."""

from collections.abc import Iterable, Sequence
from functools import partial

from tts_builder.base.errors import Problem, UserError
from tts_builder.cli import printing
from tts_builder.cli.progress import progress_bar
from tts_builder.make.mod import Mod
from tts_builder.make.output import DIST, Written, already_in_dist, hosted_under, write_into_dist
from tts_builder.make.pipeline import build_mod
from tts_builder.project.games import Game


def build_with_progress(game: Game) -> Mod:
    with progress_bar(f"Drawing {game.id}") as progress:
        mod = build_mod(game, progress=progress)
    for warning in mod.warnings:
        printing.warning(warning)
    return mod


def build_into_dist(games: Sequence[Game], base_url: str | None) -> None:
    """A game that fails does not stop the others."""
    if base_url is not None:
        hosted_under(base_url)  # so that a bad one is refused before any work
    found: dict[Game, Written | UserError | None] = {game: already_in_dist(game, base_url) for game in games}
    found.update(_build_all([game for game in games if not found[game]], base_url))
    problems: list[Problem] = []
    for game, result in found.items():
        if isinstance(result, UserError):
            problems += result.problems
        elif result:
            _report(game, result)
    if problems:
        raise UserError(*problems)


def _build_all(games: Sequence[Game], base_url: str | None) -> Iterable[tuple[Game, Written | UserError]]:
    """Two at a time, since a game keeps only one core busy before and after its art is drawn."""
    build = partial(_build, base_url=base_url)
    if len(games) < 2:
        return [(game, build(game)) for game in games]
    from tts_builder.base.workers import cores, results_as_finished  # here, as most projects have one game

    return results_as_finished(build, games, min(2, cores()))


def _build(game: Game, base_url: str | None) -> Written | UserError:
    try:
        with progress_bar(f"Drawing {game.id}") as progress:
            return write_into_dist(game, base_url, progress)
    except UserError as error:
        return error


def _report(game: Game, written: Written) -> None:
    for warning in written.warnings:
        printing.warning(warning)
    save, megabytes = DIST / game.id / f"{game.id}.json", sum(written.assets.values()) / 2**20
    printing.line(f"{save}: {written.objects} objects, {len(written.assets)} assets, {megabytes:.1f} MB")
