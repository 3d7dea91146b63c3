"""The kinds of layer. Each is one module: its keys, its faults and how it is drawn."""

from collections.abc import Iterator, Sequence
from typing import Self

from pydantic import model_validator

from tts_builder.drawing import Box, Canvas
from tts_builder.project.definition.layers.image import ImageLayer
from tts_builder.project.definition.layers.layer import FindFile, LayerKind
from tts_builder.project.definition.layers.shape import ShapeLayer
from tts_builder.project.definition.layers.text import TextLayer
from tts_builder.project.definition.values import KeyFault


# A layer takes the keys of every kind, since released definitions may hold keys that do nothing.
class LayerSpec(TextLayer, ImageLayer, ShapeLayer):
    """One shape, picture or text, drawn in a slot."""

    @model_validator(mode="after")
    def _draws_one_thing(self) -> Self:
        if len(self._kinds()) != 1:
            *others, last = (kind.key for kind in _KINDS)
            raise ValueError(f"a layer needs exactly one of {', '.join(others)} and {last}")
        return self

    def _kinds(self) -> list[type[LayerKind]]:
        return [kind for kind in _KINDS if getattr(self, kind.key) is not None]

    def colours(self) -> dict[str, str | None]:
        return {"colour": self.colour} | {
            key: getattr(self, key) for kind in _KINDS for key in kind.colour_keys
        }

    def files(self) -> dict[str, str | None]:
        return {key: getattr(self, key) for kind in _KINDS for key in kind.file_keys}

    def faults(self, languages: Sequence[str]) -> Iterator[KeyFault]:
        for kind in _KINDS:
            yield from kind.faults(self, languages)

    def draw(self, canvas: Canvas, box: Box, find_file: FindFile) -> None:
        [kind] = self._kinds()
        kind.draw(self, canvas, box, find_file)


_KINDS = [kind for kind in reversed(LayerSpec.__bases__) if issubclass(kind, LayerKind)]
