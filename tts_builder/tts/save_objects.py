"""Walking every object of a save, however deep it lies."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from tts_builder.tts.colors import SEAT_COLORS

NESTED_KEYS = ("ContainedObjects", "ChildObjects", "States")


@dataclass(frozen=True, eq=False)
class FoundObject:
    state: dict[str, Any]
    parent: "FoundObject | None" = None
    held_in: str = "ObjectStates"

    @property
    def label(self) -> str:
        """Its name and GUID, after those of whatever holds it."""
        name = self.state.get("Nickname") or self.state.get("Name") or "object"
        own = f"{name} ({self.state.get('GUID') or '-'})"
        return f"{self.parent.label} > {own}" if self.parent else own


def walk(save: Mapping[str, Any]) -> Iterator[FoundObject]:
    """Each object before its contents, attachments and other states."""
    yield from _below(save, None, "ObjectStates")


def _below(holder: Mapping[str, Any], parent: FoundObject | None, key: str) -> Iterator[FoundObject]:
    held = holder.get(key)
    for state in held.values() if isinstance(held, dict) else held if isinstance(held, list) else ():
        if isinstance(state, dict):
            found = FoundObject(state, parent, key)
            yield found
            for nested in NESTED_KEYS:
                yield from _below(state, found, nested)


def seat_colors(save: Mapping[str, Any]) -> list[str]:
    """The colours that have a hand zone, in the save's order. In our mods, that is the order of the seats."""
    objects = save.get("ObjectStates")
    zones = [each for each in objects if isinstance(each, dict)] if isinstance(objects, list) else []
    colors = [zone.get("FogColor", "") for zone in zones if zone.get("Name") == "HandTrigger"]
    return list(dict.fromkeys(color for color in colors if color in SEAT_COLORS))
