"""SVG path data as contours."""

import re

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path

from tts_builder.drawing.contours import Contour, Segment
from tts_builder.drawing.errors import DrawingError
from tts_builder.drawing.geometry import Point

_PATH_CHARACTERS = re.compile(r"[MLHVCSQTAZE\d\s,.+-]*", re.IGNORECASE)


def parse(data: str) -> tuple[Contour, ...]:
    """The contours of SVG path data."""
    pen = _ContourPen()
    try:
        # The parser skips what it does not know, so a typing mistake would change the shape silently.
        if not _PATH_CHARACTERS.fullmatch(data):
            raise ValueError(data)
        parse_path(data, pen)
    except (ValueError, IndexError, TypeError, AttributeError) as error:
        raise DrawingError(f'{data[:60]!r} is not SVG path data, such as "M0 0 L10 0 L5 8 Z"') from error
    return tuple(pen.contours)


class _ContourPen(BasePen):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.contours: list[Contour] = []
        self._start: Point = (0, 0)
        self._segments: list[Segment] = []

    def _moveTo(self, point: Point) -> None:
        self._start = point

    def _lineTo(self, point: Point) -> None:
        self._segments.append((point,))

    def _curveToOne(self, *points: Point) -> None:
        self._segments.append(points)

    def _closePath(self) -> None:
        self._finish(closed=True)

    def _endPath(self) -> None:
        self._finish(closed=False)

    def _finish(self, closed: bool) -> None:
        if self._segments:
            self.contours.append(Contour(self._start, tuple(self._segments), closed))
        self._segments = []
