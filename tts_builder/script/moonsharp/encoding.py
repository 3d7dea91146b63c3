"""The codec between Python text and Lua strings: one UTF-8 sequence for each UTF-16 code unit (CESU-8).

A script can then cut an emoji in two and join it again, as it can in MoonSharp.
"""

import codecs
import re
from typing import Any

NAME = "ttsbuild_cesu8"

_BEYOND_ONE_UNIT = re.compile("[\U00010000-\U0010ffff]")


def _surrogates(character: re.Match[str]) -> str:
    high, low = divmod(ord(character[0]) - 0x10000, 0x400)
    return chr(0xD800 + high) + chr(0xDC00 + low)


def _encode(text: str, errors: str = "strict") -> tuple[bytes, int]:
    units = text if text.isascii() else _BEYOND_ONE_UNIT.sub(_surrogates, text)
    return units.encode("utf-8", "surrogatepass"), len(text)


def _decode(data: Any, errors: str = "strict") -> tuple[str, int]:
    """Never fails: half of an emoji becomes U+FFFD."""
    try:
        return str(data, "utf-8"), len(data)
    except UnicodeDecodeError:
        try:
            units = str(data, "utf-8", "surrogatepass")
        except UnicodeDecodeError:
            units = str(data, "utf-8", "replace")
        return units.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace"), len(data)


codecs.register(lambda name: codecs.CodecInfo(_encode, _decode, name=NAME) if name == NAME else None)
