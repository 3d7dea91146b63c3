"""Checks that every name, file and colour in a blueprint leads somewhere."""

from collections import Counter
from collections.abc import Collection

from tts_builder.base.errors import suggest
from tts_builder.base.files.text import similar_file
from tts_builder.drawing.colours import rgba
from tts_builder.drawing.errors import DrawingError
from tts_builder.project.definition.blueprint import Blueprint
from tts_builder.project.definition.components import BagSpec, BuiltInSpec, FlatSpec, ScriptSpec, SolidSpec
from tts_builder.project.definition.designs import Design
from tts_builder.project.definition.faces import FaceSpec
from tts_builder.project.definition.sources import Key
from tts_builder.tts.tables import BUILT_IN_PIECES


def check_references(blueprint: Blueprint, *, scripted: bool) -> None:
    """Problems go to the blueprint's sources. A scripted game may leave a pile for its script to fill."""
    checker = _Checker(blueprint)
    checker.seats()
    checker.table()
    checker.pages_and_script()
    copies: Counter[str] = Counter()
    for design in blueprint.designs.values():
        checker.design(design)
        if design.spec.kind == "cards":
            copies[design.component] += design.count
    for component, count in copies.items():
        if count == 0 and not scripted:
            checker.report(
                ("components", component, "count"),
                "this pile has no cards",
                "Give it a count of 1 or more.",
            )


