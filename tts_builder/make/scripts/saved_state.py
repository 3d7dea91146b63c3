"""Saved states of the table framework."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

FORMAT = 1
"""Of the saved state: lua/table/game/save_format.lua."""


def saved_state(
    game_id: str, start: Mapping[str, Any], seats: Sequence[str] = (), manual: bool = True
) -> str:
    """A saved game at the start of a record: a `position`, or a `seed` with `players` and `options`.

    `seats` has a colour or a computer level for each seat; without it, each is played from its own colour.
    If `manual`, an automatic action such as a pass waits for a click, so that a record can end before it.
    """
    if start.get("position") is not None:
        begin = {"position": start["position"]}
    else:
        begin = {"seed": start["seed"], "players": start.get("players", 2), "options": start.get("options")}
    fields = {"format": FORMAT, "game": game_id, "start": begin, "seats": list(seats), "manual": manual}
    return json.dumps(fields, ensure_ascii=False, separators=(",", ":"))
