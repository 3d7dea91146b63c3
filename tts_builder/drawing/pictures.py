"""Reads a user's image file, however it was saved, and places it on a canvas."""

import hashlib
import io
import warnings
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError

from tts_builder.base.files import limits
from tts_builder.drawing.errors import DrawingError
from tts_builder.drawing.geometry import Bounds, Box, Transform, enclosing, overlap, size_of

# Pillow hands some other formats, such as EPS, to outside programs.
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")
# A placed picture above this many pixels is not kept for the next face.
_WORTH_KEEPING = 1_000_000


@dataclass(frozen=True)
class SourceImage:
    """A file as it is now. The cards of a deck share pictures, which are decoded and scaled once."""

    file: Path
    content: bytes

    @classmethod
    def of(cls, file: Path) -> "SourceImage":
        try:
            with Path(file).open("rb") as opened:
                return cls(file, hashlib.file_digest(opened, "sha256").digest())
        except (OSError, ValueError):
            return cls(file, b"")  # `load` says what is wrong

    @property
    def size(self) -> tuple[int, int]:
        return _size(self)

    def placed(self, transform: Transform, window: Bounds) -> tuple[Image.Image, int, int] | None:
        width, height = size_of(window)
        if width * height > _WORTH_KEEPING:
            return placed(_decoded(self), transform, window)
        return _placed(self, transform, window)


@lru_cache(maxsize=1)
def _decoded(source: SourceImage) -> Image.Image:
    return load(source.file)


@lru_cache(maxsize=256)
def _size(source: SourceImage) -> tuple[int, int]:
    return _decoded(source).size


@lru_cache(maxsize=16)
def _placed(source: SourceImage, transform: Transform, window: Bounds) -> tuple[Image.Image, int, int] | None:
    return placed(_decoded(source), transform, window)


def load(file: Path) -> Image.Image:
    """The picture the right way up, in sRGB, as RGB or RGBA."""
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(file, formats=_FORMATS) as image:
            if image.width * image.height > limits.SOURCE_IMAGE_PIXELS:
                raise Image.DecompressionBombError
            return _as_rgb(ImageOps.exif_transpose(image))
    except Image.DecompressionBombError:
        cause = f"has more than {limits.SOURCE_IMAGE_PIXELS:,} pixels. Scale it down."
    except FileNotFoundError:
        cause = "does not exist."
    except UnidentifiedImageError:
        cause = f"is not an image. Save it as one of: {', '.join(_FORMATS)}."
    except (OSError, ValueError, SyntaxError) as error:
        cause = f"cannot be read: {error}."
    raise DrawingError(f"the picture {file} {cause}")


def placed(image: Image.Image, transform: Transform, window: Bounds) -> tuple[Image.Image, int, int] | None:
    """The part of the transformed image that falls in the window, with its left and top."""
    whole = enclosing(transform.apply(Box(0, 0, *image.size).corners))
    bounds = overlap(whole, window)
    if bounds is None:
        return None
    if transform.xy == transform.yx == 0 and min(transform.xx, transform.yy) > 0:
        (x0, y0), (x1, y1) = transform.inverse().apply([bounds[:2], bounds[2:]])
        source = (max(0, x0), max(0, y0), min(image.width, x1), min(image.height, y1))
        if source[0] >= source[2] or source[1] >= source[3]:
            return None
        return image.resize(size_of(bounds), Image.Resampling.LANCZOS, source, 3), bounds[0], bounds[1]
    # An affine transform does not filter, so it gets an image of the right size, and is supersampled.
    width, height = (max(1, round(side * min(1, 2 * transform.scale))) for side in image.size)
    resized = image.resize((width, height), Image.Resampling.LANCZOS, reducing_gap=3).convert("RGBA")
    forward = transform @ Transform.placing(scale=(image.width / width, image.height / height))
    back = forward.inverse() @ Transform.placing(*bounds[:2], scale=0.5)
    across, down = size_of(bounds)
    turned = resized.transform(
        (2 * across, 2 * down), Image.Transform.AFFINE, back, Image.Resampling.BILINEAR
    )
    return turned.reduce(2), bounds[0], bounds[1]


def _as_rgb(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        # Pillow would clip 16-bit grey to white instead of scaling it.
        image = image.convert("I").point(lambda value: value / 257).convert("L")
    mode = "RGBA" if image.has_transparency_data else "RGB"
    profile = image.info.get("icc_profile")
    if profile and (image.mode == mode or image.mode == "CMYK"):
        try:
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode=mode) or image
        except ImageCms.PyCMSError:
            pass  # Viewers, too, show a picture with a damaged profile as it is.
    return image.convert(mode)
