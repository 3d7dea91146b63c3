"""Each kind of component as a TTS object: its own keys, and the room that it takes. Lengths are TTS units."""

import math
from dataclasses import dataclass, field
from functools import singledispatch
from typing import Any

from tts_builder.make.assets.colliders import prism
from tts_builder.make.assets.files import Assets
from tts_builder.make.assets.plan import Plan
from tts_builder.project.definition.blueprint import Blueprint
from tts_builder.project.definition.components import (
    BagSpec,
    BuiltInSpec,
    CardsSpec,
    ModelSpec,
    SolidSpec,
    TileSpec,
    TokenSpec,
)
from tts_builder.project.definition.designs import Design

CARD_THICKNESS = 0.01

_CARD_DEPTH = 3.1
_CARD_LIFT = 0.072
_TOKEN_AREA = 14
# The thinnest that TTS's own dialog offers.
_THINNEST = 0.1
_TILE_TYPES = {"box": 0, "hex": 1, "circle": 2, "rounded": 3}
_MATERIALS = {"plastic": 0, "wood": 1, "metal": 2, "cardboard": 3}


@dataclass(frozen=True)
class Body:
    name: str
    """TTS's name for the type of object."""
    width: float
    depth: float
    height: float
    lift: float
    """How far its origin is above its underside."""
    scale: tuple[float, float, float] = (1, 1, 1)
    keys: dict[str, Any] = field(default_factory=dict)
    tint: str = "white"


@dataclass(frozen=True)
class Materials:
    """What has been made for one design."""

    design: Design
    blueprint: Blueprint
    plan: Plan
    assets: Assets

    def asset(self, part: str) -> str:
        return self.assets.name(self.plan.parts.get((self.design.id, part)))

    def size(self, spec: TileSpec | TokenSpec | CardsSpec) -> tuple[float, float]:
        width, depth = self.blueprint.size_of(spec)
        return self.blueprint.units(width), self.blueprint.units(depth)


@singledispatch
def body_of(spec: object, materials: Materials) -> Body:
    raise TypeError(f"{type(spec).__name__} is not a kind of component")


@body_of.register
def _tile(spec: TileSpec, materials: Materials) -> Body:
    width, depth = materials.size(spec)
    thickness = round(max(_THINNEST, materials.blueprint.units(spec.thickness)), 4)
    tile = {"Type": _TILE_TYPES[spec.shape], "Thickness": thickness, "Stackable": False, "Stretch": True}
    keys = _custom_image(materials, CustomTile=tile)
    return Body("Custom_Tile", width, depth, thickness, 0, (depth / 2, 1, depth / 2), keys)


@body_of.register
def _token(spec: TokenSpec, materials: Materials) -> Body:
    width, depth = materials.size(spec)
    thickness = round(max(_THINNEST, materials.blueprint.units(spec.thickness)), 4)
    token = {"Thickness": thickness, "MergeDistancePixels": 15.0, "StandUp": False, "Stackable": False}
    scale = math.sqrt(width * depth / _TOKEN_AREA)
    keys = _custom_image(materials, CustomToken=token)
    return Body("Custom_Token", width, depth, thickness, thickness / 2, (scale, 1, scale), keys)


@body_of.register
def _card(spec: CardsSpec, materials: Materials) -> Body:
    width, depth = materials.size(spec)
    cell = materials.plan.cards[materials.design.id]
    sheet = {
        "FaceURL": materials.assets.name(cell.fronts),
        "BackURL": materials.assets.name(cell.backs),
        "NumWidth": cell.fronts.columns,
        "NumHeight": cell.fronts.rows,
        "BackIsHidden": True,
        "UniqueBack": len(cell.backs.cells) > 1,
        "Type": 0 if spec.shape == "rounded" else 1,
    }
    keys = {
        "HideWhenFaceDown": True,
        "Hands": True,
        "CardID": 100 * cell.sheet + cell.index,
        "SidewaysCard": False,
        "CustomDeck": {str(cell.sheet): sheet},
    }
    name = "CardCustom" if len(cell.fronts.cells) == 1 else "Card"
    scale = depth / _CARD_DEPTH
    return Body(name, width, depth, 2 * _CARD_LIFT, _CARD_LIFT, (scale, 1, scale), keys, "#b6b6b6")


@body_of.register
def _figure(spec: ModelSpec, materials: Materials) -> Body:
    return _model("Custom_Model", 1 if spec.upright else 0, spec, materials)


@body_of.register
def _bag(spec: BagSpec, materials: Materials) -> Body:
    name, model_type, lift = ("Bag", 6, -0.185) if spec.kind == "bag" else ("Infinite_Bag", 7, -0.016)
    if spec.mesh:
        return _model(f"Custom_Model_{name}", model_type, spec, materials, MaterialIndex=-1, MeshIndex=-1)
    # A bag's footprint is not documented. This estimate only keeps other pieces clear of it.
    side, scale = 3 * spec.scale, spec.scale
    keys = {"MaterialIndex": -1, "MeshIndex": -1}
    return Body(name, side, side, side, lift * scale, (scale, scale, scale), keys, "#b45d00")


@body_of.register
def _built_in(spec: BuiltInSpec, materials: Materials) -> Body:
    # Only the pawn's and the cube's origins are known. Any other piece starts high, and settles.
    side, scale = (4 if spec.object in ("Notecard", "Bowl", "Counter") else 1) * spec.scale, spec.scale
    lift = {"PlayerPawn": 0, "BlockSquare": 0.5}.get(spec.object, 0.75) * scale
    keys = {"MaterialIndex": 0} if spec.object in ("PlayerPawn", "Chinese_Checkers_Piece") else {}
    return Body(spec.object, side, side, 2 * (lift or scale), lift, (scale, scale, scale), keys)


def _custom_image(materials: Materials, **shape: dict[str, Any]) -> dict[str, Any]:
    images = {"ImageURL": materials.asset("front"), "ImageSecondaryURL": materials.asset("back")}
    return {"CustomImage": {**images, "ImageScalar": 1.0, "WidthScale": 0.0, **shape}}


def _model(name: str, model_type: int, spec: SolidSpec, materials: Materials, **keys: int) -> Body:
    mesh = {
        "MeshURL": materials.asset("mesh"),
        "DiffuseURL": materials.asset("texture"),
        "NormalURL": "",
        "ColliderURL": "",
        "Convex": True,
        "MaterialIndex": _MATERIALS[spec.material],
        "TypeIndex": model_type,
        "CastShadows": True,
    }
    lines = materials.assets.files[materials.asset("mesh")].splitlines()
    xs, ys, zs = zip(
        *(map(float, line.split()[1:4]) for line in lines if line.startswith(b"v ")), strict=True
    )
    if collider := prism(xs, ys, zs):
        mesh["ColliderURL"] = materials.assets.add(f"{materials.design.id} collider", "obj", collider)
    return Body(
        name,
        max(xs) - min(xs),
        max(zs) - min(zs),
        max(ys) - min(ys),
        -min(ys),
        keys={**keys, "CustomMesh": mesh},
    )
