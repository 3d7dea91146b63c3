"""Reading a mod's images and meshes. A file that is anything else reads as missing."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from tts_builder.base.files import limits
from tts_builder.drawing import pictures
from tts_builder.drawing.errors import DrawingError
from tts_builder.drawing.meshes import TEXTURE_SIZE, Mesh

Floats = NDArray[np.float64]
_LARGEST_MESH_BYTES = 32 * 2**20


@dataclass(frozen=True)
class AssetFile:
    """One version of a file."""

    path: Path
    changed: int

    @staticmethod
    def at(path: Path | None) -> "AssetFile | None":
        try:
            return AssetFile(path, path.stat().st_mtime_ns) if path and path.is_file() else None
        except (OSError, ValueError):
            return None


@dataclass(frozen=True, eq=False)
class MeshArrays:
    """Triangles in an object's own space. Each array is indexed by triangle, corner and coordinate."""

    positions: Floats
    normals: Floats
    texture: Floats

    @staticmethod
    def of(mesh: Mesh) -> "MeshArrays":
        corners = np.array([[(*c.position, *c.normal, *c.texture) for c in each] for each in mesh.triangles])
        return MeshArrays(corners[..., :3], corners[..., 3:6], corners[..., 6:] / TEXTURE_SIZE)


@lru_cache(maxsize=4096)
def image_size(source: AssetFile) -> tuple[int, int] | None:
    try:
        with Image.open(source.path, formats=("PNG", "JPEG", "WEBP")) as image:
            return image.size if image.width * image.height <= limits.SOURCE_IMAGE_PIXELS else None
    except (OSError, ValueError, Image.DecompressionBombError):
        return None


@lru_cache(maxsize=8)
def read_image(source: AssetFile) -> Image.Image | None:
    try:
        return pictures.load(source.path) if image_size(source) else None
    except DrawingError:
        return None


@lru_cache(maxsize=256)
def read_model(source: AssetFile) -> MeshArrays | None:
    try:
        if source.path.stat().st_size > _LARGEST_MESH_BYTES:
            return None
        model = MeshArrays.of(Mesh.from_obj(source.path.read_text(encoding="utf-8-sig", errors="replace")))
    except (OSError, ValueError):
        return None
    mirror = np.array([-1, 1, 1])  # TTS negates x when it imports a mesh.
    return MeshArrays(model.positions * mirror, model.normals * mirror, model.texture)
