"""Layouts: the only place where coordinates are typed. Millimetres, x to the right, y toward the viewer."""

from typing import Annotated, Literal

from pydantic import Field

from tts_builder.project.definition.values import Distance, Length, Number, Point, Size, Spec


class SlotSpec(Spec):
    """A named box on a layout."""

    at: Point
    """Its centre, from the layout's top left corner. On the table, from the table's centre."""
    size: Size | None = None
    """Width and height. Without it, the size of `of`, or none."""
    turn: Number = 0
    """Degrees clockwise."""
    of: str | None = None
    """An earlier slot or any grid cell. `at` and `turn` are then relative to its centre and rotation."""
    spots: dict[str, Point] = {}
    """Named points, measured from its centre. Spot `x` of slot `s` is the slot `s.x`."""


class GridSpec(Spec):
    """Rows of slots. Cell `a1` of grid `g` is the slot `g.a1`."""

    cells: list[str]
    """One string for each row, from the top, such as `"a1 b1 . d1"`. A dot is a gap. Rows are centred."""
    at: Point
    """The centre of the whole grid."""
    step: Size
    """The distance between columns and between rows."""
    size: Size | None = None
    """The size of a cell. Without it, `step`."""
    turn: Number = 0
    """Degrees clockwise, for the whole grid."""
    spots: dict[str, Point] = {}
    """Named points in every cell, measured from its centre. Spot `x` of cell `a1` is the slot `g.a1.x`."""


class SnapSpec(Spec):
    """Snap points on some slots."""

    slots: str
    """A slot's name. `*` matches any one part between dots, and `{column}` is filled from `each`."""
    each: str | None = None
    """Repeat these snap points for each row of this spreadsheet."""
    components: list[str] = []
    """The components or tags that snap here. Without it, everything does."""
    turn: bool = False
    """Whether a piece dropped here is turned to match the slot."""
    height: Length | None = None
    """The snap point's height above the surface. Use it where another piece always covers the slot."""


class SlotsSpec(Spec):
    slots: dict[str, SlotSpec] = {}
    """Named boxes."""
    grids: dict[str, GridSpec] = {}
    """Named grids of boxes."""
    snaps: list[SnapSpec] = []
    """Snap points."""


class LayoutSpec(SlotsSpec):
    """The size and slots of a board, tile, token or card."""

    size: Size
    """Width and height."""
    origin: Literal["top-left", "centre"] = "top-left"
    """The point that each slot's `at` is measured from."""
    bleed: Annotated[Distance, Field(ge=0)] = 0
    """How far the art runs past each edge. A face's `image` covers this too. It shows only in print."""
