"""The painters and meshes that Pathogen's definition names."""

from .aid import player_aid
from .buildings import settlement, signpost, tile_box
from .compass import dial, lockdown_strip, tile_box_texture
from .glazes import piece_texture
from .pawns import pawn
from .table import table, thumbnail
from .tiles import lone_square, tile_side_a, tile_side_b
from .tokens import lodestone, supply, token, token_texture

__all__ = [
    "dial",
    "lockdown_strip",
    "lodestone",
    "lone_square",
    "pawn",
    "piece_texture",
    "player_aid",
    "settlement",
    "signpost",
    "supply",
    "table",
    "thumbnail",
    "tile_box",
    "tile_box_texture",
    "tile_side_a",
    "tile_side_b",
    "token",
    "token_texture",
]
