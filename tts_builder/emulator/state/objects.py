"""One object on the table, and what it shares with Global.

`data` is the object's saved form. Its values are replaced, never changed in place, so that a save, a clone
or a rewind checkpoint can share them.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from tts_builder.emulator.state.object_sizes import ObjectSizes
from tts_builder.emulator.state.room import Person
from tts_builder.emulator.state.ui import Ui
from tts_builder.tts import object_data
from tts_builder.tts.colors import BLACK, WHITE, Rgba
from tts_builder.tts.geometry import ONE, ZERO, Axes, OrientedBox, Vec, axes_of, canonical, saved_vec
from tts_builder.tts.object_data import Data
from tts_builder.tts.sizes import LocalBox


@dataclass
class Control:
    """A button or a text input that a script put on an object."""

    function: str
    function_owner: "Scriptable"
    label: str = ""
    position: Vec = ZERO
    rotation: Vec = ZERO
    scale: Vec = ONE
    width: float = 100
    height: float = 100
    font_size: float = 100
    color: Rgba = WHITE
    font_color: Rgba = BLACK
    hover_color: Rgba | None = None
    press_color: Rgba | None = None
    tooltip: str = ""
    value: str = ""
    alignment: int = 1
    validation: int = 1
    tab: int = 1
    view: tuple[object, Any] = field(default=(None, None), init=False, compare=False, repr=False)
    """What a player sees of it, after what that was worked out from. An edit makes a new control."""


@dataclass(frozen=True)
class MenuItem:
    label: str
    call: Callable[..., object]


@dataclass(frozen=True)
class Sign:
    """What everyone at the table notices, although it may move nothing. `number` counts an object's signs."""

    kind: str  # shuffle, roll, peek or search
    color: str | None
    number: int


@dataclass
class Hiding:
    """Who may not see an object, by the id of each hider. An empty set means everyone."""

    hiders: dict[str, frozenset[str]] = field(default_factory=dict)

    def hides_from(self, color: str) -> bool:
        return bool(self.hiders) and any(not colors or color in colors for colors in self.hiders.values())


@dataclass(eq=False)
class RunningScript:
    number: int
    owner: "Scriptable"
    environment: Any
    classes: Any  # its own Vector and Color
    vector_class: Any
    has_code: bool = False


class Scriptable:
    """What can carry a script: Global, or an object."""

    key_prefix = ""

    def __init__(self, data: Data, guid: str) -> None:
        self.data, self.guid = data, guid
        self.script: RunningScript | None = None
        self.ui = Ui()
        self.menu: list[MenuItem] = []
        self.destroyed = False  # It stays usable until the end of the frame...
        self.dead = False  # ...and then its handles die.

    @property
    def label(self) -> str:
        return "Global"

    def attached(self, key: str) -> list[Data]:
        """Its SnapPoints, VectorLines or Decals."""
        return self.data.get(self.key_prefix + key) or []

    def attach(self, key: str, items: list[Data]) -> None:
        self.data[self.key_prefix + key] = items

    def section(self, key: str) -> Data:
        """A group of its saved values, such as Global's Turns or Grid."""
        return self.data.get(key) or {}

    def change(self, section: str, **values: object) -> None:
        self.data[section] = self.data.get(section, {}) | values

    def to_world(self, local: Vec) -> Vec:
        return local

    @property
    def axes(self) -> Axes:
        return axes_of(ZERO)


