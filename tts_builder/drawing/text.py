"""Fits text into a box, and draws it as a mask."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from PIL import Image

from tts_builder.drawing import fonts, wrapping
from tts_builder.drawing.errors import DrawingError, require_one_of
from tts_builder.drawing.fonts import Font
from tts_builder.drawing.geometry import Box, Transform, enclosing, size_of
from tts_builder.drawing.masks import Mask

Align = Literal["left", "centre", "center", "right"]
VerticalAlign = Literal["top", "middle", "bottom"]

_ACROSS = {"left": 0, "centre": 0.5, "center": 0.5, "right": 1}
_DOWN = {"top": 0, "middle": 0.5, "bottom": 1}
_UPRIGHT_FORMS = str.maketrans("（）「」『』《》〈〉【】〔〕—…", "︵︶﹁﹂﹃﹄︽︾︿﹀︻︼︹︺︱︙")
# The package has one weight, so bold is the outline thickened by this many ems.
_BOLD = 0.02
# Sizes are tried in fixed steps, so that the cards of a deck share their glyphs.
_SHRINK = 0.96
_SLACK = 1e-6


@dataclass(frozen=True)
class TextStyle:
    font: Font
    bold: bool
    align: Align
    valign: VerticalAlign
    line_spacing: float
    letter_spacing: float
    vertical: bool

    def __post_init__(self) -> None:
        require_one_of(_ACROSS, self.align, "an alignment")
        require_one_of(_DOWN, self.valign, "a vertical alignment")

    @property
    def gap(self) -> float:
        """The space after each character, in ems."""
        return self.letter_spacing + (_BOLD if self.bold and not self.vertical else 0)

    def length(self, text: str) -> float:
        """How far the pen moves along a line, in ems."""
        natural = len(text) if self.vertical else _width(self.font, text)
        return natural + self.gap * len(text)


@lru_cache(maxsize=8192)
def _width(font: Font, text: str) -> float:
    return sum(fonts.advance(font, character) for character in text)


class Block(NamedTuple):
    """Text that has been broken into lines, at a size that fits its box."""

    lines: list[str]
    size: float
    box: Box
    style: TextStyle

    def places(self) -> Iterator[tuple[str, float, float]]:
        """Each character, with the start of its baseline."""
        style, box, size = self.style, self.box, self.size
        depth = size * _depth(len(self.lines), style)
        across, down = _ACROSS[style.align], _DOWN[style.valign]
        for number, line in enumerate(self.lines):
            length, offset = size * (style.length(line) - style.gap), size * style.line_spacing * number
            if style.vertical:
                middle = box.x + (box.width - depth) * across + depth - offset - size / 2
                y = box.y + (box.height - length) * down + size * fonts.ASCENT
                for character in line.translate(_UPRIGHT_FORMS):
                    yield character, middle - size * fonts.advance(style.font, character) / 2, y
                    y += size * (1 + style.gap)
            else:
                x = box.x + (box.width - length) * across
                y = box.y + (box.height - depth) * down + offset + size * fonts.ASCENT
                gap = style.gap
                for character in line:
                    yield character, x, y
                    x += size * (fonts.advance(style.font, character) + gap)


def fit(text: str, box: Box, size: float, min_size: float, style: TextStyle) -> Block:
    """The text at the largest size, from `size` down to `min_size`, that fits both ways."""
    if min(size, min_size) <= 0:
        raise DrawingError(f"text cannot have the size {min(size, min_size):g}")
    paragraphs = wrapping.paragraphs(text)
    along, across = (box.height, box.width) if style.vertical else (box.width, box.height)
    while True:
        room = along / size + style.gap + _SLACK
        lines = [line for pieces in paragraphs for line in wrapping.wrap(pieces, style.length, room)]
        too_long = next((line for line in lines if style.length(line) > room), None)
        depth = size * _depth(len(lines), style)
        if not lines or (too_long is None and depth <= across + _SLACK):
            return Block(lines, size, box, style)
        if size <= min_size:
            break
        size = max(min_size, size * _SHRINK)
    if too_long is not None:
        cause = f"{_excerpt(too_long)} cannot be broken and needs {size * style.length(too_long):.1f}"
    elif len(lines) == 1:
        cause = f"its line needs {depth:.1f}"
    else:
        cause = f"its {len(lines)} lines need {depth:.1f}"
    raise DrawingError(
        f"the text {_excerpt(text)} does not fit its {box.width:g} × {box.height:g} box: at size {size:g}, "
        f"{cause}. Shorten the text, enlarge the box or lower min_size."
    )


def mask(block: Block, transform: Transform, outline: float = 0) -> Mask | None:
    """The block's coverage, thickened by `outline`."""
    # Slanted text is drawn at twice the size, because turning a bitmap softens it.
    scale = transform.scale * (1 if transform.keeps_axes else 2)
    upright = transform.xy == transform.yx == 0 and min(transform.xx, transform.yy) > 0
    upright = upright and math.isclose(transform.xx, transform.yy, rel_tol=0.005)
    flat = transform if upright else Transform.placing(scale=scale)
    drawn = _draw(block, flat, outline)
    if upright or drawn is None or drawn.image is None:
        return drawn
    to_canvas = transform @ flat.inverse() @ Transform.placing(*drawn.bounds[:2])
    if transform.keeps_axes:
        to_canvas = to_canvas._replace(dx=round(to_canvas.dx), dy=round(to_canvas.dy))
    bounds = enclosing(to_canvas.apply(Box(0, 0, *drawn.image.size).corners))
    samples = 1 if transform.keeps_axes else 2
    width, height = size_of(bounds)
    back = to_canvas.inverse() @ Transform.placing(*bounds[:2], scale=1 / samples)
    turned = drawn.image.transform(
        (width * samples, height * samples), Image.Transform.AFFINE, back, Image.Resampling.BILINEAR
    )
    return Mask(bounds, turned.reduce(samples))


def _draw(block: Block, transform: Transform, outline: float) -> Mask | None:
    style, scale = block.style, transform.scale
    pixels = max(1, round(block.size * scale, 2))
    spread = round(outline * scale + (_BOLD * pixels if style.bold else 0), 2)
    stamps = []
    for character, x, y in block.places():
        if not character.isspace():
            column, phase = divmod(round((x * transform.xx + transform.dx) * fonts.PHASES), fonts.PHASES)
            image, left, top = fonts.glyph(style.font, character, pixels, spread, phase)
            (width, height), left, top = (
                image.size,
                column + left,
                round(y * transform.yy + transform.dy) + top,
            )
            stamps.append((image, left, top, left + width, top + height))
    if not stamps:
        return None
    _, lefts, tops, rights, bottoms = zip(*stamps, strict=True)
    bounds = min(lefts), min(tops), max(rights), max(bottoms)
    sheet = Image.new("L", size_of(bounds))
    # Image.paste checks its arguments at several times the cost of pasting a glyph.
    paste, (x, y) = sheet.im.paste, bounds[:2]
    for image, left, top, right, bottom in stamps:
        paste(255, (left - x, top - y, right - x, bottom - y), image.im)
    return Mask(bounds, sheet)


def _depth(lines: int, style: TextStyle) -> float:
    return 1 + (lines - 1) * style.line_spacing


def _excerpt(text: str) -> str:
    return repr(text if len(text) <= 30 else text[:29] + "…")
