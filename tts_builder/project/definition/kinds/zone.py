"""Zones: parts of the table that hide, report or arrange what is in them."""

from collections.abc import Iterator
from typing import Literal

from tts_builder.base.errors import suggest
from tts_builder.project.definition.kinds.body import Body, BuiltParts
from tts_builder.project.definition.kinds.component import ComponentSpec, Neighbours
from tts_builder.project.definition.values import KeyFault, Length, Size
from tts_builder.tts.colors import GAME_MASTER, PLAYER_COLORS, SEAT_COLORS
from tts_builder.tts.geometry import Vec
from tts_builder.tts.object_data import LAYOUT_OPTIONS, Data, layout_options
from tts_builder.tts.sizes import UPRIGHT

_NAMES = {"hidden": "FogOfWarTrigger", "script": "ScriptingTrigger", "layout": "LayoutZone"}
_OWNERS = (*SEAT_COLORS, GAME_MASTER)
# Each piece is a group of its own, so that none covers another.
_IN_ROWS = {
    "trigger_for_non_cards": True,
    "split_added_decks": False,
    "meld_sort": 0,
    "new_object_facing": 0,
    "horizontal_spread": 0.0,
    "max_objects_per_group": 1,
    "max_objects_per_new_group": 1,
    "horizontal_group_padding": 0.2,
    "vertical_group_padding": 0.2,
}


class ZoneSpec(ComponentSpec):
    """A hidden, scripting or layout zone. Pieces may start in it."""

    kind: Literal["zone"]
    """The kind of object."""
    zone: Literal["hidden", "script", "layout"] = "script"
    """Whether it hides its pieces from the other seats, reports them to scripts, or lays them out in rows."""
    size: Size | None = None
    """Width and depth. Without it, the size of the slot that is its place."""
    height: Length = 100
    """How far above the table it reaches."""
    colour: str | None = None
    """The seat that sees into a hidden zone, such as `Red`. With `Black`, only the game master does."""
    components: list[str] = []
    """The components or tags that it acts on. Without it, everything."""

    has_a_back = False
    is_piece = False

    @property
    def starts_locked(self) -> bool:
        return True

    @property
    def colour_is_a_seat(self) -> bool:
        return self.zone == "hidden"

    @property
    def size_in_mm(self) -> tuple[float, float] | None:
        return self.size

    def own_turn(self, size: tuple[float, float]) -> int:
        return UPRIGHT  # A layout zone fills from the far left when TTS has not turned it.

    def faults(self, neighbours: Neighbours) -> Iterator[KeyFault]:
        if self.zone == "hidden" and not self.colour:
            yield KeyFault("colour", "a hidden zone belongs to a seat", 'Write its colour, such as "Red".')
        elif self.zone == "hidden" and self._owner not in _OWNERS:
            yield KeyFault("colour", f"{self.colour!r} is not a seat's colour", suggest(self._owner, _OWNERS))
        if self.inside:
            yield KeyFault("inside", "a zone cannot be in a bag", "Give it a place.")
        if self.tags:
            yield KeyFault("tags", "a zone's tags choose what it acts on", "Write them as components.")
        if self.states:
            yield KeyFault("states", "a zone has no states", "Remove them.")
        for name in self.components:
            if name not in neighbours.tags and neighbours.complete:
                cause = f"there is no component or tag {name!r}"
                yield KeyFault("components", cause, suggest(name, neighbours.tags))

    @property
    def _owner(self) -> str:
        """With `each = "seats"`, the cell has become the seat's shade."""
        shades = {PLAYER_COLORS[name].css(): name for name in _OWNERS}
        return shades.get(self.colour or "", self.colour or "").capitalize()

    def body(self, built: BuiltParts) -> Body:
        # A zone with tags acts only on what shares one, so it does not carry its component's.
        keys: Data = {"Tags": self.components, "Locked": True}
        if self.zone == "hidden":
            keys |= {
                "ColorDiffuse": PLAYER_COLORS[self._owner]._replace(a=0.25).saved(),
                "FogColor": self._owner,
                "FogHidePointers": False,
                "FogReverseHiding": False,
                "FogSeethrough": True,
            }
        elif self.zone == "layout":
            keys["LayoutZone"] = {"Options": layout_options(LAYOUT_OPTIONS | _IN_ROWS), "GroupsInZone": []}
        (width, depth), height = built.size, built.units(self.height)
        scale = Vec(width, height, depth)
        return Body(
            _NAMES[self.zone], width, depth, height, height / 2, scale, keys, "#ffffff82", turn=UPRIGHT
        )
