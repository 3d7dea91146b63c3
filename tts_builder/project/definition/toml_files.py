"""`game.toml` merged with what it includes, remembering which file each key came from."""

import unicodedata
from collections.abc import Iterable, Sequence
from fnmatch import fnmatch
from pathlib import Path
from typing import Any

from tts_builder.base.colour_spelling import other_spelling
from tts_builder.base.errors import Problem, UserError
from tts_builder.base.files import reads
from tts_builder.base.files.documents import read_toml
from tts_builder.drawing.pictures import split_element
from tts_builder.project.definition.game import FORMAT
from tts_builder.project.definition.values import Key as Key


class Sources:
    """The merged document, and the problems found in it so far."""

    def __init__(self, main: Path) -> None:
        self.main = main
        self.document: dict[str, Any] = {}
        self.problems: list[Problem] = []
        self.warnings: list[Problem] = []
        self._files: dict[Key, Path] = {}
        first = _read(main)
        self._merge(self.document, first, (), main)
        self._include(first.get("include"))

    def problem(self, key: Sequence[str | int], cause: str, fix: str = "") -> Problem:
        key = self._as_written(key)
        known = (tuple(key[:length]) for length in range(len(key), 0, -1))
        file = next((self._files[start] for start in known if start in self._files), self.main)
        return Problem(file, cause, spelled(key), fix)

    def report(self, key: Sequence[str | int], cause: str, fix: str = "") -> None:
        self.add([self.problem(key, cause, fix)])

    def warn(self, key: Sequence[str | int], cause: str, fix: str = "") -> None:
        if (problem := self.problem(key, cause, fix)) not in self.warnings:
            self.warnings.append(problem)

    def add(self, problems: Iterable[Problem]) -> None:
        self.problems.extend(problems)

    def raise_problems(self) -> None:
        if self.problems:
            raise UserError(*dict.fromkeys(self.problems))

    def _as_written(self, key: Sequence[str | int]) -> Key:
        """With `color` or `colour` as the file has it."""
        written: list[str | int] = []
        value: Any = self.document
        for part in key:
            if isinstance(value, list):
                value = dict(enumerate(value))
            parts = value if isinstance(value, dict) else {}
            if part not in parts and other_spelling(str(part)) in parts:
                part = other_spelling(str(part))
            written.append(part)
            value = parts.get(part)
        return tuple(written)

    def _include(self, patterns: object) -> None:
        paths: list[Path] = []
        for pattern in patterns if isinstance(patterns, list) else ():
            if isinstance(pattern, str):
                path = game_file(self.main.parent, pattern)
                names = sorted(each.name for each in path.parent.glob("*") if fnmatch(each.name, path.name))
                if "*" in pattern and not names:
                    self.report(("include",), f"no file matches {pattern!r}", "Correct it, or remove it.")
                paths += [path.parent / name for name in names] if "*" in path.name else [path]
        unreadable: list[Problem] = []
        for path in dict.fromkeys(paths):
            try:
                if path != self.main:
                    addition = _read(path)
                    addition.pop("format", None)
                    if addition.pop("include", None):
                        fix = f"List those files in {self.main.name}."
                        raise UserError(
                            Problem(path, "an included file cannot include others", "include", fix)
                        )
                    self._merge(self.document, addition, (), path)
            except UserError as error:
                unreadable += error.problems
        if unreadable:
            # Going on would report every name that these files define as missing.
            raise UserError(*unreadable, *self.problems)

    def _merge(self, into: dict[str, Any], addition: dict[str, Any], above: Key, file: Path) -> None:
        for name, value in addition.items():
            key = (*above, name)
            first = self._files.setdefault(key, file)
            if isinstance(value, dict) and isinstance(into.get(name, {}), dict):
                self._merge(into.setdefault(name, {}), value, key, file)
            elif name not in into:
                into[name] = value
            else:
                self.add(
                    [Problem(file, f"{first.name} sets this too", spelled(key), "Remove one of the two.")]
                )


def _read(path: Path) -> dict[str, Any]:
    document = read_toml(path)
    version = document.get("format")
    if isinstance(version, int) and version > FORMAT:
        cause = f"format {version} is newer than this ttsbuild reads ({FORMAT})"
        raise UserError(Problem(path, cause, "format", "Upgrade ttsbuild."))
    return document


def spelled(key: Sequence[str | int]) -> str:
    """`seats[2].colour`, counting from 1 as people do."""
    return "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in key).removeprefix(".")


def game_file(folder: Path, written: str) -> Path:
    """A path from a definition or a cell, found as Windows would: either slash, any letter case."""
    if (named := split_element(written))[1] is not None:
        return Path(f"{game_file(folder, named[0].as_posix())}#{named[1]}")
    path = folder / written.replace("\\", "/").replace("\0", "")[:250]
    if reads.note(path).exists() or path.parent == path:
        return path
    parent = game_file(path.parent.parent, path.parent.name)
    same = [each for each in parent.glob("*") if _folded(each.name) == _folded(path.name)]
    return same[0] if len(same) == 1 else parent / path.name


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()  # macOS spells an accent as a character of its own
