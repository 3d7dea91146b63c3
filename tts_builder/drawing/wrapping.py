"""Line breaking: Latin between words, Chinese between characters, and punctuation kept with its text."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise

_NEVER_STARTS_A_LINE = frozenset("，。、．；：！？）〕］｝〉》」』】〗’”…‥—～·・‧％℃々ー,.;:!?)]}%")
_NEVER_ENDS_A_LINE = frozenset("（〔［｛〈《「『【〖‘“＄([{$")
_SPACES = " \u3000\u200b"
# Soft hyphens, joiners, direction marks, variation selectors and byte order marks have no ink.
_INVISIBLE = re.compile("[\u00ad\u200c-\u200f\u2060\ufe00-\ufe0f\ufeff]")


def paragraphs(text: str) -> list[list[str]]:
    """Each forced line, as the pieces that it may be broken between."""
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).replace("\t", " ")
    return [_pieces(line) for line in text.rstrip().splitlines()]


def wrap(pieces: list[str], measure: Callable[[str], float], width: float) -> list[str]:
    """Fills lines greedily. A piece that is wider than `width` is left whole, on a line of its own."""
    lines, used = [""], 0.0
    for piece in pieces:
        if lines[-1].strip() and used + measure(piece.rstrip(_SPACES)) > width:
            lines.append("")
            used = 0
        lines[-1] += piece
        used += measure(piece)
    return [line.rstrip(_SPACES) for line in lines]


def _pieces(line: str) -> list[str]:
    pieces = [line[:1]]
    for before, after in pairwise(line):
        if may_break(before, after):
            pieces.append(after)
        else:
            pieces[-1] += after
    return [piece.replace("\u200b", "") for piece in pieces]


@lru_cache(maxsize=8192)
def may_break(before: str, after: str) -> bool:
    if after in _SPACES or after in _NEVER_STARTS_A_LINE or before in _NEVER_ENDS_A_LINE:
        return False
    if "\u00a0" in (before, after):
        return False
    if before in _SPACES or before in "—…" or (before in "-/" and after.isalpha()):
        return True
    return _is_wide(before) or _is_wide(after)


def _is_wide(character: str) -> bool:
    return unicodedata.east_asian_width(character) in "WF"
