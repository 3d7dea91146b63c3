"""Which images and meshes a blueprint needs, and at what size."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby

from tts_builder.base.files import limits
from tts_builder.drawing.errors import DrawingError
from tts_builder.drawing.face import Face, Frame
from tts_builder.drawing.fonts import advance
from tts_builder.make.assets.face_renderer import Declaration, FaceImage
from tts_builder.make.assets.jobs import ImageJob, Job, MeshJob
from tts_builder.project.definition.blueprint import Blueprint
from tts_builder.project.definition.catalogue import joined
from tts_builder.project.definition.components import CardsSpec, FlatSpec, SolidSpec, TileSpec, TokenSpec
from tts_builder.project.definition.designs import Design
from tts_builder.project.definition.faces import FaceSpec, LayerSpec
from tts_builder.project.definition.sources import Key

SHEET_COLUMNS, SHEET_ROWS = 10, 7
THUMBNAIL_PIXELS = 256

_PIXELS_PER_MM = 6.5
_SQUARE = (100.0, 100.0)


@dataclass(frozen=True)
class CardCell:
    sheet: int
    """The sheet's key, unique in the save."""
    index: int
    fronts: ImageJob
    backs: ImageJob


@dataclass
class Plan:
    thumbnail: ImageJob
    table: ImageJob | None
    ui_images: dict[str, ImageJob]
    parts: dict[tuple[str, str], Job] = field(default_factory=dict)
    """By design and part: front, back, mesh or texture."""
    cards: dict[str, CardCell] = field(default_factory=dict)

    def assets(self) -> list[Job]:
        sheets = [job for cell in self.cards.values() for job in (cell.fronts, cell.backs)]
        return list(
            dict.fromkeys(filter(None, [self.table, *self.ui_images.values(), *self.parts.values(), *sheets]))
        )


def make_plan(blueprint: Blueprint) -> Plan:
    """Problems are added to the blueprint's sources."""
    ui_images = {
        name: ImageJob(
            name, (replace(_picture(blueprint, spec, spec.size, ("ui_images", name)), transparent=True),)
        )
        for name, spec in blueprint.definition.ui_images.items()
    }
    plan = Plan(_thumbnail(blueprint), _table(blueprint), ui_images)
    for design in blueprint.designs.values():
        plan.parts |= {(design.id, part): job for part, job in _parts(blueprint, design)}
    cards = [design for design in blueprint.designs.values() if isinstance(design.spec, CardsSpec)]
    for number, sheet in enumerate(_sheets(blueprint, cards), start=1):
        fronts, backs = _sheet(blueprint, sheet, "front"), _sheet(blueprint, sheet, "back")
        plan.cards |= {
            design.id: CardCell(number, index, fronts, backs) for index, design in enumerate(sheet)
        }
    return plan


def _thumbnail(blueprint: Blueprint) -> ImageJob:
    # A title may be anything, and must not fail the build of a picture that nobody asked for.
    words = "".join(filter(_can_be_drawn, joined(blueprint.loaded.catalogue["title"], "\n")[:200]))
    title = LayerSpec(text=words.strip(), margin=8, size=16, min_size=0.3, colour="white", bold=True)
    spec = blueprint.definition.thumbnail or FaceSpec(background="#2b4a5e", layers=[title])
    picture = _picture(blueprint, spec.model_copy(update={"format": "png"}), _SQUARE, ("thumbnail",))
    return ImageJob(
        "thumbnail", (replace(picture, pixels=(THUMBNAIL_PIXELS, THUMBNAIL_PIXELS)),), mode="RGBA"
    )


def _can_be_drawn(character: str) -> bool:
    try:
        return character.isspace() or advance("sans", character) > 0
    except DrawingError:
        return False


def _table(blueprint: Blueprint) -> ImageJob | None:
    table, units = blueprint.definition.table, blueprint.table_kind.picture
    if units is None:
        return None
    # With no picture, TTS would open its import dialog.
    spec = table.face or FaceSpec(background="#35523f", pixels_per_mm=0.1)
    size = units[0] * table.mm_per_unit, units[1] * table.mm_per_unit
    return ImageJob("table", (_picture(blueprint, spec, size, ("table", "face"), blueprint.table.slots),))


