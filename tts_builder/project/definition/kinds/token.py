"""Tokens."""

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
from tts_builder.project.definition.kinds.solid import custom_mesh
from tts_builder.project.definition.values import Length
from tts_builder.tts import sizes
from tts_builder.tts.geometry import ONE


class TokenSpec(FlatSpec):
    """A piece cut out along its picture's transparent edge. Its size in TTS is unconfirmed."""

    kind: Literal["token"]
    """The kind of object."""
    back: FaceSpec | None = None
    """The picture underneath, cut to the front's shape. Without it, the front shows through, mirrored."""
    thickness: Length = 2.5
    """Millimetres."""
    stackable: bool = False
    """Whether copies that lie on each other become one stack, which shows their number."""

    def face_parts(self) -> dict[str, FacePart]:
        if self.back:
            front = FacePart(self.front, transparent=True, cut_out=self.thickness)
            return {"front": front, "back": FacePart(self.back)}
        return {"front": FacePart(self.front, transparent=True)}

    def body(self, built: BuiltParts) -> Body:
        single = self._model(built) if self.back else self._token(built)
        return stacking(single) if self.stackable else single

    def _model(self, built: BuiltParts) -> Body:
        """TTS's token has only one picture."""
        assert built.mesh
        keys = custom_mesh("Chip" if self.stackable else "Generic", "cardboard", built)
        return replace(
            Body.of("Custom_Model", built.mesh, ONE, keys), width=built.size[0], depth=built.size[1]
        )

    def _token(self, built: BuiltParts) -> Body:
        thickness = thickness_in_units(self.thickness, built)
        token = {
            "Thickness": thickness,
            "MergeDistancePixels": 15.0,
            "StandUp": False,
            "Stackable": self.stackable,
        }
        box = sizes.token_box(built.aspect, thickness)
        return flat_body("Custom_Token", box, built, custom_image(built, CustomToken=token))
