"""A progress bar on standard error, when that is a terminal."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tts_builder.cli import printing

_SECONDS_BETWEEN_LINES = 10


def _as_lines(title: str) -> Callable[[int, int], None]:
    last = time.monotonic()

    def tell(done: int, total: int) -> None:
        nonlocal last
        if time.monotonic() - last >= _SECONDS_BETWEEN_LINES:
            last = time.monotonic()
            printing.line(f"{title}: {done:,} of {total:,}", err=True)

    return tell


def _is_worker() -> bool:
    """Its bar would overwrite its parent's."""
    import multiprocessing  # here, as only a terminal has a bar

    return multiprocessing.parent_process() is not None


@contextmanager
def progress_bar(title: str, when_piped: bool = False) -> Iterator[Callable[[int, int], None]]:
    """Yields a function to call with the work done and the total.

    With `when_piped`, a file or a pipe gets a line now and then.
    """
    if not sys.stderr.isatty() or _is_worker():
        yield _as_lines(title) if when_piped else lambda done, total: None
        return
    import rich.console
    import rich.markup
    import rich.progress

    with rich.progress.Progress(
        console=rich.console.Console(stderr=True), transient=True, auto_refresh=False
    ) as bar:
        task = bar.add_task(rich.markup.escape(title), total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total, refresh=True)
