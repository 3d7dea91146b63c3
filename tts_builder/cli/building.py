"""What the commands that build share: the progress bar and the report."""

from collections.abc import Sequence
from functools import partial

from tts_builder.base.errors import Problem, UserError
from tts_builder.cli import printing
from tts_builder.cli.progress import progress_bar
from tts_builder.make.cache.store import Cache
from tts_builder.make.mod import Mod
from tts_builder.make.output import DIST, hosted_under, update_dist
from tts_builder.make.pipeline import build_mod, build_with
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
    problems: list[Problem] = []
    for game in games:
        try:
            written = update_dist(game, base_url, partial(_build, game))
        except UserError as error:
            problems += error.problems
            continue
        for warning in written.warnings:
            printing.warning(warning)
        save, megabytes = DIST / game.id / f"{game.id}.json", sum(written.assets.values()) / 2**20
        printing.line(f"{save}: {written.objects} objects, {len(written.assets)} assets, {megabytes:.1f} MB")
    if problems:
        raise UserError(*problems)


def _build(game: Game, cache: Cache) -> Mod:
    with progress_bar(f"Drawing {game.id}") as progress:
        return build_with(cache, game, progress)
