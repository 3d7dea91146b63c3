"""A layer that draws a picture file."""

from typing import Literal

from tts_builder.drawing import Box, Canvas
from tts_builder.project.definition.layers.layer import FindFile, LayerKind


class ImageLayer(LayerKind):
    image: str | None = None
    """Draw this picture file, relative to the game's folder. An empty cell draws nothing."""
    fit: Literal["cover", "contain"] = "cover"
    """Whether a picture is cropped to fill its slot or shown whole."""

    key = "image"
    file_keys = ("image",)

    def draw(self, canvas: Canvas, box: Box, find_file: FindFile) -> None:
        if self.image:
            canvas.picture(find_file(self.image), box, self.fit)
