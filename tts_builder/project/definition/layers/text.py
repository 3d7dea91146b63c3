"""A layer that writes text."""

from collections.abc import Iterator, Sequence
from typing import Literal

from tts_builder.base.errors import suggest
from tts_builder.drawing import Box, Canvas
from tts_builder.project.definition.layers.layer import FindFile, LayerKind
from tts_builder.project.definition.values import KeyFault, Length, Text, joined


class TextLayer(LayerKind):
    text: Text | None = None
    """Write this text. It wraps and shrinks to fit, or the build fails."""
    language: str | None = None
    """Write only this language. Without it, each language on a line of its own."""
    font: Literal["sans", "serif"] = "sans"
    """Noto Sans TC or Noto Serif TC."""
    bold: bool = False
    """Heavier strokes."""
    size: Length = 4
    """The text's height in millimetres."""
    min_size: Length | None = None
    """How far text may shrink. Without it, to half of `size`."""
    align: Literal["left", "centre", "right"] = "centre"
    """Where each line stands."""
    valign: Literal["top", "middle", "bottom"] = "middle"
    """Where the lines stand together."""

    key = "text"

    def faults(self, languages: Sequence[str]) -> Iterator[KeyFault]:
        if self.language and self.language not in languages:
            yield KeyFault(
                "language", f"{self.language!r} is not in languages", suggest(self.language, languages)
            )

    def draw(self, canvas: Canvas, box: Box, find_file: FindFile) -> None:
        if text := self.text:
            canvas.text(
                text[self.language] if self.language and isinstance(text, dict) else joined(text, "\n"),
                box,
                size=self.size,
                min_size=min(self.min_size or self.size / 2, self.size),
                font=self.font,
                bold=self.bold,
                colour=self.colour or "black",
                align=self.align,
                valign=self.valign,
            )
