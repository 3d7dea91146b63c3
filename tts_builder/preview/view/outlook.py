"""How one viewer looks at the table."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from tts_builder.preview.camera import Camera
from tts_builder.preview.images.sources import Source, image_size
from tts_builder.preview.text.markup import Span, bbcode, plain, translated


@dataclass(frozen=True)
class Outlook:
    camera: Camera
    language: str
    files: Mapping[str, Path] = field(hash=False)
    """By address, the only files that may be read."""

    def file(self, address: str) -> Source | None:
        return Source.at(self.files.get(address))

    def image(self, address: str) -> Source | None:
        source = self.file(address)
        return source if source and image_size(source) else None

    def spans(self, text: str) -> list[Span]:
        return bbcode(translated(text, self.language))

    def words(self, text: str) -> str:
        return plain(self.spans(text))
