"""Anti-aliased drawing in millimetres. This is the API of painters: see docs/painting.md."""

from tts_builder.drawing.canvas import Canvas
from tts_builder.drawing.colours import fade, mix
from tts_builder.drawing.errors import DrawingError
from tts_builder.drawing.face import Face, Frame, Row
from tts_builder.drawing.geometry import Box, Point
from tts_builder.drawing.paints import Linear, Paint, Radial
from tts_builder.drawing.shapes import (
    Shape,
    circle,
    curve,
    ellipse,
    line,
    path,
    polygon,
    rect,
    regular_polygon,
    star,
)
from tts_builder.drawing.textures import Texture

__all__ = [
    "Box",
    "Canvas",
    "DrawingError",
    "Face",
    "Frame",
    "Linear",
    "Paint",
    "Point",
    "Radial",
    "Row",
    "Shape",
    "Texture",
    "circle",
    "curve",
    "ellipse",
    "fade",
    "line",
    "mix",
    "path",
    "polygon",
    "rect",
    "regular_polygon",
    "star",
]
