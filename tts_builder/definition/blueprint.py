"""A game ready to build: designs, slots and snap points expanded, and every name in them checked."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from tts_builder.definition.components import Bag, Flat
from tts_builder.definition.designs import Design, expand_components, resolved, source_rows
from tts_builder.definition.furniture import TABLES, TableKind
from tts_builder.definition.game import Definition
from tts_builder.definition.geometry import Frame, expand, grid_cells, matching
from tts_builder.definition.layouts import Slots, Snap
from tts_builder.definition.reading import Reading
from tts_builder.definition.sources import Key
from tts_builder.errors import suggest


@dataclass(frozen=True)
class Surface:
    """An expanded layout. Frames count from its centre."""

    slots: dict[str, Frame]
    snaps: list[tuple[Frame, Snap]]


@dataclass(frozen=True)
class Blueprint:
    reading: Reading
    definition: Definition
    """With the text of its seats, options, pages and faces resolved."""
    table: Surface
    layouts: dict[str, Surface]
    designs: dict[str, Design]

    @property
    def table_kind(self) -> TableKind:
        return TABLES[self.definition.table.kind]

    @property
    def players(self) -> tuple[int, int]:
        return self.definition.players or (len(self.definition.seats), len(self.definition.seats))

    def units(self, millimetres: float) -> float:
        return millimetres / self.definition.table.mm_per_unit

    def surface_of(self, design: Design) -> Surface:
        layout = design.spec.layout if isinstance(design.spec, Flat) else None
        return self.layouts.get(layout or "", Surface({}, []))

    def contents(self, bag: Design) -> list[Design]:
        copied = bag.spec.contains if isinstance(bag.spec, Bag) else None
        return [each for each in self.designs.values() if bag.id == each.spec.inside or each.id == copied]

    def size_of(self, spec: Flat) -> tuple[float, float]:
        return spec.size or self.definition.layouts[str(spec.layout)].size


def make_blueprint(reading: Reading) -> Blueprint:
    """Problems are added to `reading.sources`."""
    written = reading.definition
    table = resolved(written.table, None, ("table",), reading)
    thumbnail = written.thumbnail and resolved(written.thumbnail, None, ("thumbnail",), reading)
    update: dict[str, object] = {"table": table, "thumbnail": thumbnail}
    for section in ("seats", "notebook"):
        listed = enumerate(getattr(written, section))
        update[section] = [resolved(each, None, (section, index), reading) for index, each in listed]
    for section in ("options", "ui_images"):
        named = getattr(written, section).items()
        update[section] = {name: resolved(each, None, (section, name), reading) for name, each in named}
    definition = written.model_copy(update=update)
    layouts = {name: _surface(each, ("layouts", name), reading) for name, each in written.layouts.items()}
    return Blueprint(
        reading, definition, _surface(written.table, ("table",), reading), layouts, expand_components(reading)
    )


def _surface(layout: Slots, key: Key, reading: Reading) -> Surface:
    frames = expand(layout)
    complete = not any(part[: len(key)] == key for part in reading.dropped)
    for name, slot in layout.slots.items():
        if name not in frames and complete:
            reading.sources.report(
                (*key, "slots", name, "of"), f"no earlier slot is {slot.of!r}", suggest(str(slot.of), frames)
            )
    for name, grid in layout.grids.items():
        for cell, times in Counter(cell for cell, _ in grid_cells(grid)).items():
            if times > 1:
                reading.sources.report(
                    (*key, "grids", name, "cells"), f"{cell!r} is there {times} times", "Rename one."
                )
    snaps = [
        (frames[name], snap)
        for index, snap in enumerate(layout.snaps if complete else ())
        for name in dict.fromkeys(_snapped_slots(snap, frames, (*key, "snaps", index), reading))
    ]
    return Surface(frames, snaps)


def _snapped_slots(snap: Snap, frames: dict[str, Frame], key: Key, reading: Reading) -> Iterator[str]:
    for component in snap.components:
        reading.knows(
            ("components", component), reading.definition.components, (*key, "components"), "component"
        )
    for row in [None] if snap.each is None else source_rows(snap.each, (*key, "each"), reading):
        pattern = resolved(snap, row, key, reading).slots
        # A spreadsheet may have `A1` for the slot `a1`.
        names = matching(pattern, frames) or [
            name for name in frames if row and name.lower() == pattern.lower()
        ]
        if not names and (*key, "slots") not in reading.dropped:
            source = f" ({row.label})" if row else ""
            reading.sources.report(
                (*key, "slots"), f"no slot matches {pattern!r}{source}", suggest(pattern, frames)
            )
        yield from names
