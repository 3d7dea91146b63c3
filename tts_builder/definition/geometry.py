"""Boxes in millimetres, and the expansion of a layout into them."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from tts_builder.definition.layouts import Grid, Layout, Slots


@dataclass(frozen=True)
class Frame:
    """A box by its centre: x to the right, y down the picture, turned clockwise by `turn` degrees."""

    x: float
    y: float
    width: float = 0
    height: float = 0
    turn: float = 0

    @property
    def centre(self) -> tuple[float, float]:
        return self.x, self.y

    @property
    def box(self) -> tuple[float, float, float, float]:
        """Left, top, width and height, before the turn."""
        return self.x - self.width / 2, self.y - self.height / 2, self.width, self.height

    def carrying(self, inner: "Frame") -> "Frame":
        """Where `inner`, which counts from this frame's centre, lies in this frame's own space."""
        cos, sin = math.cos(math.radians(self.turn)), math.sin(math.radians(self.turn))
        x = self.x + inner.x * cos - inner.y * sin
        y = self.y + inner.x * sin + inner.y * cos
        return replace(inner, x=round(x, 6), y=round(y, 6), turn=(self.turn + inner.turn) % 360)


def expand(layout: Slots) -> dict[str, Frame]:
    """Every slot, cell and spot by name, from the layout's centre. One with an unknown `of` is left out."""
    origin = Frame(0, 0)
    if isinstance(layout, Layout) and layout.origin == "top-left":
        origin = Frame(-layout.size[0] / 2, -layout.size[1] / 2)
    frames: dict[str, Frame] = {}
    for grid_name, grid in layout.grids.items():
        whole = origin.carrying(Frame(*grid.at, turn=grid.turn))
        for cell_name, cell in grid_cells(grid):
            frames |= _with_spots(f"{grid_name}.{cell_name}", whole.carrying(cell), grid.spots)
    for name, slot in layout.slots.items():
        if parent := origin if slot.of is None else frames.get(slot.of):
            width, height = slot.size or (parent.width, parent.height)
            frames |= _with_spots(
                name, parent.carrying(Frame(*slot.at, width, height, slot.turn)), slot.spots
            )
    return frames


def matching(pattern: str, names: Iterable[str]) -> list[str]:
    """The names that fit `pattern`, in which `*` stands for anything but a dot."""
    expression = re.compile("[^.]*".join(map(re.escape, pattern.split("*"))))
    return [name for name in names if expression.fullmatch(name)]


def grid_cells(grid: Grid) -> Iterator[tuple[str, Frame]]:
    for row_number, row in enumerate(grid.cells):
        names = row.split()
        for column, name in enumerate(names):
            x = (column - (len(names) - 1) / 2) * grid.step[0]
            y = (row_number - (len(grid.cells) - 1) / 2) * grid.step[1]
            if name != ".":
                yield name, Frame(x, y, *(grid.size or grid.step))


def _with_spots(name: str, frame: Frame, spots: Mapping[str, tuple[float, float]]) -> dict[str, Frame]:
    return {name: frame} | {f"{name}.{spot}": frame.carrying(Frame(*at)) for spot, at in spots.items()}
