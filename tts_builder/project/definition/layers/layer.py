"""What every kind of layer has, and what the build asks of it."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import ClassVar

from tts_builder.drawing import Box, Canvas
from tts_builder.project.definition.values import KeyFault, Number, Spec

FindFile = Callable[[str], Path]


class LayerKind(Spec):
    slot: str | None = None
    """A slot of the piece's layout. Without it, the whole face."""
    margin: Number = 0
    """Millimetres left free inside the slot."""
    colour: str = "black"
    """The fill of a shape or text: a CSS name or `#rrggbb`."""

    key: ClassVar[str]
    """The key that makes a layer one of this kind."""
    colour_keys: ClassVar[tuple[str, ...]] = ()
    file_keys: ClassVar[tuple[str, ...]] = ()

    def faults(self, languages: Sequence[str]) -> Iterator[KeyFault]:
        """Those of its own keys. Its slot, colours and files are checked for it."""
        yield from ()

    def draw(self, canvas: Canvas, box: Box, find_file: FindFile) -> None:
        """The box is centred on the canvas's origin."""
        raise NotImplementedError
