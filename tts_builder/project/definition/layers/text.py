"""A layer that writes text."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from pydantic import Field

from tts_builder.base.errors import suggest
from tts_builder.drawing import Box
from tts_builder.drawing.text.fitting import Passage, Words
from tts_builder.drawing.text.shaping import Setting
from tts_builder.drawing.text.typefaces import Cut
from tts_builder.project.definition.layers.layer import ColouredLayer, Easel
from tts_builder.project.definition.values import KeyFault, Length, Number, Text

# What text such as a lone `<br>` takes of a row, since a box must have some size.
_NO_INK = 0.01


class TextLayer(ColouredLayer):
    text: Text | None = None
    """Write this text. It wraps and shrinks to fit, or the build fails."""
    language: str | None = None
    """Write only this language. Without it, each language on a line of its own."""
    markup: bool = False
    """Read `**bold**`, `*italic*`, `:icon:`, `\\n` and the keywords."""
    font: str = "sans"
    """A name under `[fonts]`, or the built-in `sans` or `serif`."""
    bold: bool = False
    """Use bold letters."""
    italic: bool = False
    """Use italic letters."""
    size: Length = 4
    """The text's height in millimetres."""
    min_size: Length | None = None
    """How far text may shrink. Without it, to half of `size`."""
    line_spacing: Annotated[Number, Field(ge=0.5, le=10)] = 1.3
    """The distance from one line to the next, as a multiple of `size`."""
    letter_spacing: Annotated[Number, Field(ge=-0.5, le=10)] = 0
    """Extra space after each letter, as a multiple of `size`."""
    vertical: bool = False
    """Write in columns, from right to left."""

    key = "text"

    @property
    def words(self) -> Words:
        if isinstance(self.text, dict) and self.language in self.text:
            return {self.language: self.text[self.language]}
        return {self.language: self.text} if self.language and isinstance(self.text, str) else self.text or ""

    def faults(self, languages: Sequence[str]) -> Iterator[KeyFault]:
        if self.language and self.language not in languages:
            fix = suggest(self.language, languages)
            yield KeyFault("language", f"{self.language!r} is not in languages", fix)

    def needs(self, easel: Easel, across: float, room: float, in_row: bool) -> float:
        canvas, cut = easel.canvas, Cut(self.bold, self.italic)
        setting = Setting(
            canvas.typography, canvas.aspect, self.font or "sans", cut, self.letter_spacing, self.vertical
        )
        passage = Passage.of(self.words, self.markup, setting, self.line_spacing)
        if in_row == self.vertical:
            needed = passage.wrapped(across, self.size).depth
        else:
            needed = passage.wrapped(room, min(self.size, across)).length
        return needed or _NO_INK

    def draw(self, easel: Easel, box: Box) -> None:
        easel.canvas.text(
            self.words,
            box,
            size=self.size,
            min_size=min(self.min_size or self.size / 2, self.size),
            font=self.font or "sans",
            bold=self.bold,
            italic=self.italic,
            markup=self.markup,
            colour=self.paint(box) or "black",
            align=self.align,
            valign=self.valign,
            line_spacing=self.line_spacing,
            letter_spacing=self.letter_spacing,
            outline=(self.outline, self.outline_width) if self.outline else None,
            vertical=self.vertical,
            whole=easel.by_hand,
        )
