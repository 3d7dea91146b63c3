"""TTS's player colours, and which of them a save seats."""

from collections.abc import Mapping
from typing import Any

SPECTATOR = "Grey"
GAME_MASTER = "Black"

TINTS: dict[str, tuple[float, float, float]] = {
    "White": (1, 1, 1),
    "Brown": (0.443, 0.231, 0.09),
    "Red": (0.856, 0.1, 0.094),
    "Orange": (0.956, 0.392, 0.113),
    "Yellow": (0.905, 0.898, 0.172),
    "Green": (0.192, 0.701, 0.168),
    "Teal": (0.129, 0.694, 0.607),
    "Blue": (0.118, 0.53, 1),
    "Purple": (0.627, 0.125, 0.941),
    "Pink": (0.96, 0.439, 0.807),
    SPECTATOR: (0.5, 0.5, 0.5),
    GAME_MASTER: (0.25, 0.25, 0.25),
}
SEAT_COLOURS = tuple(colour for colour in TINTS if colour not in (SPECTATOR, GAME_MASTER))


def seat_colours(save: Mapping[str, Any]) -> list[str]:
    """Those that have a hand zone, in the save's order. In our mods, that is the order of the seats."""
    objects = save.get("ObjectStates")
    zones = [each for each in objects if isinstance(each, dict)] if isinstance(objects, list) else []
    colours = [zone.get("FogColor", "") for zone in zones if zone.get("Name") == "HandTrigger"]
    return list(dict.fromkeys(colour for colour in colours if colour in SEAT_COLOURS))
