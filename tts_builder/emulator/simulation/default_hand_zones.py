"""Hand zones that a save does not list among its objects: older saves' seats, and a table's default ones."""

from collections.abc import Iterable

from tts_builder.emulator.state.colors import PLAYER_COLORS
from tts_builder.emulator.state.objects import Object
from tts_builder.tts.object_data import Data, transform
from tts_builder.tts.space import Vec

# The rectangular table's seats, as x, z and facing. They stand in for every table's.
_DEFAULT_SEATS = {
    "White": (15.2, -20.14, 0),
    "Red": (-15.11, -20.11, 0),
    "Orange": (-30.25, -8.82, 90),
    "Yellow": (-30.21, 10.18, 90),
    "Green": (-15.19, 19.79, 180),
    "Blue": (15.47, 19.84, 180),
    "Purple": (30.25, 9.59, 270),
    "Pink": (30.1, -8.45, 270),
}


def implicit_hand_zones(settings: Data, objects: Iterable[Object]) -> list[Data]:
    if "Hands" in settings:
        seats = settings["Hands"].get("HandTransforms") or ()
        return [_zone(seat.get("Color", ""), seat.get("Transform")) for seat in seats]
    if any(obj.type == "Hand" for obj in objects):
        return []
    return [
        _zone(color, transform(Vec(x, 4.81, z), Vec(0, facing, 0), Vec(11.8, 9.2, 4.9)))
        for color, (x, z, facing) in _DEFAULT_SEATS.items()
    ]


def _zone(color: str, place: Data | None) -> Data:
    tint = PLAYER_COLORS.get(color, PLAYER_COLORS["Grey"])._replace(a=0).saved()
    return {
        "Name": "HandTrigger",
        "Transform": place,
        "FogColor": color,
        "Locked": True,
        "ColorDiffuse": tint,
    }


def hand_transform(zone: Object) -> Data:
    return {"Color": zone.data["FogColor"], "Transform": zone.saved()["Transform"]}
