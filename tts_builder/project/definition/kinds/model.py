"""Pieces with a mesh of their own."""

from collections.abc import Iterator
from typing import Literal

from tts_builder.project.definition.kinds.body import Body, BuiltParts
from tts_builder.project.definition.kinds.component import Neighbours
from tts_builder.project.definition.kinds.solid import SolidSpec
from tts_builder.project.definition.values import KeyFault, Length


class ModelSpec(SolidSpec):
    """A Custom Model, such as a pawn. Its mesh is its 3D shape."""

    kind: Literal["model"]
    """The kind of object."""
    mesh: str
    """`meeple`, `cube`, `disc`, `pawn`, `house`, an `.obj` file in millimetres, or a `paint.py` function."""
    size: Length | None = None
    """Its longest side. Without it, the mesh is as large as it was made."""
    upright: bool = False
    """Whether TTS stands it up when it is lifted, like a figurine."""

    @property
    def mesh_size(self) -> float | None:
        return self.size

    def faults(self, neighbours: Neighbours) -> Iterator[KeyFault]:
        if not self.mesh:
            yield KeyFault("mesh", f"{neighbours.id} has no mesh", "Name an .obj file or a function.")

    def body(self, built: BuiltParts) -> Body:
        return self.mesh_body("Custom_Model", "Figurine" if self.upright else "Generic", built)
