"""The further states of a piece, such as its damaged form."""

from tts_builder.project.definition.faces import FaceSpec
from tts_builder.project.definition.values import Spec, Text


class StateSpec(Spec):
    """Another state of an object. Write only the keys that differ, and that its kind has."""

    name: Text = ""
    """The tooltip's title."""
    description: Text = ""
    """The tooltip's body."""
    colour: str | None = None
    """The tint."""
    front: FaceSpec | None = None
    """The picture on top."""
    back: FaceSpec | None = None
    """The picture underneath."""
    mesh: str | None = None
    """The mesh."""
    texture: FaceSpec | None = None
    """The mesh's texture."""
