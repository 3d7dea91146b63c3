"""Where each XML element goes, by the rules of Unity's UI: anchors, and layout groups."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from tts_builder.drawing.geometry import Box, Point
from tts_builder.emulator.views.ui import UiNode
from tts_builder.try_out.text.layout import measure
from tts_builder.try_out.xml import attributes as read
from tts_builder.tts.markup import Span

ACROSS, DOWN = 0, 1
_SIDES = ("Width", "Height")
_DIRECTIONS = {"HorizontalLayout": ACROSS, "VerticalLayout": DOWN}
Extent = tuple[float, float]  # where it starts, and its size


class PreferredSize(NamedTuple):
    least: float = 0
    preferred: float = 0
    flexible: float = 0


class PlacedElement(NamedTuple):
    node: UiNode
    box: Box
    """From its parent's upper left corner."""
    pivot: Point = (0.5, 0.5)


class XmlLayout:
    def __init__(
        self, spans_of: Callable[[UiNode], list[Span]], image_size: Callable[[UiNode], Point]
    ) -> None:
        self._spans_of, self._image_size = spans_of, image_size
        self._preferred: dict[tuple[tuple[int, ...], int, float], PreferredSize] = {}

    def children(self, node: UiNode, size: Point, table: UiNode | None = None) -> list[PlacedElement]:
        """`table` is the TableLayout that a Row or a Cell is in."""
        members, boxes = _members(node), None
        if node.tag == "GridLayout":
            boxes = _grid(node, size, len(members))
        elif node.tag == "TableLayout":
            boxes = _rows(node, size, members)
        elif node.tag == "Row" and table:
            boxes = _cells(table, size, members)
        elif _is_group(node):
            padded = table if node.tag == "Cell" and not node.flag("overrideGlobalCellPadding") else None
            padding = read.several(padded, "cellPadding", 0, 0, 0, 0) if padded else _padding(node)
            columns = self._share(node, ACROSS, size[0], padding, [0.0] * len(members))
            rows = self._share(node, DOWN, size[1], padding, [width for _, width in columns])
            boxes = [Box(x, y, width, height) for (x, width), (y, height) in zip(columns, rows, strict=True)]
        arranged = {child.path: box for child, box in zip(members, boxes or (), strict=False)}
        return [
            PlacedElement(child, arranged[child.path])
            if child.path in arranged
            else self.anchored(child, size)
            for child in node.children
        ]

    def anchored(self, node: UiNode, parent: Point) -> PlacedElement:
        pivot = read.anchor(node, "rectAlignment", (0.5, 0.5))
        low = high = (pivot[0], 1 - pivot[1])  # Unity's y runs up.
        stretches = bool(node.get("anchorMin") or node.get("anchorMax"))
        if stretches:
            low, high = _pair(node, "anchorMin", 0, 0), _pair(node, "anchorMax", 1, 1)
        pivot = _pair(node, "pivot", pivot[0], 1 - pivot[1])
        extents: list[Extent] = []
        for axis, whole in enumerate(parent):
            between = (high[axis] - low[axis]) * whole
            size = read.length(node, _SIDES[axis], whole)
            if size is None:
                sized = stretches or node.get("sizeDelta")
                size = between + _pair(node, "sizeDelta", 0, 0)[axis] if sized else whole
            if read.word(node, "contentSizeFitter") in ("both", ("horizontal", "vertical")[axis]):
                size = self.preferred_size(node, axis, extents[0][1] if axis else 0).preferred
            if axis == DOWN and node.tag == "TableLayout" and node.flag("autoCalculateHeight"):
                size = _table_height(node)
            start = low[axis] * whole + (between - size) * pivot[axis] + _pair(node, "offsetXY", 0, 0)[axis]
            if node.get("offsetMin") or node.get("offsetMax"):
                start = (low[axis] * whole if stretches else 0) + _pair(node, "offsetMin", 0, 0)[axis]
                size = (high[axis] if stretches else 1) * whole + _pair(node, "offsetMax", 0, 0)[axis] - start
            extents.append((start, size))
        (x, width), (y, height) = extents
        return PlacedElement(node, Box(x, parent[1] - y - height, width, height), (pivot[0], 1 - pivot[1]))

    def preferred_size(self, node: UiNode, axis: int, width: float) -> PreferredSize:
        """The room that it asks a layout group for. Its height may depend on its `width`."""
        key = node.path, axis, width
        if key not in self._preferred:
            natural, side = self._natural(node, axis, width), _SIDES[axis]
            given = (read.number(node, kind + side, -1) for kind in ("min", "preferred", "flexible"))
            least, preferred, flexible = (a if a >= 0 else b for a, b in zip(given, natural, strict=True))
            self._preferred[key] = PreferredSize(least, max(least, preferred), flexible)
        return self._preferred[key]

    def _natural(self, node: UiNode, axis: int, width: float) -> PreferredSize:
        if node.tag == "Text":
            style = replace(read.text_style(node), best_fit=None)
            return PreferredSize(
                preferred=measure(self._spans_of(node), style, width if axis else math.inf)[axis]
            )
        if not _is_group(node):
            return PreferredSize(preferred=self._image_size(node)[axis])
        padding, count = _padding(node), len(_members(node))
        widths = [0.0] * count
        if axis == DOWN:
            widths = [size for _, size in self._share(node, ACROSS, width, padding, widths)]
        return _total(node, axis, self._asked(node, axis, widths), padding)

    def _asked(self, group: UiNode, axis: int, widths: Sequence[float]) -> list[PreferredSize]:
        forced = group.flag("childForceExpand" + _SIDES[axis], True)
        wishes = (
            self.preferred_size(child, axis, width)
            for child, width in zip(_members(group), widths, strict=True)
        )
        return [wish._replace(flexible=max(wish.flexible, forced)) for wish in wishes]

    def _share(
        self, group: UiNode, axis: int, size: float, padding: Sequence[float], widths: Sequence[float]
    ) -> list[Extent]:
        wishes, alignment = (
            self._asked(group, axis, widths),
            read.anchor(group, "childAlignment", (0, 0))[axis],
        )
        start, inner = padding[2 * axis], size - padding[2 * axis] - padding[2 * axis + 1]
        if _DIRECTIONS.get(group.tag) != axis:
            sizes = [
                max(wish.least, inner if wish.flexible else min(inner, wish.preferred)) for wish in wishes
            ]
            return [(start + (inner - each) * alignment, each) for each in sizes]
        total = _total(group, axis, wishes, padding)
        surplus, give = max(0, size - total.preferred), total.preferred - total.least
        met = min(1, max(0, (size - total.least) / give)) if give else 0
        start += 0 if total.flexible else surplus * alignment
        extents = []
        for least, preferred, flexible in wishes:
            each = least + (preferred - least) * met + surplus * flexible / (total.flexible or 1)
            extents.append((start, each))
            start += each + read.number(group, "spacing")
        return extents


