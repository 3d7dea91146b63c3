"""Hand zones that a save does not list among its objects: older saves' seats, and a table's default ones."""

from collections.abc import Iterable

from tts_builder.emulator.state.objects import Object
from tts_builder.tts.geometry import Vec
from tts_builder.tts.object_data import Data, hand_zone, transform
from tts_builder.tts.tables import DEFAULT_TABLE, TABLES, table_kind


def implicit_hand_zones(settings: Data, objects: Iterable[Object]) -> list[Data]:
    if "Hands" in settings:
        seats = settings["Hands"].get("HandTransforms") or ()
        return [hand_zone(seat.get("Color", "")) | {"Transform": seat.get("Transform")} for seat in seats]
    if any(obj.type == "Hand" for obj in objects):
        return []
    table = table_kind(settings.get("Table", ""))
    table = table if table.hands else TABLES[DEFAULT_TABLE]
    return [
        hand_zone(color)
        | {"Transform": transform(Vec(x, table.hand_y, z), Vec(0, facing, 0), Vec(*table.hand_scale))}
        for color, (x, z, facing) in table.hands.items()
    ]


def hand_transform(zone: Object) -> Data:
    return {"Color": zone.data["FogColor"], "Transform": zone.saved()["Transform"]}
