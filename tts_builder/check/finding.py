"""What a check reports."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from tts_builder.script.source_map import SourceMap

Severity = Literal["error", "warning", "note"]
"""An error fails at a table once it is reached. A warning may. A note only informs."""


@dataclass(frozen=True)
class Finding:
    rule: str
    severity: Severity
    where: str  # the object, then the file and line if there is one
    message: str

    def __str__(self) -> str:
        return f"{self.where}: {self.severity}: {self.message} [{self.rule}]"


class LineFinding(NamedTuple):
    """A finding about a line of a script or a UI, before it is known which objects carry that text."""

    line: int
    rule: str
    severity: Severity
    message: str


def name_all(labels: list[str]) -> str:
    return labels[0] if len(labels) == 1 else f"{labels[0]} and {len(labels) - 1} more"


def place(label: str, source_map: SourceMap, line: int) -> str:
    """The object, then the module or include if the line came from one."""
    location = source_map.locate(line)
    return f"{label}:{location.line}" if location.file == source_map.name else f"{label}: {location}"
