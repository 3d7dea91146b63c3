"""Faces: the picture on one side of a piece, from layers in TOML, a painter in Python, or both."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from tts_builder.project.definition.values import Length, Number, Spec, Text


class LayerSpec(Spec):
    """One shape, picture or text, drawn in a slot."""

    slot: str | None = None
    """A slot of the piece's layout. Without it, the whole face."""
    margin: Number = 0
    """Millimetres left free inside the slot."""
    shape: Literal["rectangle", "ellipse", "hexagon", "star"] | None = None
    """Draw this shape."""
    image: str | None = None
    """Draw this picture file, relative to the game's folder. An empty cell draws nothing."""
    text: Text | None = None
    """Write this text. It wraps and shrinks to fit, or the build fails."""
    colour: str = "black"
    """The fill of a shape or text: a CSS name or `#rrggbb`."""
    outline: str | None = None
    """The colour of a shape's outline."""
    outline_width: Length = 0.5
    """The width of that outline."""
    radius: Number = 0
    """The corner radius of a rectangle."""
    fit: Literal["cover", "contain"] = "cover"
    """Whether a picture is cropped to fill its slot or shown whole."""
    language: str | None = None
    """Write only this language. Without it, each language on a line of its own."""
    font: Literal["sans", "serif"] = "sans"
    """Noto Sans TC or Noto Serif TC."""
    bold: bool = False
    """Heavier strokes."""
    size: Length = 4
    """The text's height in millimetres."""
    min_size: Length | None = None
    """How far text may shrink. Without it, to half of `size`."""
    align: Literal["left", "centre", "right"] = "centre"
    """Where each line stands."""
    valign: Literal["top", "middle", "bottom"] = "middle"
    """Where the lines stand together."""

    @model_validator(mode="after")
    def _draws_one_thing(self) -> Self:
        if [self.shape, self.image, self.text].count(None) != 2:
            raise ValueError("a layer needs exactly one of shape, image and text")
        return self


class FaceSpec(Spec):
    """What is drawn on a face, in this order: background, image, paint, layers."""

    background: str | None = None
    """A colour for the whole face. Without it, white; on a token, transparent."""
    image: str | None = None
    """A picture file that covers the whole face, relative to the game's folder."""
    paint: str | None = None
    """The name of a function `(canvas, face)` in `art/<game>/paint.py`."""
    layers: list[LayerSpec] = []
    """Shapes, pictures and text, from the bottom up."""
    pixels_per_mm: Annotated[float, Field(gt=0, le=100)] | None = None
    """The resolution. Without it, 6.5, or less where the image would pass 4096 pixels."""
    format: Literal["png", "jpg"] = "png"
    """`jpg` is much smaller for painted art, but cannot be transparent."""
