"""Physics.cast, against each object's bounding box."""

import math

from tts_builder.emulator.api.settings import top_level
from tts_builder.emulator.faults import ApiError
from tts_builder.emulator.scripting.arguments import Params
from tts_builder.emulator.scripting.binding import LuaClass
from tts_builder.emulator.simulation.world import World
from tts_builder.tts.geometry import ZERO, OrientedBox, Vec, axes_of
from tts_builder.tts.object_data import Data
from tts_builder.tts.tables import NO_TABLE

PHYSICS = LuaClass("Physics")
_RAY, _SPHERE, _BOX = 1, 2, 3

top_level(PHYSICS, "play_area", "PlayArea", 0.5, float)


@PHYSICS.method
def get_gravity(world: World) -> Vec:
    gravity: Vec = world.unsaved.get("gravity", Vec(0, -50 * world.settings.get("Gravity", 0.5), 0))
    return gravity


@PHYSICS.method
def set_gravity(world: World, gravity: Vec) -> None:
    world.unsaved["gravity"] = gravity


@PHYSICS.method
def cast(world: World, params: Params) -> list[Data]:
    origin, direction = params.get("origin", Vec, ZERO), params.get("direction", Vec, ZERO)
    shape, half = params.get("type", int, _RAY), params.get("size", Vec, ZERO).unsigned().times(0.5)
    if shape not in (_RAY, _SPHERE, _BOX):
        raise ApiError(f"Physics.cast: {shape} is not a type of cast")
    swept = OrientedBox(origin, half, axes_of(params.get("orientation", Vec, ZERO)))
    limit = params.get("max_distance", float, math.inf)
    direction = direction.times(1 / direction.length()) if direction.length() else ZERO
    hits = []
    for obj in (*world.objects.values(), world.surface):
        if not obj.solid or obj.name == NO_TABLE:
            continue
        if shape == _BOX:
            margin = Vec(*map(swept.reach, obj.axes))
        else:
            margin = Vec(half.x, half.x, half.x) if shape == _SPHERE else ZERO
        distance, normal = obj.box.hit(origin, direction, margin) or (None, ZERO)
        # A ray does not see the object that it starts in.
        if distance is None or distance > limit or (shape == _RAY and distance == 0):
            continue
        point = origin.plus(direction.times(distance))
        # Growing the object's box overshoots at its corners, so look again from the cast's side.
        if shape == _BOX and not OrientedBox(point, half.plus(Vec(1e-6, 1e-6, 1e-6)), swept.axes).overlaps(
            obj.box
        ):
            reach = Vec(*map(obj.box.reach, swept.axes))
            if not swept.hit(obj.box.center, direction.times(-1), reach) or limit == 0:
                continue
        hits.append((distance, {"point": point, "normal": normal, "distance": distance, "hit_object": obj}))
    return [hit for _, hit in sorted(hits, key=lambda pair: pair[0])]
