"""What players and scripts can both do to an object."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from tts_builder.emulator.faults import ApiError
from tts_builder.emulator.model import kinds, snapping
from tts_builder.emulator.model.containers import placed, require_room
from tts_builder.emulator.model.kinds import Data
from tts_builder.emulator.model.space import UP, Vec, axes_of, saved_vec
from tts_builder.emulator.model.things import Thing

if TYPE_CHECKING:
    from tts_builder.emulator.model.world import World


def heading(thing: Thing) -> Vec:
    """The rotation that it has, or is gliding to."""
    move = thing.world.motion.moves.get(thing)
    return (move.rotation if move else None) or thing.rotation


def flip(thing: Thing) -> None:
    if not thing.locked:
        thing.world.motion.glide(thing, rotation=heading(thing).plus(Vec(0, 0, 180)), fast=True)


def set_lock(thing: Thing, locked: bool) -> None:
    was_locked, thing.data["Locked"] = thing.locked, locked
    if locked:
        thing.held_by = None
    elif was_locked:
        thing.world.motion.release(thing)


def let_go(thing: Thing) -> None:
    """Its holder drops it."""
    world, color = thing.world, thing.held_by
    thing.held_by = None
    world.scripts.emit("onObjectDrop", color, thing)
    world.scripts.tell(thing, "onDrop", color)
    if not thing.destroyed and not world.motion.is_gliding(thing):
        snapping.snap(thing)
    world.motion.release(thing)


def flip_table(world: "World", locked_too: bool) -> None:
    """Turns the table over and scatters the pieces. TTS raises no event for it."""
    random = world.room.random
    world.surface.rotation = Vec(180, 0, 0)
    for thing in list(world.things.values()):
        if thing.solid and (locked_too or not thing.locked):
            thing.held_by = None
            world.motion.stop(thing)
            position = Vec(random.uniform(-60, 60), random.uniform(-12, -8), random.uniform(-60, 60))
            thing.place(position, Vec(*(random.uniform(0, 360) for _ in "xyz")))


def face_up_value(thing: Thing) -> object:
    def upness(face: Data) -> float:
        return thing.axes.to_world(axes_of(saved_vec(face.get("Rotation"))).to_local(UP)).y

    faces = kinds.rotation_values(thing.data)
    return max(faces, key=upness).get("Value") if faces else None


def turn_to(thing: Thing, face: Data) -> None:
    thing.world.motion.glide(thing, rotation=saved_vec(face.get("Rotation")))


def randomize(thing: Thing, color: str | None = None) -> None:
    world = thing.world
    faces = kinds.rotation_values(thing.data)
    if thing.type in ("Deck", "Bag"):
        world.room.random.shuffle(thing.contents)
    elif faces and not thing.locked:
        turn_to(thing, world.room.random.choice(faces))
    if color:
        world.scripts.emit("onObjectRandomize", thing, color)
        world.scripts.tell(thing, "onRandomize", color)


def state_id(thing: Thing) -> int:
    """A save lists the other states; the number that it leaves out is the current one."""
    others = thing.data.get("States")
    return next(n for n in range(1, len(others) + 2) if str(n) not in others) if others else -1


def change_state(thing: Thing, wanted: int) -> Thing:
    world, others = thing.world, dict(thing.data.get("States") or {})
    if str(wanted) not in others:
        reason = "is in that state already" if wanted == state_id(thing) else "has no such state"
        raise ApiError(f"setState({wanted}): {thing.label} {reason}")
    data = placed(others.pop(str(wanted)), thing.position, thing.rotation)
    others[str(state_id(thing))] = {k: v for k, v in world.snapshot(thing).items() if k != "States"}

    def announce(changed: Thing) -> None:
        world.scripts.emit("onObjectStateChange", changed, thing.guid)
        world.scripts.tell(changed, "onStateChange", thing.guid)

    return world.replace(thing, data | {"States": others, "Locked": thing.locked}, announce)


def paste(world: "World", clipboard: Sequence[Data], position: Vec) -> list[Thing]:
    """The first object lands at `position`, and the others keep their places around it."""
    pasted = []
    for data in clipboard:
        offset = saved_vec(data["Transform"], "pos").minus(saved_vec(clipboard[0]["Transform"], "pos"))
        pasted.append(world.spawn(placed(data, position.plus(offset), saved_vec(data["Transform"], "rot"))))
    return pasted


def attach(parent: Thing, child: Thing) -> None:
    require_room(parent, child)
    scale = Vec(*(a / b if b else a for a, b in zip(child.scale, parent.scale, strict=True)))
    rotation = parent.axes.relative(child.axes).angles()
    data = placed(parent.world.snapshot(child), parent.to_local(child.position), rotation, scale)
    parent.data["ChildObjects"] = [*parent.data.get("ChildObjects", ()), data]
    parent.world.destroy(child)


def in_world(parent: Thing, child: Data) -> Data:
    """An attached object's data, with its transform turned from the parent's space into the world's."""
    place = child.get("Transform")
    rotation = parent.axes.carrying(axes_of(saved_vec(place, "rot"))).angles()
    scale = saved_vec(place, "scale", 1.0).scaled(parent.scale)
    return placed(child, parent.to_world(saved_vec(place, "pos")), rotation, scale)
