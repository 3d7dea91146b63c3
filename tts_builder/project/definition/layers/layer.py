"""What every kind of layer has, and what the build asks of it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from tts_builder.drawing import Box, Canvas, Frame, Paint
from tts_builder.drawing.face import Cell, Row
from tts_builder.project.definition.layers.gradients import Gradient, paint_of
from tts_builder.project.definition.values import (
    Colouring,
    Distance,
    KeyFault,
    Length,
    Number,
    Point,
    Spec,
    Whole,
)

MOST_COPIES = 200

Extent = Distance | Annotated[str, Field(pattern=r"^-?\d{1,3}(\.\d+)? ?%$")]


@dataclass(frozen=True)
class Easel:
    """What a layer is drawn with."""

    canvas: Canvas
    find_file: Callable[[str], Path]
    slots: Mapping[str, Frame]
    """From the face's top left corner."""
    bleed: float = 0
    by_hand: bool = False
    """Whether the layer, or its group, has a place that is no slot."""


class LayerKind(Spec):
    style: str | list[str] = []
    """Use the keys of these styles. Later styles override earlier ones, and the layer overrides them all."""
    when: bool | str = True
    """Draw the layer only if this condition is true, such as `{rare}` or `{cost} >= 3`."""
    each: str | list[Row] | list[Cell] | None = None
    """Draw it once for each row of this spreadsheet or list. The layer can use that row's columns."""
    slot: str | None = None
    """The slot to draw in. Without it, the whole face. `*` draws in every match, whose name is `{cell}`."""
    at: Point | None = None
    """Its centre, from the top left corner of its slot or group. Without it, the middle."""
    box: tuple[Extent, Extent, Extent, Extent] | None = None
    """Its left, top, width and height, in place of `at`, `width` and `height`. `"50%"` is half the slot."""
    width: Length | None = None
    """Its width. Without it, the slot's width, or in a `row` as much as it needs."""
    height: Length | None = None
    """Its height. Without it, the slot's height, or in a `column` as much as it needs."""
    margin: Distance = 0
    """The space left empty inside each edge of its box."""
    turn: Number = 0
    """Degrees clockwise, about its centre."""
    repeat: Annotated[Whole, Field(le=MOST_COPIES)] | None = None
    """Draw this many copies side by side. They shrink if they must. An empty cell draws none."""
    direction: Literal["row", "column"] = "row"
    """Whether the copies of `repeat` go across or down."""
    gap: Distance = 0.5
    """The space between copies, or between the items of a row or column."""
    align: Literal["left", "centre", "center", "right"] = "centre"
    """The horizontal alignment of text, copies, items, or a picture with `fit = "contain"`."""
    valign: Literal["top", "middle", "centre", "center", "bottom"] = "middle"
    """The vertical alignment."""
    opacity: Annotated[Number, Field(ge=0, le=1)] = 1
    """From 0 (invisible) to 1 (solid)."""
    mask: str | None = None
    """Show it only inside this shape, or where this picture is solid (if all solid, where it is light)."""
    shadow: str | None = None
    """The colour of its shadow, such as `#0008`."""
    shadow_offset: Point = (0.4, 0.4)
    """How far right and down the shadow is shifted."""
    shadow_blur: Annotated[Distance, Field(ge=0, le=50)] = 0.4
    """How soft the shadow is."""

    key: ClassVar[str]
    """The key that makes a layer one of this kind."""
    placing_keys: ClassVar[tuple[str, ...]] = (
        "slot",
        "at",
        "box",
        "width",
        "height",
        "margin",
        "turn",
        "repeat",
    )

    def faults(self, languages: Sequence[str]) -> Iterator[KeyFault]:
        """Those of its own keys. Its slot, colours and files are checked for it."""
        yield from ()

    def idle_keys(self) -> Iterator[tuple[str, str]]:
        """The keys of its kind that would do nothing here, each with what it needs."""
        yield from ()

    def needs(self, easel: Easel, across: float, room: float, in_row: bool) -> float:
        """Its width in a row, or its height in a column, which is `across` the other way."""
        return across

    def draw(self, easel: Easel, box: Box) -> None:
        """The box is centred on the canvas's origin."""
        raise NotImplementedError


class ColouredLayer(LayerKind):
    colour: Colouring = "black"
    """The fill of a shape or text, or a picture's tint: a CSS name, `#rrggbb`, or several for a gradient."""
    gradient: Gradient = "down"
    """Which way a gradient runs. A number is degrees clockwise from up."""
    outline: str | None = None
    """The colour of a line round the shape, the picture's box or the letters."""
    outline_width: Length = 0.5
    """The width of that line."""

    def paint(self, box: Box) -> Paint:
        return paint_of(self.colour, box, self.gradient)


class RoundedLayer(ColouredLayer):
    radius: Distance = 0
    """The corner radius of a rectangle or a picture."""
