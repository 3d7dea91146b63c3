"""The order of drawing, from what is lowest to what is highest."""

from collections.abc import Iterable
from typing import NamedTuple

from tts_builder.base.box_index import BoxIndex
from tts_builder.try_out.scene.nodes import Node
from tts_builder.tts.geometry import ZERO, Bounds, Vec

_HAIR = 1e-3
_LEAST_TRAY_SIDE = 3
_CELL = 1


class Drawable(NamedTuple):
    node: Node
    bounds: Bounds
    hollow: bool = False
    """A mesh, whose box may hold other things: pieces in a dish, or marks on a board with a rim."""

    @staticmethod
    def flat(node: Node, place: Vec) -> "Drawable":
        return Drawable(node, Bounds(place._replace(y=place.y + _HAIR), ZERO))

    @property
    def bottom(self) -> float:
        return self.bounds.center.y - self.bounds.size.y / 2

    @property
    def top(self) -> float:
        return self.bounds.center.y + self.bounds.size.y / 2

    def carries(self, other: "Drawable") -> bool:
        size, gap = self.bounds.size, other.bounds.center.minus(self.bounds.center).unsigned()
        wide = min(size.x, size.z) > _LEAST_TRAY_SIDE or other.bounds.size != ZERO
        return wide and other.bottom > self.bottom + _HAIR and gap.x < size.x / 2 and gap.z < size.z / 2


def in_draw_order(drawables: Iterable[Drawable], away: Vec) -> list[Node]:
    """By the height of their tops; of two that are equally high, the further comes first."""
    drawables = list(drawables)
    heights = [drawable.top for drawable in drawables]
    hollow: BoxIndex[int] = BoxIndex(_CELL)
    for index in sorted(range(len(drawables)), key=lambda index: drawables[index].bottom):
        drawable = drawables[index]
        center, size = drawable.bounds.center, drawable.bounds.size
        for below in hollow.near(center.x, center.z):
            if heights[below] >= heights[index] and drawables[below].carries(drawable):
                heights[index] = heights[below] + _HAIR + (drawable.top - drawables[below].bottom) * _HAIR
        if drawable.hollow:
            hollow.add(index, center.x, center.z, size.x, size.z)

    def rank(index: int) -> tuple[float, float]:
        bounds = drawables[index].bounds
        return round(heights[index], 5), 0 if bounds.size == ZERO else -bounds.center.dot(away)

    return [drawables[index].node for index in sorted(range(len(drawables)), key=rank)]
