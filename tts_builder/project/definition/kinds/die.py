"""Dice, on a mesh of our own, as the layout of TTS's image for a custom die is unconfirmed."""

import re
from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

from pydantic import BeforeValidator, StrictFloat, StrictInt

from tts_builder.drawing.colours import rgba
from tts_builder.drawing.dice import SIDES, Attitude, die_shape
from tts_builder.drawing.errors import DrawingError
from tts_builder.drawing.meshes import Mesh
from tts_builder.drawing.polygons import cross
from tts_builder.project.definition.faces import FaceSpec
from tts_builder.project.definition.kinds.body import Body, BuiltParts
from tts_builder.project.definition.kinds.component import ComponentSpec, Neighbours, TextureSheet
from tts_builder.project.definition.kinds.solid import Material, custom_mesh
from tts_builder.project.definition.layers import LayerSpec
from tts_builder.project.definition.layers.gradients import stops
from tts_builder.project.definition.values import KeyFault, Length, finite
from tts_builder.tts.geometry import ONE, Axes, Vec
from tts_builder.tts.sizes import MESH_MIRROR

Result = Annotated[StrictInt | StrictFloat | str, BeforeValidator(finite)]


class DieFaceSpec(FaceSpec):
    """One face of a die. With a `value` and no `image`, `paint` or `layers`, it shows that value."""

    value: Result | None = None
    """The number or word that TTS reports. Without it, the face's place in the list."""


class DieSpec(ComponentSpec):
    """A die of 4, 6, 8, 10, 12 or 20 sides. A four-sided die is read at its top corner."""

    kind: Literal["die"]
    """The kind of object."""
    faces: StrictInt | str | list[Result | DieFaceSpec] = 6
    """The number of sides, or a list of numbers, words or faces. In a cell, put commas between them."""
    size: Length = 16
    """Its height. Each face is drawn on a square of this side, which shrinks to fit the face."""
    colour: str | None = None
    """The background of each face that has none."""
    ink: str | None = None
    """The colour of its numbers and words. Without it, black or white to suit the background."""
    material: Material = "plastic"
    """TTS's material, which sets its shine and sound."""

    has_a_back = False

    @property
    def tint(self) -> None:
        return None

    @property
    def _faces(self) -> list[DieFaceSpec]:
        written = self.faces
        if isinstance(written, str):
            words = [word.strip() for word in re.split("[,，、]", written)]
            written = int(words[0]) if len(words) == 1 and _is_whole(words[0]) else [*words]
        if isinstance(written, int):
            written = [*range(1, written + 1)] if written in SIDES else []
        return [
            each if isinstance(each, DieFaceSpec) else DieFaceSpec.model_construct(value=each)
            for each in written
        ]

    @property
    def results(self) -> list[int | float | str]:
        """A whole number is a number to scripts, although a cell gave it as text."""
        values = (number if face.value is None else face.value for number, face in enumerate(self._faces, 1))
        return [int(value) if _is_whole(str(value)) else value for value in values]

    def faults(self, neighbours: Neighbours) -> Iterator[KeyFault]:
        if (sides := len(self._faces)) not in SIDES:
            given = sides if sides > 1 or isinstance(self.faces, list) else repr(self.faces)
            fix = "It has 4, 6, 8, 10, 12 or 20. For fewer results, list each more than once."
            yield KeyFault("faces", f"{neighbours.id} cannot have {given} faces", fix)
        try:
            rgba(self.ink or "black")
        except DrawingError as error:
            yield KeyFault("ink", str(error))

    @property
    def stand_in(self) -> str:
        results = self.results
        plain = results == list(range(1, len(results) + 1))
        return f"d{len(results)}" + ("" if plain else f": {', '.join(map(str, results))}")

    def listed_faces(self) -> dict[str, Sequence[object]]:
        return {"faces": self.faces} if isinstance(self.faces, list) else {}

    def own_mesh(self) -> Mesh:
        return die_shape(len(self._faces)).mesh.scaled(self.size)

    def texture_sheet(self) -> TextureSheet:
        shape, results = die_shape(len(self._faces)), self.results
        # Only a dot tells these two apart on a die that has both.
        labels = [f"{each}." if each in (6, 9) and {6, 9} <= {*results} else str(each) for each in results]
        cells = list(map(self._drawn, self._faces, labels))
        return TextureSheet("faces", cells, shape.grid, self.size, shape.bleed * self.size)

    def _drawn(self, face: DieFaceSpec, label: str) -> FaceSpec:
        face = face.model_copy(update={"background": face.background or self.colour or "white"})
        if face.value is None or face.image or face.paint or "layers" in face.model_fields_set:
            return face
        red, green, blue, _ = rgba(next(iter(stops(face.background)))[1])
        ink = self.ink or ("black" if 0.3 * red + 0.59 * green + 0.11 * blue > 140 else "white")
        text = LayerSpec.model_construct(
            text=label,
            colour=ink,
            bold=True,
            size=self.size * (0.7 if len(self._faces) == 6 else 0.9),
            min_size=self.size / 12,
            line_spacing=1,
            margin=self.size * (0.08 if len(self._faces) == 6 else 0),
        )
        return face.model_copy(update={"layers": [text]})

    def body(self, built: BuiltParts) -> Body:
        assert built.mesh
        attitudes = die_shape(len(self._faces)).attitudes
        values = [
            {"Value": result, "Rotation": _rotation(attitude).saved()}
            for result, attitude in zip(self.results, attitudes, strict=True)
        ]
        keys = {"RotationValues": values, **custom_mesh("Dice", self.material, built)}
        return Body.of("Custom_Model", built.mesh, ONE, keys)


def _is_whole(text: str) -> bool:
    """As Lua would write it back, so that `00` and `+1` stay as they are."""
    return bool(re.fullmatch(r"0|-?[1-9][0-9]{0,8}", text))


def _rotation(attitude: Attitude) -> Vec:
    """TTS's angles that turn the die that way for the near seat."""
    up, away = (Vec(*way).scaled(MESH_MIRROR) for way in attitude)
    # These three end on the world's x, y and z, so their columns are where the die's own axes end.
    axes = Axes(*(Vec(*column) for column in zip(cross(up, away), up, away, strict=True)))
    return Vec(*(round(angle, 3) % 360 for angle in axes.angles()))
