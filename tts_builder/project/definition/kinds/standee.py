"""Standees."""

from dataclasses import replace
from typing import Literal

from tts_builder.project.definition.faces import FaceSpec
from tts_builder.project.definition.kinds.body import Body, BuiltParts
from tts_builder.project.definition.kinds.component import FacePart
from tts_builder.project.definition.kinds.flat import FlatSpec, custom_image
from tts_builder.tts import sizes
from tts_builder.tts.geometry import ONE


class StandeeSpec(FlatSpec):
    """An upright picture on a round base, which `colour` tints. Its size in TTS is unconfirmed."""

    kind: Literal["standee"]
    """The kind of object."""
    front: FaceSpec
    """The picture that faces the near seat."""
    back: FaceSpec | None = None
    """The picture behind. Without it, the front again."""

    copies_share_a_spot = False
    has_a_back = False
    folds = True

    def face_parts(self) -> dict[str, FacePart]:
        sides = {"front": self.front, "back": self.back}
        return {side: FacePart(face, transparent=True) for side, face in sides.items() if face}

    def body(self, built: BuiltParts) -> Body:
        width, height = built.size
        box, scale = sizes.KNOWN_ORIGINS["Figurine_Custom"], ONE.times(height / sizes.STANDEE_HEIGHT)
        keys = custom_image(built)
        keys["CustomImage"]["ImageSecondaryURL"] = built.assets.get("back", built.assets["front"])
        body = Body.of("Figurine_Custom", box, scale, keys)
        return replace(body, width=max(body.width, width))
