"""File names that are legal, short and distinct on Windows, macOS and Linux."""

import re
import unicodedata
import zlib
from functools import lru_cache
from typing import Any

from tts_builder.tts.markup import BBCODE, in_every_language

# Windows allows 259 characters in a path, so this leaves about 100 for the folder itself.
LONGEST_PATH = 150
_LONGEST_TITLE = 32
_LONGEST_GUID = 8
LONGEST_FOLDER = LONGEST_PATH - len("/-~99999.json") - _LONGEST_TITLE - _LONGEST_GUID

_SURELY_LEGAL = re.compile(r"(?!(?i:con|prn|aux|nul|com.|lpt.)\Z)[A-Za-z0-9_-]+")


def fold(path: str) -> str:
    """The same for any two paths that some file system takes for one."""
    return path.lower() if path.isascii() else unicodedata.normalize("NFD", path.upper().casefold())


def checksum(text: str | bytes) -> str:
    data = text.encode("utf-8", "surrogatepass") if isinstance(text, str) else text
    return f"{zlib.crc32(data):08x}"


def length(path: str) -> int:
    """As Windows counts it."""
    return len(path) if path.isascii() else len(path.encode("utf-16-le")) // 2


def object_stem(state: dict[str, Any]) -> str:
    """`Nickname-GUID`. It has no dot, so adding an ending never gives another object's name."""
    title = _title(state.get("Nickname")) or _title(state.get("Name")) or "object"
    return _legal(f"{title}-{guid}" if (guid := guid_part(state)) else title)


def guid_part(state: dict[str, Any]) -> str:
    guid = state.get("GUID")
    return _words(guid, _LONGEST_GUID) if type(guid) is str else ""


def source_path(parts: list[str], ending: str) -> str:
    """A relative path for a module or include, whatever its name holds."""
    legal = [_legal(part.replace(".", "_")[:60]) for part in parts if part.strip(". ")]
    path = "/".join(legal) or "_"
    if length(path) > LONGEST_PATH - 40:
        path = f"{_words(legal[-1], _LONGEST_TITLE)}-{checksum(path)}"
    return path + ending


def _title(value: Any) -> str:
    if type(value) is not str:
        return ""
    languages = in_every_language(BBCODE.sub("", value[:500]))
    return next(filter(None, (_words(each, _LONGEST_TITLE) for each in languages)), "")


@lru_cache(maxsize=4096)
def _words(text: str, longest: int) -> str:
    """Letters and digits of any script, with `_` for whatever lies between them."""
    if not (text.isascii() and text.isalnum()):
        letters = unicodedata.normalize("NFC", text.replace("'", ""))
        spaced = (each if each == "-" or unicodedata.category(each)[0] in "LMN" else " " for each in letters)
        text = "_".join("".join(spaced).split())
    text = text[:longest]
    while length(text) > longest:
        text = text[:-1]
    return text.strip("_-")


def _legal(name: str) -> str:
    if _SURELY_LEGAL.fullmatch(name):
        return name
    from pathvalidate import sanitize_filename  # slow to import, and most saves never need it

    printable = "".join(each if each.isprintable() else "_" for each in name.strip())
    return str(sanitize_filename(printable, "_", platform="universal", fs_encoding="utf-8")) or "_"


class Distinct:
    """Hands out paths, numbering any that is taken: `Coin`, `Coin~2`, `Coin~3`."""

    def __init__(self) -> None:
        self._uses: dict[str, int] = {}
        self._folders: dict[str, str] = {"": ""}

    def take(self, stem: str, ending: str = "") -> str:
        folder, _, name = stem.rpartition("/")
        stem = self._spelling(folder) + name
        wanted = fold(stem + ending)
        path = stem + ending
        while fold(path) in self._uses:
            self._uses[wanted] += 1
            path = f"{stem}~{self._uses[wanted]}{ending}"
        self._uses[fold(path)] = 1
        return path

    def _spelling(self, folder: str) -> str:
        """The folder as it was first spelt, with a final slash."""
        if fold(folder) not in self._folders:
            parent, _, name = folder.rpartition("/")
            self._folders[fold(folder)] = f"{self._spelling(parent)}{name}/"
        return self._folders[fold(folder)]
