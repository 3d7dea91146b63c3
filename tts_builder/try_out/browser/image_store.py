"""The images that tabs may fetch: only those that some scene has shown, drawn anew. No file is passed on."""

import io
import math
import secrets
from functools import lru_cache

from tts_builder.try_out.scene.nodes import Sprite

_SMALLEST, _LARGEST = 32, 4096


class ImageStore:
    def __init__(self) -> None:
        self._names: dict[tuple[Sprite, int], str] = {}
        self._by_name: dict[str, tuple[Sprite, int]] = {}

    def name(self, sprite: Sprite, pixels: float) -> str:
        """It tells nothing of the file, the card or the object that the image belongs to."""
        steps = math.ceil(2 * math.log2(min(_LARGEST, max(_SMALLEST, pixels))))
        key = sprite, round(2 ** (steps / 2))
        if key not in self._names:
            self._names[key] = secrets.token_hex(10)
            self._by_name[self._names[key]] = key
        return self._names[key]

    def image(self, name: str) -> tuple[bytes, str] | None:
        """With its media type."""
        return _encoded(*self._by_name[name]) if name in self._by_name else None


@lru_cache(maxsize=512)
def _encoded(sprite: Sprite, longest: int) -> tuple[bytes, str]:
    image, data = sprite.render(longest), io.BytesIO()
    if image.getchannel("A").getextrema() == (255, 255):
        image.convert("RGB").save(data, "JPEG", quality=92, subsampling=0)
        return data.getvalue(), "image/jpeg"
    image.save(data, "PNG", compress_level=1)
    return data.getvalue(), "image/png"
