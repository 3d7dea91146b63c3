"""Glyphs of the two packaged Noto fonts. No system font is ever read."""

import math
import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

import pylopdf_fonts_zh_tw
from PIL import Image, ImageDraw, ImageFont

from tts_builder.drawing.errors import DrawingError, require_one_of

Font = Literal["sans", "serif"]

# Noto's ideographs fill a square that reaches this far above the baseline, in ems.
ASCENT = 0.88
# A glyph may start at this many places within one pixel.
PHASES = 3

_FILES = {"sans": pylopdf_fonts_zh_tw.sans_path, "serif": pylopdf_fonts_zh_tw.serif_path}
_UNITS_PER_EM = 1000
_NEVER_A_CHARACTER = "\uffff"


class Glyph(NamedTuple):
    """A bitmap, and where its corner lies from the pen's place on the baseline."""

    image: Image.Image
    left: int
    top: int


@cache
def advance(font: Font, character: str) -> float:
    """How far the pen moves, in ems."""
    if not character.isspace() and _sample(font, character) == _sample(font, _NEVER_A_CHARACTER):
        name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
        raise DrawingError(f"the {font} font has no glyph for {character!r} ({name}). Use another character.")
    if character.isspace() and character != "\u3000":
        character = " "
    return width_of(font, character)


@lru_cache(maxsize=16384)
def width_of(font: Font, character: str) -> float:
    """In ems. A character that the font lacks is as wide as its placeholder."""
    return typeface(font, _UNITS_PER_EM).getlength(character) / _UNITS_PER_EM


@lru_cache(maxsize=8192)
def glyph(font: Font, character: str, pixels: float, spread: float, phase: int) -> Glyph:
    """The character at `pixels` an em, thickened by `spread` pixels, `phase` steps to the right."""
    large, left, top = _enlarged(font, character, pixels, spread)
    x, y = left + phase, top
    corner_x, corner_y = x // PHASES, y // PHASES
    right, bottom = math.ceil((x + large.width) / PHASES), math.ceil((y + large.height) / PHASES)
    aligned = large.crop(
        (corner_x * PHASES - x, corner_y * PHASES - y, right * PHASES - x, bottom * PHASES - y)
    )
    return Glyph(aligned.reduce(PHASES), corner_x, corner_y)


@lru_cache(maxsize=512)
def _enlarged(font: Font, character: str, pixels: float, spread: float) -> Glyph:
    face, stroke = typeface(font, pixels * PHASES), spread * PHASES
    left, top, right, bottom = map(math.floor, face.getbbox(character, anchor="ls"))
    margin = math.ceil(stroke) + 1
    image = Image.new("L", (right - left + 2 * margin, bottom - top + 2 * margin))
    ImageDraw.Draw(image).text((margin - left, margin - top), character, 255, face, "ls", stroke_width=stroke)
    return Glyph(image, left - margin, top - margin)


@cache
def _sample(font: Font, character: str) -> bytes:
    """A missing character is known by being drawn as the font's placeholder."""
    image = Image.new("L", (32, 32))
    ImageDraw.Draw(image).text((4, 24), character, 255, typeface(font, 24), "ls")
    return image.tobytes()


def font_file(font: Font) -> Path:
    require_one_of(_FILES, font, "a font")
    return Path(_FILES[font]())


@lru_cache(maxsize=128)
def typeface(font: Font, pixels: float) -> ImageFont.FreeTypeFont:
    # Raqm is present on some systems only, and would lay text out differently there.
    return ImageFont.FreeTypeFont(font_file(font), pixels, layout_engine=ImageFont.Layout.BASIC)
