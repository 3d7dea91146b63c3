"""What every kind of component has, and what the build asks of it."""

import re
from abc import abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from pydantic import JsonValue

from tts_builder.drawing.face import Cell, Row
from tts_builder.drawing.meshes import Mesh
from tts_builder.project.definition.faces import FaceSpec
from tts_builder.project.definition.kinds.body import Body, BuiltParts
from tts_builder.project.definition.kinds.state import StateSpec
from tts_builder.project.definition.values import Count, KeyFault, Number, Point, ScriptSpec, Spec, Text
from tts_builder.tts import sizes


class FacePart(NamedTuple):
    """An image that a design needs."""

    face: FaceSpec
    is_texture: bool = False
    """It is drawn 100 mm square with no slots, and not at the design's size."""
    transparent: bool = False
    on_sheet: bool = False
    one_if_alike: bool = False
    """A sheet whose faces are all the same is a single face."""
    on_hex_tile: bool = False
    sideways: bool = False
    """It is turned clockwise in its image."""
    cut_out: float | None = None
    """The thickness of the mesh that is cut along its edge, and has the back underneath."""

    def image_size(self, size: tuple[float, float]) -> tuple[float, float]:
        """What TTS's image of a face of that size covers."""
        if self.on_hex_tile:
            return sizes.hex_image_size(*size)
        return (size[1], size[0]) if self.sideways else size


class TextureSheet(NamedTuple):
    """A texture made of square faces, row by row."""

    key: str
    """That of the list which declares them."""
    cells: Sequence[FaceSpec]
    grid: tuple[int, int]
    side: float
    bleed: float


@dataclass(frozen=True)
class Neighbours:
    """What a design's faults may depend on."""

    id: str
    specs: Mapping[str, "ComponentSpec"]
    """Every design, by id."""
    held: Sequence[str]
    copies: int
    """Of all the designs of its component."""
    scripted: bool
    complete: bool
    """False if a name may be missing only because another component has a fault."""
    tags: Collection[str]
    """All that the game's pieces carry."""


class ComponentSpec(Spec):
    """Every kind has these keys. `{column}` in a value is replaced by that cell of the row of `each`."""

    kind: str
    """The kind of object."""
    each: str | list[Row] | list[Cell] | None = None
    """Make one design for each row of this spreadsheet or list, or of `seats`. A lone value is `{value}`."""
    where: str | None = None
    """A condition, such as `{deck} = events`. Only the rows of `each` that meet it make designs."""
    id: str | None = None
    """The end of each design's name: `{name}` makes `card.fox`. Without it, the value or row number."""
    count: Count = 1
    """Copies of each design: a number or `{column}`."""
    name: Text = ""
    """The tooltip's title."""
    description: Text = ""
    """The tooltip's body."""
    place: str | Point | list[str] | None = None
    """Where it starts: a table slot, `design/slot`, `[x, y]` or several slots. Without it, a free spot."""
    offset: Point = (0, 0)
    """Shift it from its place by `[right, toward the player]`. The shift turns with the place."""
    inside: str | None = None
    """Start in this bag instead."""
    turn: Number = 0
    """Its rotation in degrees clockwise, added to that of its slot."""
    face_down: bool = False
    """Start with the back showing."""
    locked: bool = False
    """Start locked, so that players cannot move it."""
    colour: str | None = None
    """The tint: a CSS name or `#rrggbb`. On a tile it colours the edge only."""
    tags: str | list[str] = []
    """More TTS tags, for snap points, zones and scripts. Write a list, or put commas between them."""
    saved: dict[str, JsonValue] = {}
    """Any other keys of the saved object, as TTS spells them, such as `{ Tooltip = false }`."""
    script: ScriptSpec | None = None
    """A script on each copy."""
    states: list[StateSpec] = []
    """Its second and later states. Each has only the keys that differ from the first."""

    design_keys: ClassVar[tuple[str, ...]] = ("inside",)
    """Those whose value names a design."""
    holds_pieces: ClassVar[bool] = False
    copies_share_a_spot: ClassVar[bool] = False
    has_a_back: ClassVar[bool] = True
    """Whether it can start face down."""
    is_piece: ClassVar[bool] = True
    """False for a part of the table's space, on which nothing rests and which nobody picks up."""
    folds: ClassVar[bool] = False
    """Whether it is printed with its back above its front, to be folded so that it stands."""

    @property
    def colour_is_a_seat(self) -> bool:
        return False

    @property
    def tint(self) -> str | None:
        return self.colour

    @property
    def own_tags(self) -> list[str]:
        written = self.tags if isinstance(self.tags, str) else ",".join(self.tags)
        return [tag.strip() for tag in re.split("[,，、]", written) if tag.strip()]

    @property
    def starts_locked(self) -> bool:
        return self.locked

    @property
    def layout_name(self) -> str | None:
        return None

    @property
    def size_in_mm(self) -> tuple[float, float] | None:
        """If it does not take its size from a layout or from TTS."""
        return None

    @property
    def outline(self) -> str | None:
        return None

    @property
    def mesh_source(self) -> str | None:
        return None

    @property
    def mesh_size(self) -> float | None:
        """The longest side that its mesh is scaled to."""
        return None

    @property
    def stand_in(self) -> str:
        """What a player of the printed game must know to replace it."""
        return ""

    @property
    def pdf_file(self) -> str | None:
        return None

    @property
    def is_endless(self) -> bool:
        """Whether it hands out copies of the one piece that it holds."""
        return False

    @property
    def copied_design(self) -> str | None:
        """A design that it holds, although that is not declared `inside` it."""
        return None

    def own_turn(self, size: tuple[float, float]) -> int:
        """How far TTS's object is turned when a design of that size is upright."""
        return 0

    def face_parts(self) -> dict[str, FacePart]:
        """By the key that declares each."""
        return {}

    def listed_faces(self) -> dict[str, Sequence[object]]:
        """By key, the lists that may hold faces."""
        return {}

    def own_mesh(self) -> Mesh | None:
        """One that its kind makes, which is also its collider."""
        return None

    def texture_sheet(self) -> TextureSheet | None:
        return None

    def faults(self, neighbours: Neighbours) -> Iterator[KeyFault]:
        """Those of its own keys. Its faces, files, colours and places are checked for it."""
        yield from ()

    @abstractmethod
    def body(self, built: BuiltParts) -> Body: ...
