"""Loading a save onto the headless table, to look at it."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from tts_builder.emulator.model.colors import SEAT_COLORS
from tts_builder.emulator.model.room import Output
from tts_builder.emulator.session import FindFile
from tts_builder.emulator.table import Table
from tts_builder.files.documents import read_save


def seat_colors(save: dict[str, Any]) -> list[str]:
    """Those that have a hand zone, in the save's order."""
    objects = save.get("ObjectStates")
    zones = [each for each in objects if isinstance(each, dict)] if isinstance(objects, list) else []
    colors = [zone.get("FogColor", "") for zone in zones if zone.get("Name") == "HandTrigger"]
    return list(dict.fromkeys(color for color in colors if color in SEAT_COLORS))


def open_table(
    save: Path, host: str | None, find_file: FindFile, listener: Callable[[Output], object] | None = None
) -> Table:
    """The host sits at that colour, or else at the save's first seat. Script errors are kept, not raised."""
    color = host or [*seat_colors(read_save(save)), "White"][0]
    return Table(save, [color], strict=False, listener=listener, find_file=find_file)
