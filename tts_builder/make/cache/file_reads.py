"""Which files a game's painters open. Nothing declares them, yet an image depends on them."""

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
    if event == "open" and _listeners:
        file, _, flags = arguments
        if not isinstance(file, int) and not flags & os.O_WRONLY:
            _listeners[-1].add(Path(os.fsdecode(file)).absolute())


def _source(path: Path) -> Path:
    if path.suffix == ".pyc":
        with suppress(ValueError):
            return Path(source_from_cache(str(path)))
    return path


@cache
def _installed() -> tuple[str, ...]:
    folders = [resources.PACKAGE, *map(sysconfig.get_path, ("stdlib", "purelib", "platlib"))]
    return tuple(f"{folder}{os.sep}" for folder in folders)