class _Checker:
    def __init__(self, blueprint: Blueprint) -> None:
        self.blueprint = blueprint
        self.definition = blueprint.definition
        self.loaded = blueprint.loaded

    def report(self, key: Key, cause: str, fix: str = "") -> None:
        if key not in self.loaded.dropped:
            self.loaded.sources.report(key, cause, fix)

    def seats(self) -> None:
        seats, hands = self.definition.seats, self.blueprint.table_kind.hands
        for index, seat in enumerate(seats):
            if any(
                seat.colour == other.colour or (seat.id and seat.id == other.id) for other in seats[:index]
            ):
                self.report(("seats", index), "an earlier seat has this colour or id", "Change one.")
            if seat.place:
                self.table_slot(seat.place, ("seats", index, "place"))
            elif seat.colour not in hands:
                cause = f"{self.definition.table.kind} has no usual place for {seat.colour}"
                self.report(("seats", index, "colour"), cause, "Give the seat a place, or another colour.")
        fewest, most = self.blueprint.players
        if not fewest <= most <= len(seats) and ("seats",) not in self.loaded.dropped:
            self.report(
                ("players",),
                f"{fewest} to {most} players do not fit {len(seats)} seats",
                "Write [fewest, most].",
            )

    def table(self) -> None:
        if self.definition.table.face and not self.blueprint.table_kind.picture:
            self.report(
                ("table", "face"), "this kind of table takes no picture", 'Set kind = "Table_Custom".'
            )
        self.face(self.definition.table.face, self.blueprint.table.slots, ("table", "face"))
        self.face(self.definition.thumbnail, (), ("thumbnail",))
        for name, image in self.definition.ui_images.items():
            self.face(image, (), ("ui_images", name))

    def pages_and_script(self) -> None:
        for index, page in enumerate(self.definition.notebook):
            if (page.body is None) == (page.file is None):
                self.report(("notebook", index), "a page needs exactly one of body and file")
            for file in page.file.values() if isinstance(page.file, dict) else [page.file]:
                self.file(file, ("notebook", index, "file"))
        self.script(self.definition.script, ("script",))

    def script(self, script: ScriptSpec | None, key: Key) -> None:
        if script:
            self.file(script.lua, (*key, "lua"))
            self.file(script.ui, (*key, "ui"))

    def design(self, design: Design) -> None:
        spec, key = design.spec, design.key
        self.colour(spec.colour, (*key, "colour"), design)
        self.script(spec.script, (*key, "script"))
        self.start(design)
        if isinstance(spec, FlatSpec):
            self.flat(design, spec)
        if isinstance(spec, SolidSpec):
            self.face(spec.texture, (), (*key, "texture"), design)
            if spec.mesh and spec.mesh.lower().endswith(".obj"):
                self.file(spec.mesh, (*key, "mesh"), design)
        if isinstance(spec, BuiltInSpec) and spec.object not in BUILT_IN_PIECES:
            self.report(
                (*key, "object"),
                f"{spec.object!r} is not a piece of TTS's",
                suggest(spec.object, BUILT_IN_PIECES),
            )
        if isinstance(spec, BagSpec):
            self.bag(design, spec)

    def bag(self, design: Design, spec: BagSpec) -> None:
        key, designs = (*design.key, "contains"), self.blueprint.designs
        held = [each.id for each in self.blueprint.contents(design)]
        if spec.contains and spec.kind == "bag":
            self.report(
                key, "only an infinite bag has this key", f'Write inside = "{design.id}" on the piece.'
            )
        elif spec.contains and spec.contains not in designs:
            if not self.lost("components"):
                self.report(key, f"there is no piece {spec.contains!r}", suggest(spec.contains, designs))
        elif spec.contains and isinstance(designs[spec.contains].spec, BagSpec):
            self.report(key, f"{spec.contains} is a bag too", f'Write inside = "{design.id}" on it instead.')
        elif spec.kind == "infinite-bag" and len(held) != 1 and (held or not self.lost("components")):
            cause = f"an infinite bag copies one piece, and {design.id} holds {', '.join(held) or 'none'}"
            self.report(key, cause, "Name that piece here.")

    def flat(self, design: Design, spec: FlatSpec) -> None:
        key = design.key
        slots: Collection[str] | None = self.blueprint.layout_of(design).slots
        if (spec.layout is None) == (spec.size is None):
            self.report(
                (*key, "size"), "it needs exactly one of size and layout", "Write size = [width, height]."
            )
        elif spec.layout and not self.loaded.knows(
            ("layouts", spec.layout), self.blueprint.layouts, (*key, "layout"), "layout"
        ):
            slots = None
        for side in ("front", "back"):
            self.face(getattr(spec, side, None), slots, (*key, side), design)

    def start(self, design: Design) -> None:
        spec, key = design.spec, design.key
        if spec.inside:
            bags = [each.id for each in self.blueprint.designs.values() if isinstance(each.spec, BagSpec)]
            if spec.inside not in bags and not self.lost("components"):
                self.report((*key, "inside"), f"there is no bag {spec.inside!r}", suggest(spec.inside, bags))
            if spec.place:
                self.report((*key, "inside"), "it has a place too", "Remove one of the two.")
        if isinstance(spec.place, list) and len(spec.place) != design.count:
            self.report(
                (*key, "place"),
                f"it has {len(spec.place)} places for {design.count} copies",
                "List one for each copy.",
            )
        for place in spec.place if isinstance(spec.place, list) else [spec.place]:
            if place and isinstance(place, str):
                self.place(place, (*key, "place"))
        self.rests_on_the_table(design)

    def rests_on_the_table(self, design: Design) -> None:
        chain = [design.id]
        while below := self.blueprint.designs.get(_holder(self.blueprint.designs[chain[-1]])):
            if below.id == design.id:
                self.report(
                    design.key,
                    f"it lies in or on itself: {' > '.join([*chain, design.id])}",
                    "Put one on the table.",
                )
            if below.id in chain:
                return
            chain.append(below.id)

    def place(self, place: str, key: Key) -> None:
        name, _, slot = place.rpartition("/")
        if not name:
            self.table_slot(place, key)
        elif not (below := self.blueprint.designs.get(name)):
            if not self.lost("components"):
                self.report(key, f"there is no piece {name!r}", suggest(name, self.blueprint.designs))
        elif below.count == 0 or below.spec.inside:
            self.report(key, f"{name} does not start on the table", "Choose another place.")
        elif slot not in (slots := self.blueprint.layout_of(below).slots) and not self.lost("layouts"):
            self.report(key, f"{name} has no slot {slot!r}", suggest(slot, slots))

    def table_slot(self, slot: str, key: Key) -> None:
        if slot not in self.blueprint.table.slots and not self.lost("table"):
            self.report(key, f"the table has no slot {slot!r}", suggest(slot, self.blueprint.table.slots))

    def face(
        self, face: FaceSpec | None, slots: Collection[str] | None, key: Key, design: Design | None = None
    ) -> None:
        if face is None:
            return
        self.colour(face.background, (*key, "background"), design)
        self.file(face.image, (*key, "image"), design)
        languages = self.definition.languages
        for index, layer in enumerate(face.layers):
            at = (*key, "layers", index)
            self.colour(layer.colour, (*at, "colour"), design)
            self.colour(layer.outline, (*at, "outline"), design)
            self.file(layer.image, (*at, "image"), design)
            if layer.slot and slots is not None and layer.slot not in slots:
                self.report(
                    (*at, "slot"), f"the layout has no slot {layer.slot!r}", suggest(layer.slot, slots)
                )
            if layer.language and layer.language not in languages:
                self.report(
                    (*at, "language"),
                    f"{layer.language!r} is not in languages",
                    suggest(layer.language, languages),
                )

    def file(self, written: str | None, key: Key, design: Design | None = None) -> None:
        if written and written.startswith(("http://", "https://")):
            self.report(key, f"{written!r} is a web address", "Download the file into the game's folder.")
        elif written and not (path := self.loaded.path(written)).is_file():
            source = f" ({design.row.label})" if design and design.row else ""
            self.report(
                key,
                f"there is no file {written!r}{source}",
                similar_file(path) or "Paths start at the game's folder.",
            )

    def colour(self, colour: str | None, key: Key, design: Design | None) -> None:
        try:
            rgba(colour or "white")
        except DrawingError as error:
            cells = design.row.cells.values() if design and design.row else ()
            source = f"{design.label}: " if design and colour in cells else ""
            self.report(key, f"{source}{error}")

    def lost(self, section: str) -> bool:
        """Whether a name may be missing only because its part of that section had a fault."""
        return any(key[0] == section and len(key) <= 2 + (section == "table") for key in self.loaded.dropped)


def _holder(design: Design) -> str:
    place = (
        design.spec.place[0]
        if isinstance(design.spec.place, list) and design.spec.place
        else design.spec.place
    )
    return design.spec.inside or (place.rpartition("/")[0] if isinstance(place, str) else "")
