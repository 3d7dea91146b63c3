"""Tiles and boards."""

from dataclasses import replace
from typing import Literal

from tts_builder.project.definition.faces import FaceSpec
from tts_builder.project.definition.kinds.body import Body, BuiltParts
from tts_builder.project.definition.kinds.component import FacePart
from tts_builder.project.definition.kinds.flat import (
    FlatSpec,
    custom_image,
    flat_body,
    stacking,
    thickness_in_units,
)
from tts_builder.project.definition.values import Length
from tts_builder.tts import sizes
from tts_builder.tts.object_data import TILE_OUTLINES


class TileSpec(FlatSpec):
    """A tile, or a board: a tile that starts locked."""

    kind: Literal["tile", "board"]
    """The kind of object."""
    back: FaceSpec | None = None
    """The picture underneath. Without it, the front again."""
    shape: Literal["box", "rounded", "circle", "hex"] = "box"
    """The outline. A hex points left and right, or up and down if the tile is higher than it is wide."""
    thickness: Length = 2.5
    """Millimetres."""
    stackable: bool = False
    """Whether copies that lie on each other become one stack, which shows their number."""

    @property
    def outline(self) -> str:
        return self.shape

    @property
    def starts_locked(self) -> bool:
        return self.locked if "locked" in self.model_fields_set else self.kind == "board"

    def own_turn(self, size: tuple[float, float]) -> int:
        return sizes.hex_tile_turn(*size) if self.shape == "hex" else 0

    def face_parts(self) -> dict[str, FacePart]:
        sides = {"front": self.front, "back": self.back}
        return {side: FacePart(face, on_hex_tile=self.shape == "hex") for side, face in sides.items() if face}

    def body(self, built: BuiltParts) -> Body:
        return stacking(self._single(built)) if self.stackable else self._single(built)

    def _single(self, built: BuiltParts) -> Body:
        thickness = thickness_in_units(self.thickness, built)
        tile = {
            "Type": TILE_OUTLINES.index(self.shape),
            "Thickness": thickness,
            "Stackable": self.stackable,
            "Stretch": True,
        }
        keys = custom_image(built, CustomTile=tile)
        if self.shape != "hex":
            return flat_body("Custom_Tile", sizes.tile_box(built.aspect, thickness), built, keys)
        width, depth = sizes.hex_tile_size(*built.size)
        sideways = replace(built, size=(max(width, depth), min(width, depth)))
        box = sizes.tile_box(sideways.aspect * sizes.HEX_DEPTH, thickness, is_hex=True)
        body = flat_body("Custom_Tile", box, sideways, keys)
        return replace(body, width=width, depth=depth, turn=self.own_turn(built.size))
