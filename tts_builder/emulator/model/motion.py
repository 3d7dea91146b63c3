"""Gliding and coming to rest. There is no physics: a loose piece sinks straight onto whatever is under it."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from tts_builder.emulator.model import containers
from tts_builder.emulator.model.space import ZERO, Box, Vec, turn_between
from tts_builder.emulator.model.things import Thing

if TYPE_CHECKING:
    from tts_builder.emulator.model.world import World

TABLE_TOP = 0.96
GLIDE_FRAMES = 30
FAST_GLIDE_FRAMES = 15
FALL_FRAMES = 10
_SINK_TOLERANCE = 0.3  # A piece put this far into another one still ends up on top of it.


@dataclass
class Move:
    """A glide, while `gliding` frames are left; then a fall."""

    position: Vec | None = None
    rotation: Vec | None = None
    gliding: int = 0
    falling: int = FALL_FRAMES
    out_of_container: bool = False


class Motion:
    def __init__(self, world: "World") -> None:
        self._world = world
        self.moves: dict[Thing, Move] = {}
        self.floor = TABLE_TOP
        self.contacts: dict[Thing, Thing] = {}  # each piece that has landed on another, and that other

    def find_floor(self) -> None:
        """Without a stock table, the loose pieces of the save show where the surface is."""
        if self._world.settings.get("Table") == "Table_None":
            things = self._world.things.values()
            bottoms = sorted(thing.box.low.y for thing in things if thing.solid and not thing.locked)
            self.floor = bottoms[len(bottoms) // 4] if bottoms else TABLE_TOP

    def glide(
        self, thing: Thing, position: Vec | None = None, rotation: Vec | None = None, fast: bool = False
    ) -> None:
        if thing.destroyed:
            return
        self.lift(thing)
        move = self.moves.setdefault(thing, Move())
        move.position, move.rotation = position or move.position, rotation or move.rotation
        move.out_of_container = thing.spawning
        move.gliding, move.falling = FAST_GLIDE_FRAMES if fast else GLIDE_FRAMES, FALL_FRAMES

    def passes_by(self, thing: Thing, zone: Thing) -> bool:
        """What glides out of a container enters only the zones that it will end up in."""
        move = self.moves.get(thing)
        if not (move and move.out_of_container and move.position):
            return False
        box = thing.box
        return not zone.box.overlaps(
            Box(box.center.plus(move.position.minus(thing.position)), box.half, box.axes)
        )

    def teleport(self, thing: Thing, position: Vec | None = None, rotation: Vec | None = None) -> None:
        thing.place(position, rotation)
        if move := self.moves.get(thing):
            move.position = None if position else move.position
            move.rotation = None if rotation else move.rotation
            if not (move.position or move.rotation):
                move.gliding = 0
        if position:
            self.lift(thing)
        self.release(thing)

    def release(self, thing: Thing) -> None:
        if self._can_fall(thing):
            self.moves.setdefault(thing, Move()).falling = FALL_FRAMES

    def stop(self, thing: Thing) -> None:
        self.moves.pop(thing, None)
        self.lift(thing)

    def is_gliding(self, thing: Thing) -> bool:
        return thing in self.moves and self.moves[thing].gliding > 0

    def lift(self, thing: Thing) -> None:
        if below := self.contacts.pop(thing, None):
            self._collide("Exit", thing, below)

    def _can_fall(self, thing: Thing) -> bool:
        floats = not (thing.data.get("Rigidbody") or {}).get("UseGravity", True)
        fixed = thing.locked or thing.is_zone or thing.type == "3D Text"
        return not (fixed or floats or thing.held_by or thing.destroyed)

    def step(self) -> None:
        for thing, move in list(self.moves.items()):
            if self.moves.get(thing) is not move:
                continue
            if move.gliding:
                self._advance(thing, move)
            elif move.falling and self._can_fall(thing):
                move.falling -= not thing.spawning
            else:
                del self.moves[thing]
                if self._can_fall(thing):
                    self._land(thing)
        if self.contacts and self._world.scripts.wants_contacts:
            for thing, below in list(self.contacts.items()):
                self._collide("Stay", thing, below)

    def _advance(self, thing: Thing, move: Move) -> None:
        share = 1 / move.gliding
        move.gliding -= 1
        position, rotation = move.position, move.rotation
        if not move.gliding:
            move.position = move.rotation = None
        else:
            if position:
                position = thing.position.plus(position.minus(thing.position).times(share))
            if rotation:
                rotation = thing.rotation.plus(turn_between(thing.rotation, rotation).times(share))
        thing.place(position, rotation)

    def _land(self, thing: Thing) -> None:
        zones = self._world.zones
        self._world.watchdog.check()
        if hand := zones.hand_holding(thing):
            zones.fan_out(hand)
            return
        below, height = self.surface_under(thing)
        if below and containers.absorb(below, thing):
            return
        rise = height - thing.box.low.y
        uncertain = thing.shape.guessed or (below is not None and below.shape.guessed)
        if rise < 0 or (rise <= _SINK_TOLERANCE and not uncertain):
            thing.place(thing.position._replace(y=thing.position.y + rise))
        if below and not thing.destroyed and self.contacts.get(thing) is not below:
            self.contacts[thing] = below
            self._collide("Enter", thing, below)

    def surface_under(self, thing: Thing) -> tuple[Thing | None, float]:
        reach = max(thing.box.low.y, thing.position.y) + _SINK_TOLERANCE
        return self.surface_at(thing.position.x, thing.position.z, reach, thing)

    def surface_at(
        self, x: float, z: float, reach: float, ignore: Thing | None
    ) -> tuple[Thing | None, float]:
        """The highest object at a point that starts below `reach`, and its top; or else the table's."""
        found, height = None, self.floor
        for other in self._world.things.values():
            box = other.box
            if box.low.x <= x <= box.high.x and box.low.z <= z <= box.high.z and box.low.y <= reach:
                if other is ignore or not other.solid or other.held_by or other in self.moves:
                    continue
                top = box.top_at(x, z)
                if top is not None and top > height and self.contacts.get(other, other) is not ignore:
                    found, height = other, top
        return found, height

    def _collide(self, phase: str, upper: Thing, lower: Thing) -> None:
        scripts = self._world.scripts
        for thing, other in ((upper, lower), (lower, upper)):
            registered = thing.unsaved.get("collisions")  # None, or whether it also wants Stay
            if thing.dead or other.dead or (thing.script is None and registered is None):
                continue
            point = [upper.position.x, upper.box.low.y, upper.position.z]
            info = {"collision_object": other, "contact_points": [point], "relative_velocity": list(ZERO)}
            scripts.tell(thing, f"onCollision{phase}", info)
            if registered or (registered is False and phase != "Stay"):
                scripts.emit(f"onObjectCollision{phase}", thing, info)
