"""Pieces with a mesh of their own."""

from typing import Literal

from tts_builder.project.definition.kinds.body import Body, BuiltParts
from tts_builder.project.definition.kinds.solid import SolidSpec


class ModelSpec(SolidSpec):
    """A pawn or any other 3D piece with a mesh of its own."""

    kind: Literal["model"]
    """What it is."""
    mesh: str
    """An `.obj` file in millimetres, or the name of a function `(row)` in `art/<game>/paint.py`."""
    upright: bool = False
    """Whether TTS stands it up when it is lifted, like a figurine."""

    def body(self, built: BuiltParts) -> Body:
        return self.mesh_body("Custom_Model", "Figurine" if self.upright else "Generic", built)
