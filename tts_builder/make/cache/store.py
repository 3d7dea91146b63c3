"""Finished work, kept in the project folder under a hash of all that went into it."""

import hashlib
import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any

from PIL import features

from tts_builder.base import resources
from tts_builder.base.files import atomic, held, reads
from tts_builder.base.files.text import read_bytes
from tts_builder.project.games import Game

_SEAL_LENGTH = hashlib.sha256().digest_size
# A Pillow that a system's packager built takes these from the system.
_PILLOW_PARTS = ("freetype2", "littlecms2", "jpg")


def digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode("ascii")).hexdigest()


def digest_of_files(paths: Iterable[Path]) -> str:
    return digest(*((path.parts[-2:], content_of_bytes(read_bytes(path))) for path in paths))


def content_of(path: Path) -> str | None:
    """A hash of a file's bytes, or of the names in a folder. None if there is nothing to read."""
    try:
        if reads.note(path).is_dir():
            return digest(sorted(each.name for each in path.iterdir() if each.name != "__pycache__"))
        if not path.is_file():
            return None
        with held.patiently(lambda: path.open("rb")) as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return None


def content_of_bytes(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


@cache
def toolchain() -> str:
    """All of ttsbuild, and the version of Python and of every installed package.

    Worked out once: a process keeps the code that it loaded.
    """
    code = [*files_in(resources.PACKAGE), *sorted(resources.RULES.glob("*.py"))]
    packages = {path.name for folder in sys.path for path in Path(folder).glob("*.*-info")}
    return digest(digest_of_files(code), sys.version, sorted(packages), *map(features.version, _PILLOW_PARTS))


def files_in(*folders: Path) -> list[Path]:
    found: list[Path] = []
    for folder in folders:
        for parent, inner, names in os.walk(folder):
            inner[:] = sorted(set(inner) - {"__pycache__"})
            found += (Path(parent, name) for name in sorted(names) if not name.endswith(".pyc"))
    return [path for path in found if path.is_file()]


def reference_files(game: Game) -> list[Path]:
    """Its Python rules, and the modules that the project's games share."""
    return [*files_in(game.rules_folder), *sorted(game.rules_folder.parent.glob("*.py"))]


Contents = dict[Path, str | None]


class Cache:
    """An entry is sealed with its key and the toolchain, so a damaged, swapped or outdated one is a miss.

    One of these serves one build.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder.absolute()
        self._used: set[str] = set()
        self._sound: set[str] = set()
        self._first_seen: Contents = {}

    def get(self, key: str) -> bytes | None:
        self._used.add(key)
        try:
            entry = (self._folder / key).read_bytes()
        except OSError:
            return None
        seal, data = entry[:_SEAL_LENGTH], entry[_SEAL_LENGTH:]
        if seal != _seal(key, data):
            return None
        self._sound.add(key)
        return data

    def put(self, key: str, data: bytes) -> None:
        self._used.add(key)
        with suppress(OSError):
            atomic.write_bytes(self._folder / key, _seal(key, data) + data)
            self._sound.add(key)

    def add(self, data: bytes) -> str:
        """Keep bytes once, however many entries name them, and return their key."""
        if (key := content_of_bytes(data)) not in self._sound:
            self.put(key, data)
        return key

    def remembered(self, key: str, work: Callable[[], Any]) -> Any:
        """What `work` returns, as JSON gives it back. Nothing is kept if it raises."""
        if (known := self.get(key)) is None:
            self.put(key, known := json.dumps(work()).encode("ascii"))
        return json.loads(known)

    @contextmanager
    def noting_reads(self) -> Iterator[Contents]:
        """Yields what each file and folder held before the block read it."""
        read: Contents = {}

        def note(path: Path) -> None:
            if path not in read and not path.is_relative_to(self._folder):
                read[path] = self._content_at_first(path)

        toolchain()  # It lists folders that are no part of the work.
        with reads.noting(note):
            yield read

    def keep_until_changed(
        self, key: str, value: object, read: Contents, written: Mapping[Path, bytes] | None = None
    ) -> None:
        """What was made while its sources were being edited may belong to either version, and is not kept."""
        read = dict(read)  # Another thread may still be adding its last read.
        if all(content_of(path) == was for path, was in read.items()):
            contents = read | {path: content_of_bytes(data) for path, data in (written or {}).items()}
            files = {str(path.absolute()): was for path, was in contents.items()}
            self.put(key, json.dumps([files, sorted(self._used), value]).encode("ascii"))

    def while_unchanged(self, key: str) -> Any:
        """The value that was kept, as JSON gives it back, if all its files are as they were. Or else None."""
        if (entry := self.get(key)) is None:
            return None
        files, used, value = json.loads(entry)
        if any(self._content_at_first(reads.note(Path(name))) != was for name, was in files.items()):
            return None
        self._used.update(used)
        return value

    def _content_at_first(self, path: Path) -> str | None:
        if path not in self._first_seen:
            with reads.unnoted():
                self._first_seen[path] = content_of(path)
        return self._first_seen[path]

    def drop_unused(self) -> None:
        atomic.clear_abandoned(self._folder)
        for path in self._folder.glob("[0-9a-f]*"):
            if path.name not in self._used:
                with suppress(OSError):
                    path.unlink()


def _seal(key: str, data: bytes) -> bytes:
    seal = hashlib.sha256((toolchain() + key).encode("ascii"))
    seal.update(data)
    return seal.digest()
