"""TTS's own pieces."""

from collections.abc import Iterator
from typing import Literal

from tts_builder.base.errors import suggest
from tts_builder.project.definition.kinds.body import Body, BuiltParts
from tts_builder.project.definition.kinds.component import ComponentSpec, Neighbours
from tts_builder.project.definition.values import KeyFault, Length
from tts_builder.tts import sizes
from tts_builder.tts.geometry import ONE
from tts_builder.tts.object_types import TYPES

_PIECES = (
    *(f"backgammon_piece_{colour}" for colour in ("brown", "white")),
    *(f"Block{shape}" for shape in ("Rectangle", "Square", "Triangle")),
    *(f"Checker_{colour}" for colour in ("black", "red", "white")),
    *(f"Chess_{piece}" for piece in ("Bishop", "King", "Knight", "Pawn", "Queen", "Rook")),
    *(f"Chip_{value}" for value in (10, 50, 100, 500, 1000)),
    *(f"Die_{sides}" for sides in (4, 6, "6_Rounded", 8, 10, 12, 20)),
    *(f"go_game_{part}_{colour}" for part in ("bowl", "piece") for colour in ("black", "white")),
    "Bowl",
    "Chinese_Checkers_Piece",
    "Counter",
    "Digital_Clock",
    "Notecard",
    "PlayerPawn",
    "Quarter",
    "reversi_chip",
)
# A piece whose origin no save shows starts this high, and settles.
_SAFE_LIFT = 0.75


class BuiltInSpec(ComponentSpec):
    """One of TTS's own objects. If its exact height is unconfirmed, it starts a little above the table."""

    kind: Literal["built-in"]
    """The kind of object."""
    object: str
    """Its name in TTS, such as `PlayerPawn`, `BlockSquare` or `Die_6`."""
    scale: Length = 1
    """Its size, relative to TTS's."""

    def faults(self, neighbours: Neighbours) -> Iterator[KeyFault]:
        if self.object not in _PIECES:
            yield KeyFault(
                "object", f"{self.object!r} is not a piece of TTS's", suggest(self.object, _PIECES)
            )

    def body(self, built: BuiltParts) -> Body:
        box = sizes.stock_box(self.object, TYPES[self.object])
        if self.object not in sizes.KNOWN_ORIGINS:
            box = sizes.LocalBox(box.size._replace(y=2 * _SAFE_LIFT))
        keys = {"MaterialIndex": 0} if self.object in ("PlayerPawn", "Chinese_Checkers_Piece") else {}
        return Body.of(self.object, box, ONE.times(self.scale), keys)
