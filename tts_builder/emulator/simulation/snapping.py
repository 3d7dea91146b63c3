"""Where a piece that a player lets go of ends up."""

from collections.abc import Iterator

from tts_builder.emulator.simulation.world import World
from tts_builder.emulator.state.objects import Object, Scriptable
from tts_builder.tts.geometry import Vec, axes_of, saved_vec


def snap(world: World, obj: Object) -> None:
    """Moves it sideways to the nearest snap point that takes it, or else onto the grid."""
    if obj.locked:
        return
    points = _points_in_reach(world, obj) if obj.data["Snap"] else ()
    nearest = min(points, key=lambda point: point[0].flat_distance(obj.position), default=None)
    if nearest:
        position, yaw = nearest
        rotation = None if yaw is None else obj.rotation._replace(y=yaw)
        obj.place(position._replace(y=max(position.y, obj.position.y)), rotation)
    elif obj.data["Grid"]:
        obj.place(_on_grid(world, obj.position))


def _points_in_reach(world: World, obj: Object) -> Iterator[tuple[Vec, float | None]]:
    size = obj.box.bounds().size
    reach_x, reach_z = (min(max(1.25 * extent / 2, 1), 2) for extent in (size.x, size.z))
    owners: list[Scriptable] = [world.global_, *world.objects.values()]
    for owner in owners:
        for point in owner.attached("SnapPoints") if owner is not obj else ():
            position = owner.to_world(saved_vec(point.get("Position")))
            gap = position.minus(obj.position)
            if abs(gap.x) <= reach_x and abs(gap.z) <= reach_z and obj.matches(point.get("Tags") or []):
                turn = point.get("Rotation")
                yield position, owner.axes.carrying(axes_of(saved_vec(turn))).angles().y if turn else None


def _on_grid(world: World, position: Vec) -> Vec:
    """Only a grid of rectangles snaps."""
    grid = world.section("Grid")
    both = grid.get("BothSnapping")
    if grid.get("Type") or not (both or grid.get("Snapping") or grid.get("Offset")):
        return position
    origin = saved_vec(grid.get("PosOffset"))

    def nearest(value: float, start: float, size: float) -> float:
        if both:
            size /= 2
        elif grid.get("Offset"):
            start += size / 2
        return start + round((value - start) / size) * size

    x = nearest(position.x, origin.x, grid.get("xSize") or 2)
    return Vec(x, position.y, nearest(position.z, origin.z, grid.get("ySize") or 2))
