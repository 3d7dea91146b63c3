"""Where the buttons of `setup` stand, and the box that it puts things away in."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from tts_builder.base.errors import suggest
from tts_builder.drawing.face import Frame
from tts_builder.make.save.free_spots import FreeSpots
from tts_builder.make.save.start_layout import PlacedPile, covers, in_units
from tts_builder.project.definition.blueprint import Blueprint
from tts_builder.project.definition.buttons import ButtonSpec
from tts_builder.project.definition.places import PlaceParts, slots_named
from tts_builder.tts.tables import TABLE_TOP

BOX = "@box"

_BUTTON_SIZE = (5.0, 1.4)
_BOX_SIDE = 3.0


@dataclass(frozen=True)
class StartTable:
    """The table as it is built. Frames are in TTS units."""

    blueprint: Blueprint
    placed: Sequence[PlacedPile]

    def holder(self, place: PlaceParts) -> Frame | None:
        """None if that piece does not start on the table."""
        if not place.design:
            return Frame(0, 0)
        copies = [
            each.frame for each in self.placed for design in each.pile.designs if design.id == place.design
        ]
        return copies[place.copy - 1] if place.copy <= len(copies) else None

    def slot(self, place: PlaceParts) -> Frame:
        """From the centre of what it is on."""
        blueprint = self.blueprint
        layout = blueprint.layout_of(blueprint.designs[place.design]) if place.design else blueprint.table
        return in_units(layout.slots[place.slot], blueprint)

    def top_at(self, frame: Frame) -> float:
        under = (
            each
            for each in self.placed
            if each.pile.top.spec.is_piece and covers(each.frame, frame.x, frame.y)
        )
        return max((each.underside + each.pile.body.height for each in under), default=TABLE_TOP)


def lay_out_buttons(table: StartTable, names: Iterable[str], with_box: bool) -> dict[str, Frame]:
    """By name, and the box as BOX. Problems go to the blueprint's sources."""
    blueprint, sources = table.blueprint, table.blueprint.loaded.sources
    frames = {name: _placed(table, name) for name in names}
    # A slot that is empty now may be filled by a step.
    taken = [each.frame for each in table.placed] + [
        in_units(each, blueprint) for each in blueprint.table.slots.values()
    ]
    room = FreeSpots(blueprint.table_kind.clear, [*taken, *filter(None, frames.values())])
    found = {}
    for name, frame in (frames | ({BOX: None} if with_box else {})).items():
        size = (_BOX_SIDE, _BOX_SIDE) if name == BOX else _BUTTON_SIZE
        if spot := frame or room.find(*size):
            found[name] = spot
            room.take(spot)
        elif name == BOX:
            sources.report(("setup",), "the table has no free spot for the box", "Raise table.mm_per_unit.")
        else:
            sources.report(("buttons", name), "the table has no free spot for it", "Give it a place.")
    return found


def _placed(table: StartTable, name: str) -> Frame | None:
    blueprint, key = table.blueprint, ("buttons", name, "place")
    place = blueprint.definition.buttons.get(name, ButtonSpec.model_construct()).place
    if place is None:
        return None
    if isinstance(place, str):
        layouts = {name: layout.slots for name, layout in blueprint.layouts.items()}
        slots = slots_named(place, blueprint.designs, blueprint.table.slots, layouts)
        if len(slots) != 1 or not (holder := table.holder(slots[0])):
            fix = suggest(place, blueprint.table.slots)
            blueprint.loaded.sources.report(key, f"{place!r} is not one slot on the table", fix)
            return None
        frame = holder.carrying(table.slot(slots[0]))
    else:
        frame = in_units(Frame(*place), blueprint)
    if any(2 * abs(at) > side for at, side in zip(frame.centre, blueprint.table_kind.size, strict=True)):
        blueprint.loaded.sources.report(key, "this is off the table", "Move it.")
    return frame if frame.width else replace(frame, width=_BUTTON_SIZE[0], height=_BUTTON_SIZE[1])
