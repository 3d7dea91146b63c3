"""A layer that draws a shape."""

import math
from typing import Literal, get_args

from tts_builder.drawing import Box, Shape, circle, ellipse, polygon, rect, regular_polygon, star
from tts_builder.project.definition.layers.layer import Easel, RoundedLayer

ShapeName = Literal["rectangle", "ellipse", "circle", "triangle", "diamond", "hexagon", "star"]
SHAPES = get_args(ShapeName)


class ShapeLayer(RoundedLayer):
    shape: ShapeName | None = None
    """Draw this shape."""
    points: Literal["up", "sideways"] = "up"
    """Which way a hexagon points. On a hex tile, it points the same way as the tile."""

    key = "shape"

    def draw(self, easel: Easel, box: Box) -> None:
        shape = self.shape_in(box, self.shape)
        if paint := self.paint(box):
            easel.canvas.fill(shape, paint)
        if self.outline:
            easel.canvas.stroke(shape, self.outline, self.outline_width)

    def shape_in(self, box: Box, name: str | None) -> Shape:
        x, y = box.width / 2, box.height / 2
        match name:
            case "ellipse":
                return ellipse(0, 0, x, y)
            case "circle":
                return circle(0, 0, min(x, y))
            case "triangle":
                return polygon([(0, -y), (x, y), (-x, y)])
            case "diamond":
                return polygon([(0, -y), (x, 0), (0, y), (-x, 0)])
            case "hexagon":
                long, short = (y, x) if self.points == "up" else (x, y)
                return regular_polygon(
                    0, 0, min(long, short * 2 / math.sqrt(3)), 6, 0 if self.points == "up" else 90
                )
            case "star":
                return star(0, 0, min(x, y), min(x, y) * 0.45)
        return rect(box, self.radius)
