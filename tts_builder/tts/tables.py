"""TTS's tables and their usual hand zones, as real saves show them. Lengths are TTS units."""

from dataclasses import dataclass, field
from typing import NamedTuple

from tts_builder.tts.object_data import Outline

TABLE_TOP = 0.96
NO_TABLE = "Table_None"
DEFAULT_TABLE = "Table_RPG"


class HandPlace(NamedTuple):
    x: float
    z: float
    facing: float
    """The zone's rotY, which is the way that its player looks: 0 from -z, 90 from -x."""


@dataclass(frozen=True)
class TableKind:
    menu_name: str
    size: tuple[float, float]
    """The width and depth on which a piece can lie."""
    outline: Outline = "rounded"
    size_is_guessed: bool = True
    picture: tuple[float, float] | None = None
    clear: tuple[float, float] = (0, 0)
    """The part of it inside the hand zones."""
    hands: dict[str, HandPlace] = field(default_factory=dict)
    """Empty if they have not been read from a save."""
    hand_y: float = 0
    hand_scale: tuple[float, float, float] = (0, 0, 0)


def _two_a_side(x: float, z: float, side: float, end: float) -> dict[str, HandPlace]:
    return {
        "White": HandPlace(x, -end, 0),
        "Red": HandPlace(-x, -end, 0),
        "Orange": HandPlace(-side, -z, 90),
        "Yellow": HandPlace(-side, z, 90),
        "Green": HandPlace(-x, end, 180),
        "Blue": HandPlace(x, end, 180),
        "Purple": HandPlace(side, z, 270),
        "Pink": HandPlace(side, -z, 270),
    }


TABLES = {
    DEFAULT_TABLE: TableKind(
        "Rectangle",
        (64, 43),
        size_is_guessed=False,
        clear=(55.2, 34.6),
        hands={
            "White": HandPlace(15.2, -20.14, 0),
            "Red": HandPlace(-15.11, -20.11, 0),
            "Orange": HandPlace(-30.25, -8.82, 90),
            "Yellow": HandPlace(-30.21, 10.18, 90),
            "Green": HandPlace(-15.19, 19.79, 180),
            "Blue": HandPlace(15.47, 19.84, 180),
            "Purple": HandPlace(30.25, 9.59, 270),
            "Pink": HandPlace(30.1, -8.45, 270),
        },
        hand_y=4.81,
        hand_scale=(11.8, 9.2, 4.9),
    ),
    "Table_Custom": TableKind(
        "Custom Rectangle",
        (110, 74),
        size_is_guessed=False,
        picture=(88.4, 52.2),
        clear=(88, 52),
        hands=_two_a_side(23.67, 11.73, 51.6, 34.4)
        | {"Brown": HandPlace(0, -34.4, 0), "Teal": HandPlace(0, 34.4, 180)},
        hand_y=2.85,
        hand_scale=(15.3, 11.9, 6.3),
    ),
    # The true size of this table's picture is not known, so nothing should have to line up with it.
    "Table_Custom_Square": TableKind(
        "Custom Square",
        (60, 60),
        picture=(53.6, 53.6),
        clear=(53.6, 53.6),
        hands=_two_a_side(9.5, 9.5, 28.6, 28.6),
        hand_y=2.85,
        hand_scale=(9.5, 6.7, 3.6),
    ),
    # These sizes are estimated from where the seats are.
    "Table_Square": TableKind("Square", (33, 33)),
    "Table_Octagon": TableKind("Octagon", (41, 41), "circle"),
    "Table_Hexagon": TableKind("Hexagon", (42, 42), "hex"),
    "Table_Glass": TableKind("Round Glass", (55, 55), "circle"),
    "Table_Circular": TableKind("Round", (60, 60), "circle"),
    "Table_Plastic": TableKind("Round Plastic", (60, 60), "circle"),
    "Table_Poker": TableKind("Poker", (64, 43)),
    NO_TABLE: TableKind("None", (0, 0), size_is_guessed=False),
}


def table_kind(name: str) -> TableKind:
    """A name that TTS lacks gives the default table."""
    return TABLES.get(name, TABLES[DEFAULT_TABLE])
