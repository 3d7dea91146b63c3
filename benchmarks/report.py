"""Rows of results, and the Markdown table of them."""

import os
import platform
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from tts_builder.base.workers import cores

HEADING = "| Work | Against | Ours | Theirs | Ratio | Target | Result |\n" + "| --- " * 7 + "|"
_FORMATS = {"s": "{:.3f} s", "MB": "{:,.0f} MB", "/s": "{:,.0f} /s"}


@dataclass(frozen=True)
class Goal:
    """A cost is ours ÷ theirs, and should be low. A speed is ours ÷ theirs in work a second, and high."""

    work: str
    against: str
    kind: Literal["cost", "speed"]
    target: float
    unit: Literal["s", "MB", "/s"] = "s"

    def measured(self, ours: float, theirs: float) -> "Row":
        ratio = theirs / ours if (self.kind, self.unit) == ("speed", "s") else ours / theirs
        met = ratio <= self.target if self.kind == "cost" else ratio >= self.target
        figures = (_FORMATS[self.unit].format(each) for each in (ours, theirs))
        return self._row(
            *figures, ratio=f"{ratio:.2f}", result="met" if met else "**missed**", missed=not met
        )

    def skipped(self, reason: str) -> "Row":
        return self._row("", "", ratio="", result=f"skipped: {reason}", missed=False)

    def _row(self, *figures: str, ratio: str, result: str, missed: bool) -> "Row":
        target = f"≤ {self.target:g}" if self.kind == "cost" else f"≥ {self.target:g} × as fast"
        return Row((self.work, self.against, *figures, ratio, target, result), missed)


@dataclass(frozen=True)
class Row:
    cells: Iterable[str]
    missed: bool

    def __str__(self) -> str:
        return "| " + " | ".join(cell.replace("|", "\\|") for cell in self.cells) + " |"


def hardware() -> str:
    processor = platform.processor() or platform.machine()
    with suppress(OSError, IndexError):
        processor = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text(encoding="utf-8"))[0]
    load = f", load {os.getloadavg()[0]:.1f} at the start" if hasattr(os, "getloadavg") else ""
    return f"{processor}, {cores()} cores, {platform.system()}, Python {platform.python_version()}{load}"
