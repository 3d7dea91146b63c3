"""What a painter is told about the face that it draws."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

Cell = str | int | float | bool
Row = dict[str, Cell]


@dataclass(frozen=True)
class Frame:
    """A box by its centre: x to the right, y down the picture, turned clockwise by `turn` degrees."""

    x: float
    y: float
    width: float = 0
    height: float = 0
    turn: float = 0

    @property
    def centre(self) -> tuple[float, float]:
        return self.x, self.y

    @property
    def box(self) -> tuple[float, float, float, float]:
        """Left, top, width and height, before the turn."""
        return self.x - self.width / 2, self.y - self.height / 2, self.width, self.height

    def carrying(self, inner: "Frame") -> "Frame":
        """Where `inner`, which counts from this frame's centre, lies in this frame's own space."""
        cos, sin = math.cos(math.radians(self.turn)), math.sin(math.radians(self.turn))
        x = self.x + inner.x * cos - inner.y * sin
        y = self.y + inner.x * sin + inner.y * cos
        return replace(inner, x=round(x, 6), y=round(y, 6), turn=(self.turn + inner.turn) % 360)


@dataclass(frozen=True)
class Face:
    """Everything that a picture may depend on. Lengths are millimetres from its top left corner."""

    width: float
    height: float
    slots: Mapping[str, Frame]
    row: Row
    """The row of `each` that this design came from."""
    data: Mapping[str, Any]
    """The rule data: `[data]` and every spreadsheet."""
    catalogue: Mapping[str, Mapping[str, str]]
    """The game's strings by key and language, with `title`, `description` and `credit`."""

    def text(self, key: str, language: str) -> str:
        return self.catalogue[key][language]

    def grid(self, name: str) -> dict[str, Frame]:
        """The slots one level below `name`: a grid's cells, or a slot's spots."""
        prefix = f"{name}."
        below = {
            key.removeprefix(prefix): frame for key, frame in self.slots.items() if key.startswith(prefix)
        }
        return {key: frame for key, frame in below.items() if "." not in key}
