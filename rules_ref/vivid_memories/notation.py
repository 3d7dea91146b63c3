"""Actions as text."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from rules_ref.reading import tidy

from .hexes import COLOURS, HEXES, in_order
from .state import BANK_SLOTS, SEATS

_COLOUR, _HEX, _TILE = f"([{COLOURS}])", f"({'|'.join(HEXES)})", "0*([1-9][0-9]{0,2})"
_FORMS = {
    verb: re.compile(form)
    for verb, form in {
        "take": f"([lr])((?: [{COLOURS}])(?: ?[{COLOURS}]){{0,4}}) {_HEX}",
        "shift": f"{_COLOUR} {_HEX} {_HEX}",
        "done": "",
        "pass": "",
        "bank": f"{_TILE} ({'|'.join(BANK_SLOTS)})",
        "add": f"{_TILE} {_HEX}",
        "split": f"{_TILE} {_HEX}(?: {_COLOUR})?",
        "combine": f"{_HEX} ([{COLOURS}] ?[{COLOURS}]) {_COLOUR}",
        "speculate": "",
        "put": _HEX,
        "nudge": f"{_COLOUR} {_HEX} {_HEX}",
        "swap": f"{_COLOUR} {_HEX} {_COLOUR} {_HEX}",
    }.items()
}


class Action(NamedTuple):
    text: str
    """The canonical form."""
    seat: str
    verb: str
    arguments: tuple[Any, ...]


@lru_cache(maxsize=32768)
def parse(typed: str) -> Action | None:
    """None if the text is not an action."""
    seat, _, rest = tidy(typed).partition(" ")
    verb, _, rest = rest.partition(" ")
    if seat not in SEATS or verb not in _FORMS or not (match := _FORMS[verb].fullmatch(rest)):
        return None
    words: list[Any] = [word for word in match.groups() if word]
    if verb in ("take", "combine"):
        words[1] = in_order(words[1].replace(" ", ""))
    if verb == "take":
        words[0] = words[0].upper()
    elif verb in ("bank", "add", "split"):
        words[0] = int(words[0])
    elif verb == "swap" and words[1] > words[3]:
        words = words[2:] + words[:2]
    return Action(" ".join([seat, verb, *map(str, words)]), seat, verb, tuple(words))
