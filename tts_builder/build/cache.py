"""Finished work, kept in the project folder under a hash of all that went into it."""

import hashlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from tts_builder.files import atomic
from tts_builder.files.text import read_bytes

_SEAL_LENGTH = hashlib.sha256().digest_size


def digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode("ascii")).hexdigest()


def digest_of_files(paths: Iterable[Path]) -> str:
    return digest(*((path.name, hashlib.sha256(read_bytes(path)).hexdigest()) for path in paths))


def files_in(*folders: Path) -> list[Path]:
    found = (path for folder in folders for path in sorted(folder.rglob("*")))
    return [
        path for path in found if path.suffix != ".pyc" and "__pycache__" not in path.parts and path.is_file()
    ]


class Cache:
    """An entry is sealed with its key, so a damaged or swapped one is a miss, as is one never written."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._used: set[str] = set()

    def get(self, key: str) -> bytes | None:
        self._used.add(key)
        try:
            entry = (self._folder / key).read_bytes()
        except OSError:
            return None
        seal, data = entry[:_SEAL_LENGTH], entry[_SEAL_LENGTH:]
        return data if seal == _seal(key, data) else None

    def put(self, key: str, data: bytes) -> None:
        self._used.add(key)
        with suppress(OSError):
            atomic.write_bytes(self._folder / key, _seal(key, data) + data)

    def drop_unused(self) -> None:
        for path in self._folder.glob("[0-9a-f]*"):
            if path.name not in self._used:
                with suppress(OSError):
                    path.unlink()


def _seal(key: str, data: bytes) -> bytes:
    seal = hashlib.sha256(key.encode("ascii"))
    seal.update(data)
    return seal.digest()
