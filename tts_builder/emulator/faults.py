"""What can go wrong on the table."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from tts_builder.base.terminal_text import spelt_out

# Stands for the result of a script's function that raised an error.
FAILED = object()

NOTICE_LABELS = {
    "swallowed": "swallowed by pcall",
    "source": "the mod's files",
    "allowed": "allowed error",
    "gap": "gap in the table",
    "guessed-size": "guessed size",
    "doubt": "TTS may differ",
}


@dataclass(frozen=True, kw_only=True)
class _Origin:
    """It is not compared, so that the same error from another object is a repeat."""

    object: str = field(default="", compare=False)
    """Whose script it was: "Global", or the object's name and GUID."""
    handler: str = field(default="", compare=False)
    """What TTS had called, such as `onLoad` or a button's function."""
    traceback: tuple[str, ...] = field(default=(), compare=False)
    """The calls that led there, innermost first, each as `file:line` or `file:line: in function 'name'`."""

    def origin(self) -> str:
        return f"in {self.handler} of {self.object}" if self.handler else ""

    def calls(self) -> list[str]:
        """The traceback to print. One call alone would say nothing new."""
        return [f"    {call}" for call in self.traceback] if len(self.traceback) > 1 else []

    def context(self) -> list[str]:
        """The lines that go under it."""
        return [*([f"  {self.origin()}"] if self.handler else []), *self.calls()]


@dataclass(frozen=True)
class Fault(_Origin):
    """An error that TTS would print in red. `where` is the author's file and line."""

    where: str
    message: str

    def __str__(self) -> str:
        return f"{self.where}: {self.message}"

    def is_named_by(self, text: str) -> bool:
        """Whether `text` is part of "where: message". `a.lua:10` is not part of `a.lua:108`."""
        whole_number = r"(?!\d)" if text[-1:].isdigit() else ""
        wanted = re.escape(text.replace("\\", "/")) + whole_number
        texts = [str(self)]
        if re.search(r"[/\\]", text):  # A path must match from any working directory.
            file, _, line = self.where.rpartition(":")
            with suppress(OSError, ValueError):
                texts.append(f"{Path(file).resolve(strict=True)}:{line}: {self.message}")
        return any(re.search(wanted, each.replace("\\", "/")) for each in texts)


NoticeKind = Literal["swallowed", "allowed", "gap", "guessed-size", "doubt", "source"]


@dataclass(frozen=True)
class Notice(_Origin):
    """Something that fails no test, but that the result may rest on. Its origin is that of the first."""

    kind: NoticeKind
    where: str
    message: str
    count: int = 1

    def __str__(self) -> str:
        return f"{self.where}: {self.message}"


def describe(event: Fault | Notice, count: int, other_objects: int = 0) -> list[str]:
    """One line for it and its repeats, and then its traceback."""
    origin = event.origin() + (f" and {other_objects:,} more" if other_objects and event.handler else "")
    details = ", ".join(part for part in (origin, f"{count:,} times" if count > 1 else "") if part)
    return [f"{event} ({details})" if details else str(event), *event.calls()]


class ScriptFailure(AssertionError):
    """The mod's scripts raised errors."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults

    def __str__(self) -> str:
        lines = (line for fault, count in Counter(self.faults).items() for line in describe(fault, count))
        return spelt_out("\n".join(lines))


class CannotDo(AssertionError):
    """A player at a real table could not do this: the thing is absent, hidden, covered or locked."""


class ApiError(Exception):
    """A script misused the API. It becomes a Lua error at the script's line."""


class Overload(ApiError):
    """A script made more of something than a real game could bear. The script is stopped."""


class EngineError(ApiError):
    """It arises in TTS's own code, so `pcall` may not catch it."""


class Thrown(EngineError):
    """A call that the options make fail, however it is used."""

    def __init__(self, call: str) -> None:
        super().__init__(f"{call} threw an exception")
        self.call = call
