"""Which files and folders a piece of work reads, so that its result can be kept until one of them changes.

A painter is Python, and may read any path on the computer. No key made beforehand could cover that.
"""

import os
import sys
import sysconfig
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache
from importlib.util import source_from_cache
from pathlib import Path
from typing import Any

from tts_builder.base import resources

_Listener = Callable[[Path], object]

# These hear every thread, since a painter may start its own.
_listeners: list[_Listener] = []
_muted: ContextVar[tuple[_Listener, ...]] = ContextVar("muted", default=())


@contextmanager
def noting(listener: _Listener) -> Iterator[None]:
    """Tells of each path just before the block reads it or tries to, unless it is Python's or a package's."""
    _listen()
    _listeners.append(listener)
    try:
        yield
    finally:
        _listeners.remove(listener)


@contextmanager
def unnoted() -> Iterator[None]:
    """Keeps the block's reads from those who are listening now."""
    before = _muted.set(tuple(_listeners))
    try:
        yield
    finally:
        _muted.reset(before)


def note(path: Path) -> Path:
    """Python reports no test of whether a path exists. So code that a build runs calls this before one."""
    listeners = [each for each in tuple(_listeners) if each not in _muted.get()]
    if listeners and not str(source := _source(path.absolute())).startswith(_installed()):
        for listener in listeners:
            listener(source)
    return path


@cache
def _listen() -> None:
    _installed()  # It imports, and so cannot wait until the hook needs it.
    sys.addaudithook(_hear)  # a hook cannot be removed, so there is only ever one


def _hear(event: str, arguments: tuple[Any, ...]) -> None:
    if not _listeners or event not in ("open", "os.listdir", "os.scandir") or isinstance(arguments[0], int):
        return
    writes = event == "open" and arguments[2] & os.O_WRONLY
    # An import lists folders too, but only to find a file, which it then opens. So does a search for plugins.
    searches = event != "open" and sys._getframe(1).f_globals.get("__name__", "").startswith("importlib.")
    if not (writes or searches):
        note(Path(os.fsdecode(arguments[0] or ".")))


def _source(path: Path) -> Path:
    if path.suffix == ".pyc":
        with suppress(ValueError):
            return Path(source_from_cache(str(path)))
    return path


@cache
def _installed() -> tuple[str, ...]:
    folders = [resources.PACKAGE, *map(sysconfig.get_path, ("stdlib", "purelib", "platlib"))]
    return tuple(f"{folder}{os.sep}" for folder in folders)
