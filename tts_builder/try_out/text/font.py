"""The one font of pictures and of the browser table, so that text measures the same in both."""

from PIL import ImageFont

from tts_builder.drawing import fonts, wrapping

_FONT: fonts.Font = "sans"
FILE = fonts.font_file(_FONT)
# Bold is the outline thickened by this many ems on each side.
BOLD_SPREAD = 0.022


def face(pixels: int) -> ImageFont.FreeTypeFont:
    return fonts.typeface(_FONT, pixels)


def width(text: str) -> float:
    """In ems. Unlike a painted face, a mod's text may hold characters that the font lacks."""
    return sum(fonts.width_of(_FONT, character) for character in text)


def wrapped(text: str, ems: float) -> list[str]:
    return [line for pieces in wrapping.paragraphs(text) for line in wrapping.wrap(pieces, width, ems)]
