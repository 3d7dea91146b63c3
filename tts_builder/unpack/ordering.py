"""Squares a container's list of files with those now in its folder, and a deck or states with the result."""

import posixpath
import re
from collections.abc import Callable
from typing import Any

from tts_builder.unpack import names
from tts_builder.unpack.exact_json import Number

_GUID_IN_NAME = re.compile(r".*-(.+?)(?:~\d+)?\.json")


def find_renamed(gone: list[str], new: list[str], *likenesses: Callable[[str, str], bool]) -> dict[str, str]:
    """The new file for each file that is gone, by the first likeness that finds one."""
    renamed: dict[str, str] = {}
    free = list(new)
    for alike in likenesses:
        for old in gone:
            if old not in renamed and (path := next((each for each in free if alike(old, each)), None)):
                renamed[old] = path
                free.remove(path)
    return renamed


def is_named_after(path: str, state: dict[str, Any]) -> bool:
    found = _GUID_IN_NAME.fullmatch(posixpath.basename(path))
    return found is not None and found[1] == names.guid_part(state)


def number_states(listed: list[str], kept: dict[str, Any], added: list[Any]) -> dict[str, Any]:
    """TTS numbers states from 1 without gaps, and the one number not listed is the object's own."""
    own = next(str(n) for n in range(1, len(listed) + 2) if str(n) not in listed)
    every = sorted([own, *kept], key=lambda key: (len(key), key))
    states = {str(n): kept[key] for n, key in enumerate(every, 1) if key != own}
    return states | {str(n): state for n, state in enumerate(added, len(every) + 1)}


def card_id(card: Any) -> Number | None:
    found = card.get("CardID") if isinstance(card, dict) else None
    return found if type(found) is Number else None


def adopt_sheets(deck: dict[str, Any], cards: list[dict[str, Any]]) -> list[str]:
    """Give the deck the sheets of cards new to it. Returns the numbers that it has for another image."""
    clashes = []
    for card in cards:
        if isinstance(own := card.get("CustomDeck"), dict):
            sheets = deck.setdefault("CustomDeck", {})
            if isinstance(sheets, dict):
                clashes += [key for key, sheet in own.items() if sheets.setdefault(key, sheet) != sheet]
    return clashes
