"""Seeded textures. Each is a colour laid on unevenly, so it goes over a plain fill."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from PIL import Image, ImageDraw

from tts_builder.base.colour_spelling import both_spellings
from tts_builder.drawing.errors import require_one_of
from tts_builder.drawing.geometry import Bounds, Transform, size_of

_SIDE = 384


@both_spellings
@dataclass(frozen=True)
class Texture:
    """`size` is that of one speck, fibre or blotch, in the current units. Textures do not rotate."""

    kind: Literal["paper", "grain", "fibre", "blotches"]
    colour: str
    size: float = 0.3
    seed: int = 0

    def __post_init__(self) -> None:
        require_one_of(_KINDS, self.kind, "a texture")

    def density(self, transform: Transform, bounds: Bounds) -> Image.Image:
        """How thickly the colour lies on each pixel of the bounds."""
        tile = _tile(self.kind, max(1, round(self.size * transform.scale, 1)), self.seed)
        image = Image.new("L", size_of(bounds))
        for y in range(-(bounds[1] % tile.height), image.height, tile.height):
            for x in range(-(bounds[0] % tile.width), image.width, tile.width):
                image.paste(tile, (x, y))
        return image


@lru_cache(maxsize=32)
def _tile(kind: str, pixels: float, seed: int) -> Image.Image:
    return _KINDS[kind](pixels, random.Random(seed))


def _noise(side: int, pixels: float, chance: random.Random) -> Image.Image:
    """Smooth noise that repeats without a seam."""
    cells = max(2, round(side / pixels))
    values = Image.frombytes("L", (cells, cells), chance.randbytes(cells * cells))
    wrapped = Image.new("L", (cells + 4, cells + 4))
    for x in (2 - cells, 2, 2 + cells):
        for y in (2 - cells, 2, 2 + cells):
            wrapped.paste(values, (x, y))
    return wrapped.resize((side, side), Image.Resampling.BICUBIC, (2, 2, cells + 2, cells + 2))


def _stretched(image: Image.Image, low: int, high: int) -> Image.Image:
    return image.point([min(255, max(0, (value - low) * 255 // (high - low))) for value in range(256)])


def _grain(pixels: float, chance: random.Random) -> Image.Image:
    specks = Image.blend(_noise(_SIDE, pixels, chance), _noise(_SIDE, pixels * 1.7, chance), 0.4)
    return _stretched(specks, 125, 215)


def _paper(pixels: float, chance: random.Random) -> Image.Image:
    tooth = Image.blend(_noise(_SIDE, pixels, chance), _noise(_SIDE, pixels * 2.6, chance), 0.4)
    return _stretched(Image.blend(tooth, _noise(_SIDE, pixels * 11, chance), 0.15), 60, 220)


def _blotches(pixels: float, chance: random.Random) -> Image.Image:
    side = min(1536, max(_SIDE, round(pixels * 8)))
    clouds = _noise(side, pixels, chance)
    for finer, share in ((2.3, 0.35), (5.9, 0.18)):
        clouds = Image.blend(clouds, _noise(side, max(1, pixels / finer), chance), share)
    return _stretched(clouds, 100, 210)


def _fibre(pixels: float, chance: random.Random) -> Image.Image:
    side, length = 4 * _SIDE, 2 * max(pixels, 8)
    image = Image.new("L", (side, side))
    pen = ImageDraw.Draw(image)
    for _ in range(round(min(1500, 30 * side / length))):
        x, y, dx, dy, bend_x, bend_y = (chance.random() for _ in range(6))
        points = [
            (
                x * side + length * t * (2 * dx - 1 + t * (bend_x - 0.5)),
                y * side + length * t * (2 * dy - 1 + t * (bend_y - 0.5)),
            )
            for t in (0, 0.25, 0.5, 0.75, 1)
        ]
        ink = 110 + int(145 * chance.random())
        # A fibre that leaves one edge comes back at the other.
        for column, row in {(px // side, py // side) for px, py in points}:
            pen.line([(px - column * side, py - row * side) for px, py in points], ink, 2)
    return image.reduce(2)


_KINDS: dict[str, Callable[[float, random.Random], Image.Image]] = {
    "paper": _paper,
    "grain": _grain,
    "fibre": _fibre,
    "blotches": _blotches,
}
