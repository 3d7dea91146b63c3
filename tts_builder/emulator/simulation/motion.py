"""Gliding and coming to rest. There is no physics: a loose piece sinks straight onto whatever is under it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from tts_builder.emulator.scripting.scripts import Scripts
from tts_builder.emulator.state.clock import Clock
from tts_builder.emulator.state.objects import Object
from tts_builder.tts.geometry import ZERO, OrientedBox, Vec, turn_between
from tts_builder.tts.tables import TABLE_TOP

_GLIDE_SECONDS, _FAST_GLIDE_SECONDS, _FALL_SECONDS = 1 / 2, 1 / 4, 1 / 6
_SINK_TOLERANCE = 0.3  # A piece put this far into another one still ends up on top of it.


@dataclass
class Move:
    """A glide, while `gliding` frames are left; then a fall."""

    position: Vec | None = None
    rotation: Vec | None = None
    start: Vec | None = None
    gliding: int = 0
    falling: int = 0
    out_of_container: bool = False


class Motion:
    def __init__(self, objects: Mapping[str, Object], scripts: Scripts, clock: Clock) -> None:
        self._objects, self._scripts, self._clock = objects, scripts, clock
        self.moves: dict[Object, Move] = {}
        self.floor = TABLE_TOP
        self.contacts: dict[Object, Object] = {}  # each piece that has landed on another, and that other

    def find_floor(self) -> None:
        """Without a stock table, the loose pieces of the save show where the surface is."""
        bottoms = sorted(obj.box.low.y for obj in self._objects.values() if obj.solid and not obj.locked)
        self.floor = bottoms[len(bottoms) // 4] if bottoms else TABLE_TOP

    def glide(
        self, obj: Object, position: Vec | None = None, rotation: Vec | None = None, fast: bool = False
    ) -> None:
        if obj.destroyed:
            return
        self.lift(obj)
        move = self.moves.setdefault(obj, Move())
        move.position, move.rotation = position or move.position, rotation or move.rotation
        move.out_of_container = obj.spawning
        move.start = obj.position if position else move.start
        move.gliding = self._clock.frames_in(_FAST_GLIDE_SECONDS if fast else _GLIDE_SECONDS)
        move.falling = self._clock.frames_in(_FALL_SECONDS)

    def passes_by(self, obj: Object, zone: Object) -> bool:
        """What glides out of a container enters only the zones that it will end up in."""
        move = self.moves.get(obj)
        if not (move and move.out_of_container and move.position):
            return False
        box = obj.box
        return not zone.box.overlaps(
            OrientedBox(box.center.plus(move.position.minus(obj.position)), box.half, box.axes)
        )

    def teleport(self, obj: Object, position: Vec | None = None, rotation: Vec | None = None) -> None:
        obj.place(position, rotation)
        if move := self.moves.get(obj):
            move.position = None if position else move.position
            move.rotation = None if rotation else move.rotation
            if not (move.position or move.rotation):
                move.gliding = 0
        if position:
            self.lift(obj)
        self.release(obj)

    def release(self, obj: Object) -> None:
        if self._can_fall(obj):
            self.moves.setdefault(obj, Move()).falling = self._clock.frames_in(_FALL_SECONDS)

    def stop(self, obj: Object) -> None:
        self.moves.pop(obj, None)
        self.lift(obj)

    def is_gliding(self, obj: Object) -> bool:
        return obj in self.moves and self.moves[obj].gliding > 0

    def lift(self, obj: Object) -> None:
        if below := self.contacts.pop(obj, None):
            self._collide("Exit", obj, below)

    def _can_fall(self, obj: Object) -> bool:
        floats = not (obj.data.get("Rigidbody") or {}).get("UseGravity", True)
        fixed = obj.locked or obj.is_zone or obj.type == "3D Text" or obj.awaits_assets
        return not (fixed or floats or obj.held_by or obj.destroyed)

    def step(self, land: Callable[[Object], None]) -> None:
        for obj, move in list(self.moves.items()):
            if self.moves.get(obj) is not move:
                continue
            if move.gliding:
                self._advance(obj, move)
            elif move.falling and self._can_fall(obj):
                move.falling -= not obj.spawning
            else:
                del self.moves[obj]
                if self._can_fall(obj):
                    land(obj)
        if self.contacts and self._scripts.wants_contacts:
            for obj, below in list(self.contacts.items()):
                self._collide("Stay", obj, below)

    def _advance(self, obj: Object, move: Move) -> None:
        share = 1 / move.gliding
        move.gliding -= 1
        position, rotation = move.position, move.rotation
        if not move.gliding:
            move.position = move.rotation = None
        else:
            if position:
                position = obj.position.plus(position.minus(obj.position).times(share))
            if rotation:
                rotation = obj.rotation.plus(turn_between(obj.rotation, rotation).times(share))
        obj.place(position, rotation)

    def rest_on(self, obj: Object, below: Object | None, height: float) -> None:
        rise = height - obj.box.low.y
        uncertain = obj.shape.guessed or (below is not None and below.shape.guessed)
        if rise < 0 or (rise <= _SINK_TOLERANCE and not uncertain):
            obj.place(obj.position._replace(y=obj.position.y + rise))
        if below and not obj.destroyed and self.contacts.get(obj) is not below:
            self.contacts[obj] = below
            self._collide("Enter", obj, below)

    def surface_under(self, obj: Object) -> tuple[Object | None, float]:
        reach = max(obj.box.low.y, obj.position.y) + _SINK_TOLERANCE
        return self.surface_at(obj.position.x, obj.position.z, reach, obj)

    def surface_at(
        self, x: float, z: float, reach: float, ignore: Object | None
    ) -> tuple[Object | None, float]:
        """The highest object at a point that starts below `reach`, and its top; or else the table's."""
        found, height = None, self.floor
        for other in self._objects.values():
            box = other.box
            if box.low.x <= x <= box.high.x and box.low.z <= z <= box.high.z and box.low.y <= reach:
                if other is ignore or not other.solid or other.held_by or other in self.moves:
                    continue
                top = box.top_at(x, z)
                if top is not None and top > height and self.contacts.get(other, other) is not ignore:
                    found, height = other, top
        return found, height

    def _collide(self, phase: str, upper: Object, lower: Object) -> None:
        scripts = self._scripts
        for obj, other in ((upper, lower), (lower, upper)):
            registered = obj.unsaved.get("collisions")  # None, or whether it also wants Stay
            if obj.dead or other.dead or (obj.script is None and registered is None):
                continue
            point = [upper.position.x, upper.box.low.y, upper.position.z]
            info = {"collision_object": other, "contact_points": [point], "relative_velocity": list(ZERO)}
            scripts.tell(obj, f"onCollision{phase}", info)
            if registered or (registered is False and phase != "Stay"):
                scripts.emit(f"onObjectCollision{phase}", obj, info)
