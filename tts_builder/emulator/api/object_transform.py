"""An object's position, rotation, scale and bounds."""

from tts_builder.emulator.api.arguments import converter
from tts_builder.emulator.api.binding import OBJECT
from tts_builder.emulator.faults import NotModelled
from tts_builder.emulator.model import handling
from tts_builder.emulator.model.space import ZERO, Bounds, Vec, canonical
from tts_builder.emulator.model.things import Thing

OBJECT.add("getPosition", lambda thing: thing.position, ())
OBJECT.add("getRotation", lambda thing: thing.rotation, ())
OBJECT.add("getScale", lambda thing: thing.scale, ())
OBJECT.add("getTransformRight", lambda thing: thing.axes.right, ())
OBJECT.add("getTransformUp", lambda thing: thing.axes.up, ())
OBJECT.add("getTransformForward", lambda thing: thing.axes.forward, ())
OBJECT.add("positionToWorld", lambda thing, point: thing.to_world(point), [Vec])
OBJECT.add("positionToLocal", lambda thing, point: thing.to_local(point), [Vec])
OBJECT.add("isSmoothMoving", lambda thing: thing.world.motion.is_gliding(thing), ())
OBJECT.add("getVelocity", lambda _: ZERO, ())
OBJECT.add("getAngularVelocity", lambda _: ZERO, ())
OBJECT.add("getJoints", lambda _: [], ())
OBJECT.variable("is_face_down", lambda thing: thing.face_down)
OBJECT.variable(
    "resting",
    lambda thing: not (thing in thing.world.motion.moves or thing.held_by or thing.spawning),
    bool,
    lambda thing, resting: resting or thing.world.motion.release(thing),
)


@OBJECT.method
def set_position(thing: Thing, position: Vec) -> None:
    thing.world.motion.teleport(thing, position)


@OBJECT.method
def set_rotation(thing: Thing, rotation: Vec) -> None:
    thing.world.motion.teleport(thing, rotation=rotation)


@OBJECT.method
def set_scale(thing: Thing, scale: Vec) -> None:
    thing.place(scale=scale)


@OBJECT.method
def scale(thing: Thing, factor: object) -> None:
    if isinstance(factor, int | float):
        thing.place(scale=thing.scale.times(converter(float)(thing.world.scripts.bridge, factor)))
    else:
        thing.place(scale=thing.scale.scaled(converter(Vec)(thing.world.scripts.bridge, factor)))


@OBJECT.method
def set_position_smooth(thing: Thing, position: Vec, _collide: bool = False, fast: bool = False) -> None:
    thing.world.motion.glide(thing, position, fast=fast)


@OBJECT.method
def set_rotation_smooth(thing: Thing, rotation: Vec, _collide: bool = False, fast: bool = False) -> None:
    thing.world.motion.glide(thing, rotation=canonical(rotation), fast=fast)


@OBJECT.method
def get_position_smooth(thing: Thing) -> Vec | None:
    move = thing.world.motion.moves.get(thing)
    return move.position if move else None


@OBJECT.method
def get_rotation_smooth(thing: Thing) -> Vec | None:
    move = thing.world.motion.moves.get(thing)
    return move.rotation if move else None


@OBJECT.method
def translate(thing: Thing, offset: Vec) -> None:
    thing.world.motion.glide(thing, thing.position.plus(offset))


@OBJECT.method
def rotate(thing: Thing, angles: Vec) -> None:
    set_rotation_smooth(thing, handling.heading(thing).plus(angles))


@OBJECT.method
def set_velocity(_thing: Thing, velocity: Vec) -> None:
    if velocity != ZERO:
        raise NotModelled("A velocity other than zero")


OBJECT.add("setAngularVelocity", set_velocity)


def _report(thing: Thing, bounds: Bounds) -> dict[str, Vec]:
    if thing.loading_custom:
        bounds = Bounds(thing.position, ZERO)
    return {"center": bounds.center, "size": bounds.size, "offset": bounds.center.minus(thing.position)}


@OBJECT.method
def get_bounds(thing: Thing) -> dict[str, Vec]:
    return _report(thing, thing.box.bounds())


@OBJECT.method
def get_bounds_normalized(thing: Thing) -> dict[str, Vec]:
    center = thing.position.plus(thing.shape.center.scaled(thing.scale))
    return _report(thing, Bounds(center, thing.box.half.times(2)))


OBJECT.add("getVisualBoundsNormalized", get_bounds_normalized)