def _pair(node: UiNode, name: str, x: float, y: float) -> Point:
    x, y = read.several(node, name, x, y)
    return x, y


def _padding(node: UiNode) -> tuple[float, ...]:
    """Left, right, top and bottom."""
    return read.several(node, "padding", 0, 0, 0, 0)


def _is_group(node: UiNode) -> bool:
    return node.tag in (*_DIRECTIONS, "Cell") or (node.tag == "Panel" and bool(node.get("padding")))


def _members(group: UiNode) -> list[UiNode]:
    return [child for child in group.children if not child.flag("ignoreLayout")]


def _total(group: UiNode, axis: int, wishes: list[PreferredSize], padding: Sequence[float]) -> PreferredSize:
    extra, in_line = padding[2 * axis] + padding[2 * axis + 1], _DIRECTIONS.get(group.tag) == axis
    extra += read.number(group, "spacing") * max(0, len(wishes) - 1) * in_line
    least, preferred, flexible = (
        sum(part) if in_line else max(part) for part in zip(PreferredSize(), *wishes, strict=True)
    )
    return PreferredSize(least + extra, preferred + extra, flexible)


def _grid(node: UiNode, size: Point, count: int) -> list[Box]:
    cell, gap, padding = _pair(node, "cellSize", 100, 100), _pair(node, "spacing", 0, 0), _padding(node)
    inner = [size[axis] - padding[2 * axis] - padding[2 * axis + 1] for axis in (ACROSS, DOWN)]
    steps = [cell[axis] + gap[axis] for axis in (ACROSS, DOWN)]
    fits = [max(1, int((inner[axis] + gap[axis] + 1e-3) / max(steps[axis], 1e-3))) for axis in (ACROSS, DOWN)]
    fixed = {"fixedcolumncount": ACROSS, "fixedrowcount": DOWN}.get(read.word(node, "constraint"))
    if fixed is not None:
        fits[fixed] = max(1, int(read.number(node, "constraintCount", 2)))
        fits[1 - fixed] = math.ceil(count / fits[fixed])
    first = DOWN if read.word(node, "startAxis") == "vertical" else ACROSS
    per_line = max(1, min(count, fits[first]))
    used = (per_line, math.ceil(count / per_line))[:: -1 if first else 1]
    alignment, corner = read.anchor(node, "childAlignment", (0, 0)), read.anchor(node, "startCorner", (0, 0))

    def start(axis: int, index: int) -> float:
        place = index % per_line if axis == first else index // per_line
        place = used[axis] - 1 - place if corner[axis] else place
        spare = inner[axis] - used[axis] * steps[axis] + gap[axis]
        return padding[2 * axis] + spare * alignment[axis] + place * steps[axis]

    return [Box(start(ACROSS, index), start(DOWN, index), *cell) for index in range(count)]