class Object(Scriptable):
    key_prefix = "Attached"

    def __init__(self, data: Data, guid: str, sizes: ObjectSizes, moved: dict["Object", None]) -> None:
        """It adds itself to `moved`, an ordered set, whenever the zones must look at it again."""
        self._sizes, self._moved = sizes, moved
        given = {key: value for key, value in data.items() if value is not None}
        super().__init__(object_data.DEFAULTS | given, guid)
        self.type = object_data.type_of(self.data)
        self.is_zone = self.type in object_data.ZONE_TYPES
        self.data.setdefault("Hands", self.type == "Card")
        self.data.setdefault("HideWhenFaceDown", self.type in ("Card", "Deck"))
        place = data.get("Transform")
        self.position = saved_vec(place, "pos")
        self.rotation = canonical(saved_vec(place, "rot"))
        self.scale = saved_vec(place, "scale", 1.0)
        # In saved order: a deck starts with the card that is on top when it lies face down.
        self.contents: list[Data] = (
            object_data.cards_of(data) if self.type == "Deck" else list(data.get("ContainedObjects") or ())
        )
        self.buttons: list[Control] = []
        self.inputs: list[Control] = []
        self.hidden, self.invisible = Hiding(), Hiding()
        self.highlight: tuple[Rgba, float] | None = None  # with the time at which it ends
        self.sign: Sign | None = None  # the latest
        self.unsaved: dict[str, Any] = {}  # API variables that a save does not keep
        self.spawning = self.loading_custom = False
        self.first_position = self.position
        self.seen_at: dict[Person, Vec] = {}  # by the guests who have missed where it went
        self.when_spawned: list[Callable[[Object], object]] = []
        self.collides = True
        self.held_by: str | None = None
        self.carried = False  # on a piece that is held
        self.remainder: Object | None = None
        self.home_deck: Object | None = None
        self.implicit = False  # a hand zone that the save keeps outside ObjectStates
        self._shape: LocalBox | None = None
        self._box: OrientedBox | None = None
        self._largest_box: OrientedBox | None = None

    @property
    def name(self) -> str:
        return str(self.data["Name"])

    @property
    def label(self) -> str:
        return f"{self.data['Nickname'] or self.name} ({self.guid})"

    @property
    def locked(self) -> bool:
        return bool(self.data["Locked"])

    @property
    def uses_gravity(self) -> bool:
        return bool(self.section("Rigidbody").get("UseGravity", True))

    @property
    def interactable(self) -> bool:
        return bool(self.unsaved.get("interactable", True))

    @property
    def awaits_assets(self) -> bool:
        """It has spawned, but its image or mesh is late."""
        return self.loading_custom and not self.spawning

    @property
    def solid(self) -> bool:
        return self.collides and not (self.is_zone or self.loading_custom or self.type == "3D Text")

    @property
    def quantity(self) -> int:
        if object_data.is_stack(self.data):
            return int(self.data.get("Number", 1))
        return len(self.contents) if self.type in ("Deck", "Bag") else -1

    @property
    def tags(self) -> list[str]:
        return self.data.get("Tags") or []

    def show_sign(self, kind: str, color: str | None) -> None:
        self.sign = Sign(kind, color, self.sign.number + 1 if self.sign else 1)

    def has_tag(self, tag: str) -> bool:
        tags = self.data.get("Tags")
        return (tag in tags or tag.lower() in map(str.lower, tags)) if tags else False

    def matches(self, tags: list[str]) -> bool:
        """Whether a zone or snap point with these tags acts on this object."""
        return not tags or any(map(self.has_tag, tags))

    @property
    def axes(self) -> Axes:
        return axes_of(self.rotation)

    @property
    def face_down(self) -> bool:
        return self.axes.up.y < 0

    @property
    def shape(self) -> LocalBox:
        if self._shape is None:
            self._shape = self._sizes.of(self.data, self.guid, self.type, self.quantity)
        return self._shape

    @property
    def box(self) -> OrientedBox:
        if self._box is None:
            self._box = self._in_world(self.shape)
        return self._box

    @property
    def largest_box(self) -> OrientedBox:
        """The most room that it may take, if its size is guessed."""
        if self._largest_box is None:
            shape = self.shape
            most = shape.size.scaled(shape.most)
            self._largest_box = self._in_world(shape.resized(most)) if shape.guessed else self.box
        return self._largest_box

    def top_at(self, x: float, z: float) -> float | None:
        """How high it surely is above a point of the table, if it is there at all."""
        top = self.box.top_at(x, z)
        if (
            top is not None
            and self.locked
            and self.shape.may_be_flat
            and self.type not in ("Bag", "Infinite")
        ):
            return min(top, self.position.y)  # Scenery and anchors of unknown shape may be flat.
        return top

    @property
    def smallest_box(self) -> OrientedBox:
        return self._in_world(self.shape.resized(self.shape.size.scaled(self.shape.least)))

    def _in_world(self, shape: LocalBox) -> OrientedBox:
        size, scale = shape.size, self.scale
        half = Vec(abs(size.x * scale.x) / 2, abs(size.y * scale.y) / 2, abs(size.z * scale.z) / 2)
        return OrientedBox(self.to_world(shape.center), half, self.axes)

    def to_world(self, local: Vec) -> Vec:
        return self.position.plus(self.axes.to_world(local.scaled(self.scale)))

    def to_local(self, point: Vec) -> Vec:
        turned = self.axes.to_local(point.minus(self.position))
        return Vec(*(part / size if size else 0.0 for part, size in zip(turned, self.scale, strict=True)))

    def place(
        self, position: Vec | None = None, rotation: Vec | None = None, scale: Vec | None = None
    ) -> None:
        if self.seen_at and position and position != self.position:
            self.seen_at = {}
        self.position = position or self.position
        self.rotation = canonical(rotation) if rotation else self.rotation
        self.scale = scale or self.scale
        self._box = self._largest_box = None
        self._moved[self] = None

    def reshape(self) -> None:
        self._shape = None
        self.place()

    def saved(self) -> Data:
        """Its saved form, with the script state as last stored."""
        data = self.data | {
            "GUID": self.guid,
            "Transform": object_data.transform(self.position, self.rotation, self.scale),
        }
        data.pop("ContainedObjects", None)
        if self.contents:
            data["ContainedObjects"] = list(self.contents)
        return data | object_data.deck_keys(self.contents) if self.type == "Deck" else data
