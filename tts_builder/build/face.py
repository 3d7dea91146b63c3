"""What a painter is told about the face that it draws."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from tts_builder.definition.geometry import Frame
from tts_builder.definition.values import Row

__all__ = ["Face", "Frame", "Row"]


@dataclass(frozen=True)
class Face:
    """Everything that a picture may depend on. Lengths are millimetres from its top left corner."""

    width: float
    height: float
    slots: Mapping[str, Frame]
    row: Row
    """The row of `each` that this design came from."""
    data: Mapping[str, Any]
    """The rule data: `[data]` and every table."""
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