def _tracks(sizes: list[float], start: float, room: float, gap: float) -> list[Extent]:
    """Rows or columns of a table. Those of size 0 share what the others leave."""
    share = (room - sum(sizes) - gap * (len(sizes) - 1)) / max(1, sizes.count(0))
    extents = []
    for size in sizes:
        extents.append((start, size or share))
        start += (size or share) + gap
    return extents


def _row_heights(rows: list[UiNode]) -> list[float]:
    return [max(0, read.number(row, "preferredHeight")) for row in rows]


def _table_height(table: UiNode) -> float:
    heights = _row_heights(_members(table))
    return sum(heights) + read.number(table, "cellSpacing") * (len(heights) - 1) + sum(_padding(table)[2:])


def _rows(table: UiNode, size: Point, rows: list[UiNode]) -> list[Box]:
    left, right, top, bottom = _padding(table)
    extents = _tracks(_row_heights(rows), top, size[1] - top - bottom, read.number(table, "cellSpacing"))
    return [Box(left, y, size[0] - left - right, height) for y, height in extents]


def _span(cell: UiNode) -> int:
    return min(100, max(1, int(read.number(cell, "columnSpan", 1))))


def _cells(table: UiNode, size: Point, cells: list[UiNode]) -> list[Box]:
    count = max(sum(map(_span, row.children)) for row in table.children)
    widths = read.numbers(table, "columnWidths")
    widths = widths[:count] if table.flag("automaticallyRemoveEmptyColumns", True) else widths
    columns = _tracks(widths + [0.0] * (count - len(widths)), 0, size[0], read.number(table, "cellSpacing"))
    boxes, first = [], 0
    for cell in cells:
        spanned = columns[first : first + _span(cell)] or [(size[0], 0)]
        boxes.append(Box(spanned[0][0], 0, sum(spanned[-1]) - spanned[0][0], size[1]))
        first += _span(cell)
    return boxes
