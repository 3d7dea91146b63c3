"""Drawing many pictures on every core, and handing each on as it is ready, so that few are in memory."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial
from math import prod
from typing import TypeVar

from PIL import Image

from tts_builder.base.errors import Problem, UserError
from tts_builder.base.progress import Progress
from tts_builder.base.workers import cores, results_in_order
from tts_builder.drawing.geometry import size_of
from tts_builder.make.printing.artwork import Excerpt
from tts_builder.project.games import Game

Encoded = TypeVar("Encoded")

# Below this many pixels, starting workers costs more than it saves.
_WORTH_WORKERS = 25_000_000
_MOST_WORKERS = 8


def draw_all(
    excerpts: Sequence[Excerpt], encode: Callable[[Image.Image], Encoded], game: Game, progress: Progress
) -> Iterator[tuple[Excerpt, Encoded]]:
    """Ends by raising UserError with every face that could not be drawn."""
    effort = sum(prod(size_of(bounds)) for _, bounds in excerpts)
    processes = min(len(excerpts), cores(), _MOST_WORKERS) if effort > _WORTH_WORKERS else 1
    problems: list[Problem] = []
    with closing(results_in_order(partial(_worker, encode, game), excerpts, processes)) as results:
        for done, (excerpt, result) in enumerate(zip(excerpts, results, strict=True), start=1):
            if isinstance(result, UserError):
                problems += result.problems
            else:
                yield excerpt, result
            progress(done, len(excerpts))
    if problems:
        raise UserError(*dict.fromkeys(problems))


def _worker(encode: Callable[[Image.Image], Encoded], game: Game) -> Callable[[Excerpt], Encoded | UserError]:
    def attempt(excerpt: Excerpt) -> Encoded | UserError:
        artwork, bounds = excerpt
        try:
            return encode(artwork.draw(bounds, game))
        except UserError as error:
            return error

    return attempt
