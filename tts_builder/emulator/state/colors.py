"""Tints, and the colours of the seats."""

from typing import Any, NamedTuple

from tts_builder.tts.colors import TINTS


class Rgba(NamedTuple):
    r: float
    g: float
    b: float
    a: float = 1.0

    def saved(self) -> dict[str, float]:
        return {"r": self.r, "g": self.g, "b": self.b} | ({} if self.a == 1 else {"a": self.a})


WHITE = Rgba(1, 1, 1)
BLACK = Rgba(0, 0, 0)
PLAYER_COLORS = {name: Rgba(*tint) for name, tint in TINTS.items()}


def saved_color(data: Any, default: Rgba = WHITE) -> Rgba:
    if not data:
        return default
    return Rgba(data.get("r", 0), data.get("g", 0), data.get("b", 0), data.get("a", 1))
