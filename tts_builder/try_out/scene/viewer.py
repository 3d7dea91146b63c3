"""How one viewer looks at the table."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from tts_builder.try_out.scene.camera import Camera
from tts_builder.tts.asset_files import AssetFile, image_size
from tts_builder.tts.markup import Span, bbcode, plain, translated


@dataclass(frozen=True)
class Viewer:
    camera: Camera
    language: str
    files: Mapping[str, Path] = field(hash=False)
    """By address, the only files that may be read."""

    def file(self, address: str) -> AssetFile | None:
        return AssetFile.at(self.files.get(address))

    def image(self, address: str) -> AssetFile | None:
        source = self.file(address)
        return source if source and image_size(source) else None

    def spans(self, text: str) -> list[Span]:
        return bbcode(translated(text, self.language))

    def words(self, text: str) -> str:
        return plain(self.spans(text))
