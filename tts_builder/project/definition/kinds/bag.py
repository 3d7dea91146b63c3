"""Bags and infinite bags."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from tts_builder.base.errors import suggest
from tts_builder.project.definition.kinds.body import Body, BuiltParts
from tts_builder.project.definition.kinds.component import Neighbours
from tts_builder.project.definition.kinds.solid import SolidSpec
from tts_builder.project.definition.values import KeyFault, Length
from tts_builder.tts import sizes
from tts_builder.tts.geometry import ONE
from tts_builder.tts.object_types import TYPES


class BagSpec(SolidSpec):
    """A bag, or an infinite bag that copies the one piece inside it."""

    kind: Literal["bag", "infinite-bag"]
    """The kind of object."""
    contains: str | None = None
    """The design that an infinite bag copies. Leave it out if a piece starts `inside` the bag."""
    scale: Length = 1
    """The size of TTS's own bag."""

    design_keys = ("inside", "contains")
    holds_pieces = True

    @property
    def is_endless(self) -> bool:
        return self.kind == "infinite-bag"

    @property
    def copied_design(self) -> str | None:
        return self.contains

    def faults(self, neighbours: Neighbours) -> Iterator[KeyFault]:
        wanted, held, inside = self.contains, neighbours.held, f'Write inside = "{neighbours.id}"'
        if self.states:
            yield KeyFault("states", "a bag would lose its pieces in another state", "Remove them.")
        if wanted and not self.is_endless:
            yield KeyFault("contains", "only an infinite bag has this key", f"{inside} on the piece.")
        elif wanted and wanted not in neighbours.specs:
            if neighbours.complete:
                yield KeyFault("contains", f"there is no piece {wanted!r}", suggest(wanted, neighbours.specs))
        elif wanted and neighbours.specs[wanted].holds_pieces:
            yield KeyFault("contains", f"{wanted} is a bag too", f"{inside} on it instead.")
        elif wanted and not neighbours.specs[wanted].is_piece:
            yield KeyFault("contains", f"{wanted} is a zone, which cannot be in a bag", "Name a piece.")
        elif self.is_endless and len(held) != 1 and (held or neighbours.complete):
            cause = f"an infinite bag copies one piece, and {neighbours.id} holds {', '.join(held) or 'none'}"
            yield KeyFault("contains", cause, "Name that piece here.")

    def body(self, built: BuiltParts) -> Body:
        name, keys = "Infinite_Bag" if self.is_endless else "Bag", {"MaterialIndex": -1, "MeshIndex": -1}
        if self.mesh:
            return self.mesh_body(f"Custom_Model_{name}", TYPES[name], built, **keys)
        bag = Body.of(name, sizes.stock_box(name, TYPES[name]), ONE.times(self.scale), keys)
        return replace(bag, tint="#b45d00")
