"""How big an object is at scale 1. Custom objects take their size from their files, if those are on disk."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from tts_builder.tts.object_data import ZONE_TYPES, Data
from tts_builder.tts.space import ONE, ZERO, Vec

CARD_DEPTH = 3.1
CARD_THICKNESS = 0.01
_TOKEN_AREA = 14
_BOARD_DEPTH = 18.3


@dataclass(frozen=True)
class LocalBox:
    """A box in the object's own space. `guessed` marks a size that no source gives."""

    size: Vec
    center: Vec = ZERO
    guessed: bool = False


def _standing(width: float, height: float, depth: float, guessed: bool = True) -> LocalBox:
    return LocalBox(Vec(width, height, depth), Vec(0, height / 2, 0), guessed)


_UNKNOWN = _standing(1, 1, 1)
_BY_NAME = {
    "BlockSquare": LocalBox(ONE),
    "BlockRectangle": LocalBox(Vec(1, 1, 2), guessed=True),
    "BlockTriangle": LocalBox(ONE, guessed=True),
    "PlayerPawn": _standing(0.8, 1.6, 0.8),
    "Chinese_Checkers_Piece": LocalBox(Vec(0.6, 0.6, 0.6), guessed=True),
    "Custom_PDF": _standing(3.1, 0.1, 4),
    "Notecard": LocalBox(Vec(5, 0.15, 3), guessed=True),
    "Bag": LocalBox(Vec(2.6, 2.4, 2.6), Vec(0, 1.385, 0), guessed=True),
    "go_game_bowl_black": _standing(3, 1.6, 3),
    "go_game_bowl_white": _standing(3, 1.6, 3),
}
_BY_TYPE = {
    "3D Text": LocalBox(ZERO, guessed=True),
    "Backgammon Piece": _standing(1, 0.2, 1),
    "Bag": _standing(2, 1.5, 2),
    "Board": _standing(_BOARD_DEPTH, 0.592, _BOARD_DEPTH),
    "Checker": _standing(1, 0.25, 1),
    "Chip": _standing(1.4, 0.15, 1.4),
    "Coin": _standing(1, 0.1, 1),
    "Counter": _standing(2, 0.4, 2.5),
    "Dice": LocalBox(ONE, guessed=True),
    "GoPiece": _standing(0.85, 0.35, 0.85),
    "Infinite": _standing(2, 1.5, 2),
}


class ObjectSizes:
    """Measures objects. It opens only the files given here, so a script cannot make it read others."""

    def __init__(self, files: Mapping[str, Path]) -> None:
        self.files = files

    def of(self, data: Data, kind: str, quantity: int) -> LocalBox:
        if kind in ZONE_TYPES:
            return LocalBox(ONE)
        if kind in ("Card", "Deck"):
            return self._cards(data, quantity)
        single = self._single(data, kind)
        if quantity < 2 or kind in ("Bag", "Infinite"):
            return single
        extra = Vec(0, single.size.y * (quantity - 1), 0)
        return LocalBox(single.size.plus(extra), single.center.plus(extra.times(0.5)), single.guessed)

    def _single(self, data: Data, kind: str) -> LocalBox:
        name, image = data["Name"].removesuffix("_Stack"), data.get("CustomImage") or {}
        if data.get("CustomMesh"):
            file = self.files.get(data["CustomMesh"].get("MeshURL", ""))
            return (_mesh(file, _stamp(file)) if file else None) or _UNKNOWN
        aspect = self._aspect(image.get("ImageURL", ""))
        if name == "Custom_Tile":
            tile = image.get("CustomTile") or {}
            aspect = aspect if tile.get("Stretch", True) else 1
            return _standing(2 * (aspect or 1), tile.get("Thickness", 0.5), 2, aspect is None)
        if name == "Custom_Token":
            depth = math.sqrt(_TOKEN_AREA / (aspect or 1))
            thickness = (image.get("CustomToken") or {}).get("Thickness", 0.2)
            return LocalBox(Vec(depth * (aspect or 1), thickness, depth), guessed=aspect is None)
        if name == "Custom_Board":
            return _standing(_BOARD_DEPTH * (aspect or image.get("WidthScale") or 1), 0.592, _BOARD_DEPTH)
        return _BY_NAME.get(name) or _BY_TYPE.get(kind, _UNKNOWN)

    def _cards(self, data: Data, quantity: int) -> LocalBox:
        width, guessed = 2.2, False
        for sheet in list((data.get("CustomDeck") or {}).values())[:1]:
            aspect = self._aspect(sheet.get("FaceURL", ""))
            guessed = aspect is None
            if aspect:
                width *= aspect * (sheet.get("NumHeight") or 1) / (sheet.get("NumWidth") or 1) / 0.7
        return LocalBox(Vec(width, CARD_THICKNESS * (max(quantity, 1) + 1), CARD_DEPTH), guessed=guessed)

    def _aspect(self, url: str) -> float | None:
        file = self.files.get(url)
        return _image_aspect(file, _stamp(file)) if file else None


def _stamp(file: Path) -> int:
    """Part of a cache key, so that a rebuilt file is measured again."""
    try:
        return file.stat().st_mtime_ns
    except OSError:
        return 0


@lru_cache(maxsize=2048)
def _image_aspect(file: Path, _version: int) -> float | None:
    from PIL import Image

    try:
        with Image.open(file, formats=("PNG", "JPEG", "WEBP")) as image:
            return image.width / image.height
    except (OSError, ValueError, Image.DecompressionBombError):
        return None


@lru_cache(maxsize=2048)
def _mesh(file: Path, _version: int) -> LocalBox | None:
    try:
        with file.open(encoding="utf-8-sig", errors="replace") as lines:
            points = [tuple(map(float, line.split()[1:4])) for line in lines if line[:2] in ("v ", "v\t")]
        xs, ys, zs = zip(*points, strict=True)
    except (OSError, ValueError):
        return None
    # TTS negates x when it imports a mesh.
    low, high = Vec(-max(xs), min(ys), min(zs)), Vec(-min(xs), max(ys), max(zs))
    size = high.minus(low)
    return LocalBox(size, low.plus(high).times(0.5)) if math.isfinite(size.length()) else None
