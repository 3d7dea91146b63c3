"""Looking down on the table."""

import math
from dataclasses import dataclass
from functools import cached_property

from tts_builder.drawing.geometry import Point, Transform
from tts_builder.emulator.state.room import Aim
from tts_builder.tts.geometry import Axes, Vec, axes_of
from tts_builder.tts.tables import TABLE_TOP

_HEIGHT_PER_DISTANCE = 2 * math.tan(math.radians(60 / 2))  # with TTS's usual field of view


@dataclass(frozen=True)
class Camera:
    """There is no perspective, and the table's surface is never foreshortened."""

    facing: float = 0
    """As a hand zone's rotY: 0 is a player at -z."""
    tilt: float = 0
    """Degrees from straight above. Whatever is higher then shows further up."""

    @cached_property
    def lean(self) -> float:
        return math.tan(math.radians(self.tilt))

    @cached_property
    def axes(self) -> Axes:
        return axes_of(Vec(0, self.facing, 0))

    def direction(self, way: Vec) -> Point:
        right, up, away = self.axes.to_local(way)
        return right, -away - self.lean * up

    def point(self, place: Vec) -> Point:
        return self.direction(place._replace(y=place.y - TABLE_TOP))

    def view_of(self, aim: Aim) -> tuple[float, float, float]:
        """The middle of what a script has a player look at, and its height."""
        return *self.point(aim.position), max(1, aim.distance) * _HEIGHT_PER_DISTANCE

    def plane(self, origin: Vec, right: Vec, down: Vec) -> Transform:
        """From coordinates on a plane in the world to the view."""
        (xx, yx), (xy, yy), (dx, dy) = self.direction(right), self.direction(down), self.point(origin)
        return Transform(xx, xy, dx, yx, yy, dy)

    def place(self, point: Point, height: float = TABLE_TOP) -> Vec:
        """The place at that height which shows at `point`."""
        return self.axes.to_world(Vec(point[0], height, -point[1] - self.lean * (height - TABLE_TOP)))


def faces_viewer(plane: Transform) -> bool:
    """False for a plane that is seen from behind, or edge on."""
    return (
        plane.xx * plane.yy - plane.xy * plane.yx
        > 1e-3 * (math.hypot(plane.xx, plane.yx) * math.hypot(plane.xy, plane.yy) + 1e-12)
        and plane.scale > 1e-7
    )
