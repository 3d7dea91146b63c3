"""A layer that draws a shape."""

from typing import Literal

from tts_builder.drawing import Box, Canvas, Shape, ellipse, rect, regular_polygon, star
from tts_builder.project.definition.layers.layer import FindFile, LayerKind
from tts_builder.project.definition.values import Length, Number


class ShapeLayer(LayerKind):
    shape: Literal["rectangle", "ellipse", "hexagon", "star"] | None = None
    """Draw this shape."""
    outline: str | None = None
    """The colour of a shape's outline."""
    outline_width: Length = 0.5
    """The width of that outline."""
    radius: Number = 0
    """The corner radius of a rectangle."""

    key = "shape"
    colour_keys = ("outline",)

    def draw(self, canvas: Canvas, box: Box, find_file: FindFile) -> None:
        shape = self._shape(box)
        if self.colour:
            canvas.fill(shape, self.colour)
        if self.outline:
            canvas.stroke(shape, self.outline, self.outline_width)

    def _shape(self, box: Box) -> Shape:
        radius = min(box.width, box.height) / 2
        if self.shape == "ellipse":
            return ellipse(0, 0, box.width / 2, box.height / 2)
        if self.shape == "hexagon":
            return regular_polygon(0, 0, radius, 6)
        if self.shape == "star":
            return star(0, 0, radius, radius * 0.45)
        return rect(box, self.radius)
