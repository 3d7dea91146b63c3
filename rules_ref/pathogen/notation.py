"""Actions as text."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from rules_ref.reading import tidy

from .compass import CELLS
from .state import PAWNS

_PAWN, _CELL, _SQUARE = f"({'|'.join(PAWNS)})", f"({'|'.join(CELLS)})", "([a-f][1-6])"
_FORMS = {
    "place": re.compile(f"place {_PAWN} {_SQUARE}"),
    "compass": re.compile(f"compass {_CELL}"),
    "move": re.compile(f"move {_CELL}(?: ?/ ?(90|180|270)°?)? {_PAWN}((?: ?[udlr]){{1,8}})"),
    "mark": re.compile(f"mark {_SQUARE}"),
    "pass": re.compile("pass"),
}


class Action(NamedTuple):
    text: str
    """The canonical form."""
    verb: str
    arguments: tuple[Any, ...]


def move_text(cell: str, degrees: int, pawn: str, route: str) -> str:
    return f"move {cell}/{degrees} {pawn} {route}" if degrees else f"move {cell} {pawn} {route}"


@lru_cache(maxsize=4096)
def parse(typed: str) -> Action | None:
    """None if the text is not an action."""
    text = tidy(typed)
    verb = text.partition(" ")[0]
    if verb not in _FORMS or not (match := _FORMS[verb].fullmatch(text)):
        return None
    if verb != "move":
        return Action(text, verb, match.groups())
    cell, degrees, pawn, route = match.groups()
    arguments = (cell, int(degrees or 0), pawn, route.replace(" ", "").upper())
    return Action(move_text(*arguments), verb, arguments)
