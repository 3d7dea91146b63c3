"""A PNG of flat colours and text, written a strip at a time.

Pillow needs the whole image, and tries five filters on each line, which such a picture is no smaller for.
"""

import struct
import zlib
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor

from PIL import Image

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _RGB, _NO_FILTER = 8, 2, b"\0"


def encode(strips: Iterable[Image.Image]) -> bytes:
    """The RGB strips, all of one width, from the top down. One is compressed while the next is drawn."""
    compressor, width, height = zlib.compressobj(3), 0, 0
    parts: list[Future[bytes]] = []
    with ThreadPoolExecutor(1) as thread:
        for strip in strips:
            width, height = strip.width, height + strip.height
            lines = _lines(strip)
            if parts:
                parts[-1].result()  # so that strips do not pile up
            parts.append(thread.submit(compressor.compress, lines))
    pixels = b"".join(part.result() for part in parts) + compressor.flush()
    header = struct.pack(">IIBBBBB", width, height, _BITS, _RGB, 0, 0, 0)
    return _SIGNATURE + _chunk(b"IHDR", header) + _chunk(b"IDAT", pixels) + _chunk(b"IEND", b"")


def _lines(strip: Image.Image) -> bytes:
    pixels, length = memoryview(strip.tobytes()), 3 * strip.width
    return _NO_FILTER.join(
        [b"", *(pixels[start : start + length] for start in range(0, len(pixels), length))]
    )


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
