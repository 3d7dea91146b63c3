"""From a line of a script in a save to the author's file and line."""

import bisect
import copy
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from tts_builder.base.wrong_arguments import wrong_argument
from tts_builder.script.unbundle import read_bundle, read_includes

# `chunk_0:(36,4-8)` and `chunk_0:(36,4-37,8)`, or `(chunk_0: line 36, cols 4-8)` in later versions.
_TTS_POSITION = re.compile(r"\bchunk\w*:\((\d{1,9}),[-\d,]+\)|\(chunk\w*: line (\d{1,9})[^()]*\)")
MENTIONED_LINE = re.compile(r"(?<= (?:of|on|at) )line (\d{1,9})\b")
_DEFINITION = re.compile(r"\bfunction\s+([\w.:]+)\s*\(|(?<![\w.])([\w.]+)\s*=\s*function\b")


@dataclass(frozen=True)
class Location:
    """If `on_disk`, an editor can open `file` from the working directory."""

    file: str
    line: int
    on_disk: bool = field(default=False, compare=False, repr=False)

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


@dataclass(frozen=True)
class _Region:
    """Lines `first` to `last` come from `file`; lines `outer_first` to `outer_last` were one line."""

    file: str
    first: int
    last: int
    outer_first: int
    outer_last: int
    on_disk: bool


class SourceMap:
    """Uses nothing but the script. `name` stands for its own lines, outside any module or include."""

    def __init__(self, script: str, name: str = "script") -> None:
        if not isinstance(script, str):
            raise wrong_argument("script", 'Lua text, such as save["LuaScript"]', script)
        self._script = script
        self.name = name
        self._by_lines = False

    def by_lines(self) -> "SourceMap":
        """For a script with a syntax error, in which an open comment or string may hide modules."""
        other = copy.copy(self)
        other._by_lines = True
        vars(other).pop("_regions", None)
        return other

    def locate(self, line: int) -> Location:
        """Where line `line` of the script, counted from 1, was written."""
        modules, includes = self._regions
        file, first, on_disk = self.name, 1, False
        for region in (*modules, *includes):
            if region.first <= line <= region.last and region.first >= first:
                file, first, on_disk = region.file, region.first, region.on_disk
        hidden, reached = 0, first - 1
        for include in includes:
            if reached < include.outer_first < line:
                reached = min(include.outer_last, line)
                hidden += reached - include.outer_first
        return Location(file, line - first + 1 - hidden, on_disk)

    def function_at(self, line: int) -> str:
        """The name of the function whose definition begins on this line, or ""."""
        found = _DEFINITION.search(self._lines[line - 1][:500]) if 1 <= line <= len(self._lines) else None
        return found[1] or found[2] if found else ""

    @cached_property
    def _lines(self) -> list[str]:
        return self._script.split("\n")

    def is_loader(self, line: int) -> bool:
        """Whether a bundler wrote this line, and not the author."""
        modules, _ = self._regions
        return bool(modules) and not any(each.first <= line <= each.last for each in modules)

    def translate(self, message: str) -> str:
        """A message from TTS with each position replaced by the author's file and line."""
        return _TTS_POSITION.sub(lambda found: str(self.locate(int(found[1] or found[2]))), message)

    def renumber(self, message: str, line: int) -> str:
        """A message about `line` in which any other, as in "<Text> of line 4", is the author's too."""

        def authored(found: re.Match[str]) -> str:
            place = self.locate(int(found[1]))
            return f"line {place.line}" if place.file == self.locate(line).file else str(place)

        return MENTIONED_LINE.sub(authored, message)

    def _path_of(self, _file: str, _text: str) -> str | None:
        """Where a module or include with this text is on disk."""
        return None

    @cached_property
    def _regions(self) -> tuple[list[_Region], list[_Region]]:
        starts = [0, *(found.end() for found in re.finditer("\n", self._script))]

        def region(file: str, *offsets: int) -> _Region:
            path = None if file == self.name else self._path_of(file, self._script[offsets[0] : offsets[1]])
            first, last, outer_first, outer_last = (bisect.bisect_right(starts, each) for each in offsets)
            return _Region(path or file, first, last, outer_first, outer_last, path is not None)

        modules = [
            region(self.name if each.is_root else each.file, each.start, each.end, each.start, each.end)
            for each in read_bundle(self._script, by_lines=self._by_lines)
        ]
        includes = [
            region(each.file, each.start, each.end, each.outer_start, each.outer_end)
            for each in read_includes(self._script)
        ]
        return modules, includes


class Stretch(NamedTuple):
    """From its line `first` on, a script is `file` from `line` on.

    `file` is "" for the script's own lines, and None for a bundler's. A script that is written
    inside a JSON file has `step` 0, as all of it is on one line.
    """

    first: int
    file: str | None
    line: int = 1
    on_disk: bool = False
    step: int = 1


def stretch_at(stretches: Sequence[Stretch], line: int) -> Stretch:
    after = bisect.bisect_right(stretches, line, key=lambda each: each.first)
    return stretches[max(after - 1, 0)]


class TracedMap(SourceMap):
    """For a script whose stretches were noted as it was put together."""

    def __init__(self, script: str, name: str, stretches: Sequence[Stretch]) -> None:
        super().__init__(script, name)
        self._stretches = stretches

    def locate(self, line: int) -> Location:
        at = stretch_at(self._stretches, line)
        if at.file is None:
            return Location(self.name, line)
        return Location(at.file or self.name, at.line + (line - at.first) * at.step, at.on_disk)

    def is_loader(self, line: int) -> bool:
        return stretch_at(self._stretches, line).file is None