def _parts(blueprint: Blueprint, design: Design) -> Iterator[tuple[str, Job]]:
    spec = design.spec
    if isinstance(spec, TileSpec | TokenSpec):
        for side in ("front", "back"):
            if getattr(spec, side, None):
                picture = replace(_side(blueprint, design, side), transparent=isinstance(spec, TokenSpec))
                yield side, ImageJob(f"{design.id}-{side}", (picture,))
    if isinstance(spec, SolidSpec) and spec.mesh:
        origin = _origin(blueprint, (*design.key, "mesh"), design)
        yield (
            "mesh",
            MeshJob(design.id, spec.mesh, design.row.cells if design.row else {}, blueprint.units(1), origin),
        )
        if spec.texture:
            picture = _picture(blueprint, spec.texture, _SQUARE, (*design.key, "texture"), design=design)
            yield "texture", ImageJob(f"{design.id}-texture", (picture,))


def _sheets(blueprint: Blueprint, cards: list[Design]) -> Iterator[list[Design]]:
    # The back doubles as the hidden face, so no cell has to be kept free for that.
    capacity = SHEET_COLUMNS * SHEET_ROWS
    for _, group in groupby(cards, key=lambda design: (design.component, _size(blueprint, design))):
        designs = list(group)
        yield from (designs[start : start + capacity] for start in range(0, len(designs), capacity))


def _sheet(blueprint: Blueprint, designs: list[Design], side: str) -> ImageJob:
    name = f"{designs[0].component}-{side}"
    alone = [ImageJob(name, (_side(blueprint, design, side),)) for design in designs]
    if len(alone) == 1 or (side == "back" and all(job.inputs() == alone[0].inputs() for job in alone)):
        return alone[0]
    # Real saves have no sheet of a single row or column, so none is made.
    columns = min(SHEET_COLUMNS, math.ceil(math.sqrt(len(designs) * SHEET_COLUMNS / SHEET_ROWS)))
    rows = max(2, math.ceil(len(designs) / columns))
    return ImageJob(
        name, tuple(_side(blueprint, design, side, (columns, rows)) for design in designs), columns, rows
    )


def _size(blueprint: Blueprint, design: Design) -> tuple[float, float]:
    assert isinstance(design.spec, FlatSpec)
    return blueprint.size_of(design.spec)


def _side(blueprint: Blueprint, design: Design, side: str, grid: tuple[int, int] = (1, 1)) -> FaceImage:
    slots = blueprint.layout_of(design).slots
    return _picture(
        blueprint,
        getattr(design.spec, side),
        _size(blueprint, design),
        (*design.key, side),
        slots,
        design,
        grid,
    )


def _picture(
    blueprint: Blueprint,
    spec: FaceSpec,
    size: tuple[float, float],
    key: Key,
    slots: dict[str, Frame] | None = None,
    design: Design | None = None,
    grid: tuple[int, int] = (1, 1),
) -> FaceImage:
    loaded, (width, height) = blueprint.loaded, size
    longest = max(width * grid[0], height * grid[1])
    resolution = spec.pixels_per_mm or min(
        _PIXELS_PER_MM, (limits.ADVISED_IMAGE_SIDE - max(grid) / 2) / longest
    )
    pixels = max(1, round(width * resolution)), max(1, round(height * resolution))
    if (side := max(pixels[0] * grid[0], pixels[1] * grid[1])) > limits.IMAGE_SIDE:
        fix = f"Write {math.floor(100 * limits.ADVISED_IMAGE_SIDE / longest) / 100:g} or less."
        loaded.sources.report((*key, "pixels_per_mm"), f"an image of {side} pixels is too large for TTS", fix)
    # Only a painter reads the row and the data, so other faces that look alike are drawn once.
    row = design.row.cells if spec.paint and design and design.row else {}
    data, catalogue = (loaded.rule_data, loaded.catalogue) if spec.paint else ({}, {})
    from_corner = {
        name: replace(at, x=at.x + width / 2, y=at.y + height / 2) for name, at in (slots or {}).items()
    }
    return FaceImage(
        spec, Face(width, height, from_corner, row, data, catalogue), pixels, _origin(blueprint, key, design)
    )


def _origin(blueprint: Blueprint, key: Key, design: Design | None) -> Declaration:
    place = blueprint.loaded.sources.problem(key, "")
    return Declaration(place.file, place.key, design.label if design else "")
