"""Components: the kinds of piece that a game can declare."""

from typing import Annotated, Literal

from pydantic import Field

from tts_builder.drawing.face import Cell, Row
from tts_builder.project.definition.faces import FaceSpec
from tts_builder.project.definition.values import Count, Length, Number, Point, Size, Spec, Text


class ScriptSpec(Spec):
    """Lua and XML UI, for Global or for a piece."""

    lua: str | None = None
    """A Lua file, relative to the game's folder. What it requires is bundled."""
    ui: str | None = None
    """An XML file, relative to the game's folder."""


class ComponentSpec(Spec):
    """The keys of every kind. `{column}` in any string is filled from the row of `each`."""

    each: str | list[Row] | list[Cell] | None = None
    """A table's name, a list of rows, or a list of values (`{value}`): one design for each."""
    id: str | None = None
    """What names a row's design: `{tile}` gives `moment.7`. Without it, the value or the row's number."""
    count: Count = 1
    """Copies of each design: a number or `{column}`."""
    name: Text = ""
    """The tooltip's title."""
    description: Text = ""
    """The tooltip's body."""
    place: str | Point | list[str] | None = None
    """A table slot, `design/slot`, `[x, y]`, or a list with a slot for each copy. Without it, a free spot."""
    inside: str | None = None
    """Start in this bag instead."""
    turn: Number = 0
    """Degrees clockwise, added to the slot's."""
    face_down: bool = False
    """Start with the back showing."""
    locked: bool = False
    """Whether players cannot move it."""
    colour: str | None = None
    """The tint: a CSS name or `#rrggbb`. On a tile it colours the edge only."""
    script: ScriptSpec | None = None
    """A script on each copy."""


class FlatSpec(ComponentSpec):
    layout: str | None = None
    """The layout that gives its size, slots and snap points."""
    size: Size | None = None
    """Width and height, for a piece with no layout."""
    front: FaceSpec
    """The picture on top."""


class TileSpec(FlatSpec):
    """A tile, or a board: a tile that starts locked."""

    kind: Literal["tile", "board"]
    """What it is."""
    back: FaceSpec | None = None
    """The picture underneath. Without it, the front again."""
    shape: Literal["box", "rounded", "circle", "hex"] = "box"
    """The outline."""
    thickness: Length = 2.5
    """Millimetres."""


class TokenSpec(FlatSpec):
    """A piece cut out along its picture's transparent edge. TTS's rule for its size is unconfirmed."""

    kind: Literal["token"]
    """What it is."""
    thickness: Length = 2.5
    """Millimetres."""


class CardsSpec(FlatSpec):
    """Cards, in one deck for each place. A pile of one is a lone card."""

    kind: Literal["cards"]
    """What it is."""
    back: FaceSpec
    """The back, which is also what others see of a card in a hand."""
    shape: Literal["rounded", "box"] = "rounded"
    """The outline."""
    face_down: bool = True
    """Start with the back showing."""


class SolidSpec(ComponentSpec):
    mesh: str | None = None
    """An `.obj` file in millimetres, or the name of a function `(row)` in `art/<game>/paint.py`."""
    texture: FaceSpec | None = None
    """The mesh's texture, drawn 100 mm square."""
    material: Literal["plastic", "wood", "metal", "cardboard"] = "wood"
    """How the mesh shines and sounds."""


class ModelSpec(SolidSpec):
    """A pawn or any other 3D piece with a mesh of its own."""

    kind: Literal["model"]
    """What it is."""
    mesh: str
    """An `.obj` file in millimetres, or the name of a function `(row)` in `art/<game>/paint.py`."""
    upright: bool = False
    """Whether TTS stands it up when it is lifted, like a figurine."""


class BagSpec(SolidSpec):
    """A bag, or an infinite bag that copies the one piece inside it. With no mesh, TTS's own."""

    kind: Literal["bag", "infinite-bag"]
    """What it is."""
    contains: str | None = None
    """The design that an infinite bag copies, if that is not declared `inside` it."""
    scale: Length = 1
    """The size of TTS's own bag."""


class BuiltInSpec(ComponentSpec):
    """One of TTS's own pieces, which need no asset."""

    kind: Literal["built-in"]
    """What it is."""
    object: str
    """Its name in TTS, such as `PlayerPawn`, `BlockSquare` or `Die_6`."""
    scale: Length = 1
    """Its size, relative to TTS's."""


Component = Annotated[
    TileSpec | TokenSpec | CardsSpec | ModelSpec | BagSpec | BuiltInSpec, Field(discriminator="kind")
]
