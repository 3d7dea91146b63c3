"""Which files and folders a game's painters read.

A painter is Python, and may read any path on the computer. No key made beforehand could cover that.
"""

import os
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib.util import source_from_cache
from pathlib import Path
from typing import Any

from tts_builder.base import resources

_listeners: list[set[Path]] = []


@contextmanager
def noting_opened_files(files: set[Path]) -> Iterator[None]:
    """Adds each file that the block reads or tries to, except those of Python and of installed packages."""
    _listen()
    opened: set[Path] = set()
    _listeners.append(opened)
    try:
        yield
    finally:
        _listeners.pop()
        files.update(path for path in map(_source, opened) if not str(path).startswith(_installed()))


@cache
def _listen() -> None:
    sys.addaudithook(_note)  # a hook cannot be removed, so there is only ever one


def _note(event: str, arguments: tuple[Any, ...]) -> None:
    if not _listeners or event not in ("open", "os.listdir", "os.scandir") or isinstance(arguments[0], int):
        return
    writes = event == "open" and arguments[2] & os.O_WRONLY
    # An import lists folders too, but only to find a file, which it then opens.
    searches = event != "open" and sys._getframe(1).f_code.co_filename.startswith("<frozen importlib")
    if not (writes or searches):
        _listeners[-1].add(Path(os.fsdecode(arguments[0] or ".")).absolute())


def _source(path: Path) -> Path:
    if path.suffix == ".pyc":
        with suppress(ValueError):
            return Path(source_from_cache(str(path)))
    return path


@cache
def _installed() -> tuple[str, ...]:
    folders = [resources.PACKAGE, *map(sysconfig.get_path, ("stdlib", "purelib", "platlib"))]
    return tuple(f"{folder}{os.sep}" for folder in folders)
