"""Meshes as shaded images, and their shadows."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from tts_builder.drawing.geometry import Box, Point
from tts_builder.try_out.sprites.decoded_assets import Floats, MeshArrays, read_image
from tts_builder.tts.asset_files import AssetFile
from tts_builder.tts.colors import WHITE, Rgba
from tts_builder.tts.geometry import Axes

# How far a shadow falls, right and down, for each unit of height.
SHADOW_FALL = (0.3, 0.22)
_LIGHT = np.array([-0.42, 0.86, -0.2]) / math.hypot(0.42, 0.86, 0.2)
_GLEAM = np.array([-0.3, 0.9, -0.32]) / math.hypot(0.3, 0.9, 0.32)
_MOST_SAMPLES = 1400  # along the longer side
_TRIANGLE_SAMPLES = 2_000_000  # drawn in one batch


@dataclass(frozen=True)
class MeshSprite:
    """A model, turned and scaled into the camera's axes: right, up, away."""

    model: MeshArrays
    axes: Axes
    slant: Point
    """How far a point moves in the view for each unit of its height."""
    tint: Rgba = WHITE
    texture: AssetFile | None = None

    def render(self, longest: int) -> Image.Image:
        frame = frame_of(self)
        detail = 2 if 2 * longest <= _MOST_SAMPLES else 1
        scale = min(longest, _MOST_SAMPLES) / max(frame.width, frame.height)
        width, height = (detail * max(1, round(side * scale)) for side in frame[2:])
        points, heights = _projected(self)
        points = (points - frame[:2]) * (width / frame.width, height / frame.height)
        pixels, triangles, weights = _rasterise(points, heights, width, height)
        rgba = np.zeros((width * height, 4), np.uint8)
        rgba[pixels, :3] = self._colors(triangles, weights, max(width, height))
        rgba[pixels, 3] = round(255 * min(1, max(0, self.tint.a)))
        return Image.fromarray(rgba.reshape(height, width, 4)).reduce(detail)

    def _colors(self, triangles: NDArray[np.intp], weights: Floats, longest: int) -> Floats:
        turned = self.model.normals @ np.linalg.pinv(np.array(self.axes)).T
        normals = np.einsum("pc,pck->pk", weights, turned[triangles])
        normals /= np.linalg.norm(normals, axis=1, keepdims=True) + 1e-12
        colors = np.clip(self.tint[:3], 0, 1) * np.ones((len(triangles), 1))
        if image := read_image(self.texture) if self.texture else None:
            texels = np.asarray(image.reduce(max(1, max(image.size) // (3 * longest))).convert("RGB"))
            places = np.einsum("pc,pck->pk", weights, self.model.texture[triangles]) % 1
            columns, rows = (places * (texels.shape[1] - 1e-6, texels.shape[0] - 1e-6)).astype(int).T
            colors = colors * texels[rows, columns] / 255
        light = 0.5 + 0.55 * np.clip(normals @ _LIGHT, -0.15, 1)
        gleam = 0.22 * np.clip(normals @ _GLEAM, 0, 1) ** 28
        return np.asarray(255 * np.clip(colors * light[:, None] + gleam[:, None], 0, 1))


def _projected(solid: MeshSprite) -> tuple[Floats, Floats]:
    placed = solid.model.positions @ np.array(solid.axes)
    heights = placed[..., 1]
    return placed[..., ::2] * (1, -1) + heights[..., None] * solid.slant, heights


@lru_cache(maxsize=4096)
def frame_of(solid: MeshSprite) -> Box:
    """What its image covers, measured from the object's origin."""
    points = _projected(solid)[0].reshape(-1, 2)
    low, size = points.min(axis=0), np.maximum(np.ptp(points, axis=0), 1e-3)
    return Box(*map(float, (*low, *size)))


@lru_cache(maxsize=4096)
def hull_of(solid: MeshSprite) -> tuple[Point, ...]:
    """Its outermost points in many directions."""
    points = _projected(solid)[0].reshape(-1, 2)
    angles = (np.arange(24) + 0.5) * math.tau / 24
    outermost = points[np.argmax(points @ np.array([np.cos(angles), np.sin(angles)]), axis=0)]
    return tuple(dict.fromkeys((float(x), float(y)) for x, y in outermost))


def _counting(counts: NDArray[np.intp]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """For counts 2, 3: the owners 0 0 1 1 1 and the steps 0 1 0 1 2."""
    owners = np.repeat(np.arange(len(counts)), counts)
    return owners, np.arange(len(owners)) - (np.cumsum(counts) - counts)[owners]


def _rasterise(
    points: Floats, heights: Floats, width: int, height: int
) -> tuple[NDArray[np.intp], NDArray[np.intp], Floats]:
    """The covered pixels, each with its highest triangle and the weights of that triangle's corners."""
    corners = np.concatenate([points, np.ones((len(points), 3, 1))], axis=2)
    areas = np.abs(np.linalg.det(corners)) / 2
    seen = np.flatnonzero(areas > 1e-6)
    # A corner's weight at (x, y) is its column of this matrix, times (x, y, 1).
    to_weights = np.zeros_like(corners)
    to_weights[seen] = np.linalg.inv(corners[seen])
    to_height = np.einsum("tkc,tc->tk", to_weights, heights)
    highest, owner = np.full(width * height, -np.inf), np.full(width * height, -1)
    work = areas[seen] + np.ptp(points[seen, :, 1], axis=1)
    for batch in np.array_split(seen, 1 + int(work.sum() // _TRIANGLE_SAMPLES)):
        triangles, xs, ys = _covered(points[batch], to_weights[batch], width, height)
        triangles, pixels = batch[triangles], ys * width + xs
        plane = to_height[triangles]
        depth = plane[:, 0] * (xs + 0.5) + plane[:, 1] * (ys + 0.5) + plane[:, 2]
        np.maximum.at(highest, pixels, depth)
        on_top = depth >= highest[pixels]
        owner[pixels[on_top]] = triangles[on_top]
    pixels = np.flatnonzero(owner >= 0)
    centres = np.stack([pixels % width + 0.5, pixels // width + 0.5, np.ones(len(pixels))], axis=1)
    return pixels, owner[pixels], np.einsum("pk,pkc->pc", centres, to_weights[owner[pixels]])


def _covered(points: Floats, to_weights: Floats, width: int, height: int) -> tuple[NDArray[np.intp], ...]:
    """Triangle, x and y of every pixel whose centre is in a triangle, found row by row."""
    tops = np.clip(np.ceil(points[..., 1].min(axis=1) - 0.5), 0, height).astype(int)
    bottoms = np.clip(np.floor(points[..., 1].max(axis=1) - 0.5) + 1, 0, height).astype(int)
    triangles, steps = _counting(np.maximum(bottoms - tops, 0))
    rows, edges = tops[triangles] + steps, to_weights[triangles]
    slopes, at_left = edges[:, 0], edges[:, 1] * (rows[:, None] + 0.5) + edges[:, 2]
    crossings = -at_left / np.where(slopes == 0, 1, slopes) - 0.5
    lefts = np.clip(np.ceil(np.where(slopes > 1e-12, crossings, 0).max(axis=1) - 1e-6), 0, width).astype(int)
    rights = np.clip(np.where(slopes < -1e-12, crossings, width).min(axis=1) + 1 + 1e-6, 0, width).astype(int)
    spans, steps = _counting(np.maximum(rights - lefts, 0))
    return triangles[spans], lefts[spans] + steps, rows[spans]
