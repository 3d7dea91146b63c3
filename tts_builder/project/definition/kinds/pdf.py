"""Rulebooks and other PDF files on the table."""

from collections.abc import Iterator
from typing import Literal

from tts_builder.project.definition.kinds.body import Body, BuiltParts
from tts_builder.project.definition.kinds.component import ComponentSpec, Neighbours
from tts_builder.project.definition.values import KeyFault, Length
from tts_builder.tts import sizes
from tts_builder.tts.geometry import Vec


class PdfSpec(ComponentSpec):
    """A PDF file whose pages players turn. Its size in TTS is unconfirmed."""

    kind: Literal["pdf"]
    """The kind of object."""
    file: str
    """The file, relative to the game's folder."""
    size: Length = 150
    """About how high a page is."""

    @property
    def pdf_file(self) -> str:
        return self.file

    def faults(self, neighbours: Neighbours) -> Iterator[KeyFault]:
        if not self.file:
            yield KeyFault("file", f"{neighbours.id} has no file", 'Write file = "rules.pdf".')

    def body(self, built: BuiltParts) -> Body:
        box = sizes.pdf_box(built.aspect)
        scale = built.units(self.size) / box.size.z
        pdf = {"PDFUrl": built.assets["file"], "PDFPassword": "", "PDFPage": 0, "PDFPageOffset": 0}
        return Body.of("Custom_PDF", box, Vec(scale, 1, scale), {"CustomPDF": pdf})
