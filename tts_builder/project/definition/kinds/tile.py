"""Tiles and boards."""

from typing import Literal

from tts_builder.project.definition.faces import FaceSpec
from tts_builder.project.definition.kinds.body import Body, BuiltParts
from tts_builder.project.definition.kinds.component import FacePart
from tts_builder.project.definition.kinds.flat import FlatSpec, custom_image, flat_body, thickness_in_units
from tts_builder.project.definition.values import Length
from tts_builder.tts import sizes
from tts_builder.tts.object_data import TILE_OUTLINES


class TileSpec(FlatSpec):
    """A tile, or a board: a tile that starts locked."""

    kind: Literal["tile", "board"]
    """What it is."""
    back: FaceSpec | None = None
    """The picture underneath. Without it, the front again."""
    shape: Literal["box", "rounded", "circle", "hex"] = "box"
    """The outline."""
    thickness: Length = 2.5
    """Millimetres."""

    @property
    def outline(self) -> str:
        return self.shape

    @property
    def starts_locked(self) -> bool:
        return self.locked if "locked" in self.model_fields_set else self.kind == "board"

    def faces(self) -> dict[str, FacePart]:
        return {"front": FacePart(self.front)} | ({"back": FacePart(self.back)} if self.back else {})

    def body(self, built: BuiltParts) -> Body:
        thickness = thickness_in_units(self.thickness, built)
        tile = {
            "Type": TILE_OUTLINES.index(self.shape),
            "Thickness": thickness,
            "Stackable": False,
            "Stretch": True,
        }
        box = sizes.tile_box(built.aspect, thickness)
        return flat_body("Custom_Tile", box, built, custom_image(built, CustomTile=tile))
